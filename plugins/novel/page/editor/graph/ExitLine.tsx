import {
	BaseEdge,
	type Edge,
	EdgeLabelRenderer,
	type EdgeProps,
	getBezierPath,
	getSmoothStepPath,
	MarkerType,
} from "@xyflow/react";

import { useStudio } from "../studio";
import type { Exit, Graph } from "../types";
import { box, nameOf, step } from "./layout";

interface ExitData extends Record<string, unknown> {
	exit: Exit;
	leavesChoice: boolean;

	/** How many earlier exits join the same two nodes. */
	lane: number;
}

export type FlowEdge = Edge<ExitData, "exit"> & { data: ExitData };

export function toFlowEdges({ nodes, exits }: Graph): FlowEdge[] {
	const byId = new Map(nodes.map((it) => [it.id, it]));
	const lanes = new Map<string, number>();
	return exits.map((exit) => {
		const ends = [byId.get(exit.from), byId.get(exit.to)];
		const pair = `${exit.from} ${exit.to}`;
		const lane = lanes.get(pair) ?? 0;
		lanes.set(pair, lane + 1);
		return {
			id: String(exit.id),
			type: "exit",
			source: String(exit.from),
			target: String(exit.to),
			ariaLabel: `Exit from ${ends.map((it) => it && nameOf(it)).join(" to ")}`,
			markerEnd: { type: MarkerType.ArrowClosed, color: "#7d869b" },
			data: { exit, lane, leavesChoice: ends[0]?.isChoice === true },
		};
	});
}

/** The path and the place of its label. It goes round the row that it would otherwise run through. */
function route(props: EdgeProps<FlowEdge>): [string, number, number, ...unknown[]] {
	const { sourceX, sourceY, targetX, targetY, data } = props;
	const isLevel = Math.abs(targetY - sourceY) < box.height;
	if (targetX < sourceX - 14) {
		const centerY = isLevel ? Math.min(sourceY, targetY) - box.height : (sourceY + targetY) / 2;
		return getSmoothStepPath({ ...props, borderRadius: 14, centerY: centerY - data.lane * 30 });
	}
	const bend = isLevel && targetX - sourceX > step.x ? -box.height - data.lane * 36 : data.lane * 44;
	if (bend === 0) {
		return getBezierPath(props);
	}
	const reach = Math.min(60, (targetX - sourceX) / 3);
	const [x, y] = [(sourceX + targetX) / 2, (sourceY + targetY) / 2 + bend];
	const out = `C${sourceX + reach},${sourceY} ${sourceX},${y} ${x},${y}`;
	return [`M${sourceX},${sourceY} ${out} C${targetX},${y} ${targetX - reach},${targetY} ${targetX},${targetY}`, x, y];
}

export function ExitLine(props: EdgeProps<FlowEdge>) {
	const { select } = useStudio();
	const { exit, leavesChoice } = props.data;
	const [path, x, y] = route(props);

	// A long label would hide the whole of a straight arrow, so it stands above it.
	const isAbove = y === props.sourceY && (leavesChoice || exit.summary !== "");
	return (
		<>
			<BaseEdge path={path} markerEnd={props.markerEnd} className={exit.click || leavesChoice ? "" : "instant"} />
			<EdgeLabelRenderer>
				<button
					type="button"
					tabIndex={-1}
					className="exit-label nodrag nopan"
					aria-pressed={props.selected}
					style={{ transform: `translate(-50%, ${isAbove ? "-110%" : "-50%"}) translate(${x}px, ${y}px)` }}
					onClick={(event) => {
						event.stopPropagation();
						select(() => [exit.id]);
					}}
				>
					{leavesChoice ? (
						<span className={exit.label ? "picked" : "error"} dir="auto">
							{exit.label || "Write a label"}
						</span>
					) : (
						!exit.summary && <span className="dim">{exit.click ? "click" : "at once"}</span>
					)}
					{exit.summary && <span className="condition">if {exit.summary}</span>}
				</button>
			</EdgeLabelRenderer>
		</>
	);
}
