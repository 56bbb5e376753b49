import { useState } from "react";

import { query, usePoll } from "@zconstruct/kit";

import { colorOf, formatCount } from "../format";
import { useShell } from "../shell";
import type { References } from "../types";
import { useSize } from "../useSize";

const box = { width: 190, height: 40 };
const rowHeight = 74;
const referrerHeight = 50;
const maxReferrers = 12;

interface Node {
	x: number;
	y: number;
	id?: number;
	name: string;
	class: string;
}

interface Edge {
	path: string;
	label: string;
	x: number;
	y: number;
	kind: "chain" | "strong" | "weak";
}

/** The chain runs down the left to the object. The other referrers are to its right. */
function layOut(references: References, width: number): { nodes: Node[]; edges: Edge[] } {
	const left = Math.max(20, width / 2 - 330);
	const { chain } = references;
	const links = chain.length > 0 ? [{ name: "Root", class: "where marking starts" }, ...chain] : [references];
	const nodes: Node[] = links.map((it, index) => ({ ...it, x: left, y: 16 + index * rowHeight }));
	const middle = left + box.width / 2;
	const edges = chain.map((it, index): Edge => {
		const top = 16 + index * rowHeight + box.height;
		const path = `M${middle} ${top}v${rowHeight - box.height - 2}`;
		return { path, label: it.heldBy, x: middle + 8, y: top + 20, kind: "chain" };
	});

	const others = references.referrers.filter((it) => it.id !== chain.at(-2)?.id).slice(0, maxReferrers);
	const end = { x: left + box.width + 2, y: 16 + (links.length - 1) * rowHeight + box.height / 2 };
	const first = Math.max(16, end.y - box.height / 2 - (others.length - 1) * referrerHeight);
	others.forEach((it, index) => {
		const [x, y] = [left + 470, first + index * referrerHeight];
		const level = y + box.height / 2;
		nodes.push({ ...it, x, y });
		edges.push({
			path: `M${x} ${level}H${x - 160}C${x - 230} ${level} ${end.x + 70} ${end.y} ${end.x} ${end.y}`,
			label: it.through,
			x: x - 155,
			y: level - 5,
			kind: it.strong ? "strong" : "weak",
		});
	});
	return { nodes, edges };
}

function verdict({ chain, referrerCount }: References): string {
	const pointers = referrerCount === 1 ? "1 object points" : `${formatCount(referrerCount)} objects point`;
	return chain.length === 0
		? "No root reaches it, so the next collection frees it."
		: `This is a shortest chain from a root. ${pointers} to it; dashed pointers are weak.`;
}

/** Why an object is alive. Finding out reads the whole heap, so it is done only when asked. */
export function ReferenceGraph({ id }: { id: number }) {
	const { select } = useShell();
	const [measure, { width }] = useSize();
	const [look, setLook] = useState(0);
	const { data, error } = usePoll<References>(query(`/api/objects/${id}/references`, { look }));
	const { nodes, edges } = data && !error ? layOut(data, width) : { nodes: [], edges: [] };
	const height = Math.max(0, ...nodes.map((it) => it.y + box.height + 16));
	return (
		<>
			<div className="toolbar">
				<h2>Why is {data?.name ?? "it"} alive?</h2>
				<span className="summary">{error?.message ?? (data && verdict(data))}</span>
				<button className="push" onClick={() => setLook(look + 1)}>
					Look again
				</button>
			</div>
			<div ref={measure} className="graph" role="group" aria-label="References">
				<svg width={Math.max(width, 700)} height={height}>
					<marker
						id="arrow"
						viewBox="0 0 8 8"
						refX={7}
						refY={4}
						markerWidth={9}
						markerHeight={9}
						orient="auto"
						markerUnits="userSpaceOnUse"
					>
						<path d="M0 0L8 4L0 8z" />
					</marker>
					{edges.map((it, index) => (
						<g key={index} className={`edge ${it.kind}`}>
							<path d={it.path} markerEnd="url(#arrow)" />
							<text x={it.x} y={it.y}>
								{it.label}
							</text>
						</g>
					))}
				</svg>
				{nodes.map((it, index) => (
					<button
						key={index}
						className={it.id === id ? "node primary" : "node"}
						disabled={it.id === undefined}
						style={{
							...box,
							left: it.x,
							top: it.y,
							borderLeftColor: it.id ? colorOf(it.class) : undefined,
						}}
						title={it.name}
						onClick={() => select(it.id)}
					>
						<b>{it.name}</b>
						<span className="dim">{it.class}</span>
					</button>
				))}
			</div>
		</>
	);
}
