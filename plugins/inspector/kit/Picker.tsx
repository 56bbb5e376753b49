import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";

import type { Choice } from "./types";
import { usePoll } from "./usePoll";

interface PickerProps {
	/** Its name for a screen reader, and what the closed button shows. */
	label: string;
	text: string;
	disabled?: boolean;

	/** The path of a route that answers {total, choices} for a filter. */
	source: (filter: string) => string;

	/** Choices to put before those. */
	extra?: (filter: string) => Choice[];
	onPick: (choice: Choice) => void;
}

function Menu({ label, source, extra, onPick, onClose }: PickerProps & { onClose: (refocus: boolean) => void }) {
	const [filter, setFilter] = useState("");
	const [active, setActive] = useState(0);
	const { data, error } = usePoll<{ total: number; choices: Choice[] }>(source(filter));
	const found =
		data?.choices.filter((it) => (it.label + it.value).toLowerCase().includes(filter.toLowerCase())) ?? [];
	const choices = [...(extra?.(filter) ?? []), ...found];
	const id = useId();
	useEffect(() => {
		document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
	}, [id, active, data]);

	const pick = (choice: Choice | undefined) => {
		if (choice) {
			onClose(true);
			onPick(choice);
		}
	};
	const onKeyDown = (event: KeyboardEvent) => {
		if (event.key === "ArrowDown" || event.key === "ArrowUp") {
			setActive(Math.max(0, Math.min(choices.length - 1, active + (event.key === "ArrowDown" ? 1 : -1))));
		} else if (event.key === "Enter") {
			pick(choices[active]);
		} else if (event.key === "Escape") {
			onClose(true);
		} else {
			return;
		}
		event.preventDefault();
		event.stopPropagation();
	};
	const more = data ? data.total - data.choices.length : 0;
	return (
		<div className="picker-menu">
			<input
				autoFocus
				role="combobox"
				aria-expanded
				aria-controls={id}
				aria-activedescendant={`${id}-${active}`}
				aria-label={`Search for ${label}`}
				placeholder="Search"
				value={filter}
				onChange={(event) => {
					setFilter(event.target.value);
					setActive(0);
				}}
				onKeyDown={onKeyDown}
				onBlur={() => onClose(false)}
			/>
			<div role="listbox" id={id} tabIndex={-1} onMouseDown={(event) => event.preventDefault()}>
				{choices.map((choice, index) => (
					<div
						key={choice.value}
						id={`${id}-${index}`}
						role="option"
						aria-selected={index === active}
						onClick={() => pick(choice)}
					>
						<span>{choice.label}</span>
						<span className="dim">{choice.detail}</span>
					</div>
				))}
			</div>
			{error && <p className="error">{error.message}</p>}
			{data && choices.length === 0 && <p className="dim">Nothing fits.</p>}
			{more > 0 && <p className="dim">{more.toLocaleString("en")} more. Type to narrow them down.</p>}
		</div>
	);
}

/** A button that opens a searchable list from the program. */
export function Picker(props: PickerProps) {
	const [open, setOpen] = useState(false);
	const button = useRef<HTMLButtonElement>(null);
	const close = (refocus: boolean) => {
		setOpen(false);
		if (refocus) {
			button.current?.focus();
		}
	};
	return (
		<div className="picker">
			<button
				ref={button}
				type="button"
				aria-label={props.label}
				aria-haspopup="listbox"
				aria-expanded={open}
				disabled={props.disabled}
				onClick={() => setOpen(!open)}
				onMouseDown={(event) => event.preventDefault()}
			>
				{props.text}
			</button>
			{open && <Menu {...props} onClose={close} />}
		</div>
	);
}
