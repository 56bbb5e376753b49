import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";

import { useSize } from "./useSize";

const rowHeight = 26;

/** Browsers cannot make an element much taller. A longer list scrolls faster instead. */
const maxHeight = 8_000_000;

interface VirtualListProps {
	label: string;
	count: number;

	/** The index of the selected row, which is kept in view when `reveal` changes, or -1. */
	active: number;
	reveal?: unknown;
	row: (index: number) => ReactNode;
	onActivate: (index: number) => void;
	onKeyDown?: (event: KeyboardEvent) => void;

	/** Told the first row in view, and how many fit. */
	onView?: (first: number, length: number) => void;
}

/** A list of any length that draws only the rows in view. */
export function VirtualList({ label, count, active, reveal, row, onActivate, onKeyDown, onView }: VirtualListProps) {
	const [measure, { height }] = useSize();
	const scroller = useRef<HTMLDivElement>(null);
	const [scrollTop, setScrollTop] = useState(0);
	const id = useId();
	const fullHeight = count * rowHeight;
	const speed = fullHeight > maxHeight ? (fullHeight - height) / (maxHeight - height) : 1;
	const top = Math.max(0, Math.min(scrollTop * speed, fullHeight - height));
	const first = Math.floor(top / rowHeight);
	const length = Math.ceil(height / rowHeight) + 1;
	useEffect(() => onView?.(first, length), [onView, first, length]);

	const scrollTo = (index: number) => {
		const wanted = Math.min(index * rowHeight, Math.max(top, (index + 1) * rowHeight - height));
		if (wanted !== top) {
			scroller.current?.scrollTo({ top: wanted / speed });
		}
	};
	const revealed = useRef<unknown>(undefined);
	useEffect(() => {
		if (active >= 0 && height > 0 && revealed.current !== reveal) {
			revealed.current = reveal;
			scrollTo(active);
		}
	});

	const move = (event: KeyboardEvent) => {
		const page = Math.max(1, length - 2);
		const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -count, End: count }[event.key];
		if (step !== undefined && count > 0) {
			event.preventDefault();
			const index = Math.max(0, Math.min(count - 1, active + step));
			scrollTo(index);
			onActivate(index);
		}
		onKeyDown?.(event);
	};
	const indices = Array.from({ length: Math.max(0, Math.min(length, count - first)) }, (_, index) => first + index);
	return (
		<div className="list" ref={measure}>
			<div
				ref={scroller}
				role="listbox"
				aria-label={label}
				tabIndex={0}
				onKeyDown={move}
				aria-activedescendant={indices.includes(active) ? `${id}-${active}` : undefined}
				onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
			>
				<div style={{ height: Math.min(fullHeight, maxHeight) }}>
					{indices.map((index) => (
						<div
							key={index}
							id={`${id}-${index}`}
							role="option"
							aria-selected={index === active}
							aria-posinset={index + 1}
							aria-setsize={count}
							onClick={() => onActivate(index)}
							style={{ top: index * rowHeight - top + top / speed, height: rowHeight }}
						>
							{row(index)}
						</div>
					))}
				</div>
			</div>
		</div>
	);
}
