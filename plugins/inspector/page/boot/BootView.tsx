import { type KeyboardEvent, useState } from "react";

import { usePoll } from "@zconstruct/kit";

import { colorOf, formatCount, formatSeconds, roundStep, ticks } from "../format";
import type { Span } from "../types";
import { useSize } from "../useSize";
import { VirtualList } from "../VirtualList";

const laneHeight = 24;

function nameOf(span: Span): string {
	return `${span.name} ${span.subject}`.trim();
}

interface TimelineProps {
	spans: Span[];

	/** The time in view. */
	from: number;
	to: number;
	selected?: Span;
	onPick: (span: Span) => void;
}

function Timeline({ spans, from, to, selected, onPick }: TimelineProps) {
	const [measure, { width }] = useSize();
	const x = (time: number) => Math.max(0, Math.min(width, ((time - from) / (to - from)) * width));
	const depth = spans.reduce((most, it) => Math.max(most, it.depth), 0);
	return (
		<div
			ref={measure}
			className="timeline"
			role="img"
			aria-label="Timeline"
			style={{ height: (depth + 2) * laneHeight }}
		>
			{ticks(from, to, roundStep((to - from) / 10)).map((time) => (
				<span key={time} className="tick" style={{ left: x(time) }}>
					{Number((time * 1000).toPrecision(8))} ms
				</span>
			))}
			{spans.map((it, index) => {
				const [left, right] = [x(it.start), x(it.start + it.seconds)];
				const style = { left, width: right - left, top: (it.depth + 1) * laneHeight };
				return (
					right - left >= 1 && (
						<div
							key={index}
							className={it === selected ? "span selected" : "span"}
							onClick={() => onPick(it)}
							style={{ ...style, background: colorOf(it.name, 34) }}
							title={`${nameOf(it)}: ${formatSeconds(it.seconds)}`}
						>
							{right - left > 24 && nameOf(it)}
						</div>
					)
				);
			})}
		</div>
	);
}

/** The boot trace, as a timeline and as a tree of steps. */
export function BootView() {
	const spans = usePoll<{ spans: Span[] }>("/api/boot").data?.spans;
	const [selected, setSelected] = useState<Span>();
	const [zoomed, setZoomed] = useState<Span>();
	const [filter, setFilter] = useState("");
	if (!spans?.length) {
		const advice = "There is no boot trace. Call FBootTrace::Start() before the object system starts.";
		return (
			<section className="pane wide">
				<p className="empty">{spans && advice}</p>
			</section>
		);
	}

	const total = spans.reduce((end, it) => Math.max(end, it.start + it.seconds), 1e-9);
	const from = zoomed?.start ?? 0;
	const to = zoomed ? zoomed.start + Math.max(zoomed.seconds, 1e-6) : total;
	const listed = spans.filter((it) => nameOf(it).toLowerCase().includes(filter.toLowerCase()));
	const onKeyDown = (event: KeyboardEvent) => {
		if (event.key === "Enter" || event.key === "Escape") {
			setZoomed(event.key === "Enter" ? selected : undefined);
		}
	};
	const row = (index: number) => {
		const it = listed[index];
		const percent = (time = 0) => `${(100 * time) / total}%`;
		return (
			it && (
				<>
					<span style={{ paddingLeft: it.depth * 14 }}>
						{it.name} <span className="dim">{it.subject}</span>
					</span>
					<span className="number">{formatSeconds(it.seconds)}</span>
					<span className="track">
						<i
							style={{
								left: percent(it.start),
								width: percent(it.seconds),
								background: colorOf(it.name),
							}}
						/>
					</span>
				</>
			)
		);
	};
	return (
		<section className="pane wide boot">
			<div className="toolbar">
				<h2>
					{zoomed ? nameOf(zoomed) : "Boot"} took {formatSeconds(to - from)}
				</h2>
				<span className="dim">Click a bar, or press Enter on a step, to zoom in.</span>
				<button className="push" disabled={!zoomed} onClick={() => setZoomed(undefined)}>
					Show all
				</button>
			</div>
			<Timeline
				spans={spans}
				from={from}
				to={to}
				selected={selected}
				onPick={(it) => {
					setSelected(it);
					setZoomed(it);
				}}
			/>
			<input
				type="search"
				aria-label="Search steps"
				placeholder="Search steps"
				value={filter}
				onChange={(event) => setFilter(event.target.value)}
			/>
			<VirtualList
				label="steps"
				count={listed.length}
				active={selected ? listed.indexOf(selected) : -1}
				row={row}
				reveal={selected}
				onActivate={(index) => setSelected(listed[index])}
				onKeyDown={onKeyDown}
			/>
			<footer>{formatCount(listed.length)} steps</footer>
		</section>
	);
}
