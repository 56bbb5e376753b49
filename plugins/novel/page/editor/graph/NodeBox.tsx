import { Handle, type Node, type NodeProps, Position } from "@xyflow/react";

import { severityOf } from "../ProblemList";
import { useStudio } from "../studio";
import type { StoryNode } from "../types";
import { tintOf } from "./kinds";
import { box, nameOf } from "./layout";

export type FlowNode = Node<{ node: StoryNode }, "box">;

const handle = { y: box.height / 2 - 7, width: 14, height: 14 };

export function toFlowNode(node: StoryNode): FlowNode {
	return {
		...box,
		id: String(node.id),
		type: "box",
		data: { node },
		position: { x: node.x, y: node.y },
		ariaLabel: nameOf(node),
		measured: box,
		handles: [
			{ ...handle, type: "target", position: Position.Left, x: -7 },
			{ ...handle, type: "source", position: Position.Right, x: box.width - 7 },
		],
	};
}

export function NodeBox({ data: { node } }: NodeProps<FlowNode>) {
	const { problems, playing } = useStudio();

	// A new language would put a mark on every line.
	const own = problems.filter((it) => it.subject === node.id && it.kind !== "missing-translation");
	const severity = severityOf(own);
	return (
		<div className="box" style={tintOf(node.class)} aria-current={playing === node.id ? "step" : undefined}>
			<Handle type="target" position={Position.Left} />
			<div className="box-kind">
				{node.label}
				{severity && (
					<span className={`count ${severity}`} title={own.map((it) => it.message).join("\n")}>
						!
					</span>
				)}
			</div>
			<div className="box-summary" dir="auto">
				{node.summary}
			</div>
			<Handle type="source" position={Position.Right} title="Drag to another node to connect them" />
		</div>
	);
}
