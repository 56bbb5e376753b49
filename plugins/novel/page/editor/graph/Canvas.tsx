import {
	Background,
	Controls,
	type EdgeChange,
	MiniMap,
	type NodeChange,
	type OnConnectEnd,
	Panel,
	ReactFlow,
	useReactFlow,
} from "@xyflow/react";
import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from "react";

import { api } from "@zconstruct/kit";

import { useStudio } from "../studio";
import type { Graph } from "../types";
import { ExitLine, type FlowEdge, toFlowEdges } from "./ExitLine";
import { box, type Point, step } from "./layout";
import { type FlowNode, NodeBox, toFlowNode } from "./NodeBox";
import { NodeFinder } from "./NodeFinder";
import { useGraphEdits } from "./useGraphEdits";

const nodeTypes = { box: NodeBox };
const edgeTypes = { exit: ExitLine };
const snapGrid: [number, number] = [10, 10];
const zoom = 0.9;

/** Shows the node or exit that the place asks for: by panning as little as will do, or in the middle if it is far. */
function useReveal(graph: Graph, canvas: HTMLElement | null) {
	const { reveal } = useStudio().place;
	const flow = useReactFlow();
	const done = useRef<typeof reveal>(undefined);
	useEffect(() => {
		const id = graph.exits.find((it) => it.id === reveal?.id)?.to ?? reveal?.id;
		const node = graph.nodes.find((it) => it.id === id);
		if (!node || !canvas || !flow.viewportInitialized || done.current === reveal) {
			return;
		}
		done.current = reveal;
		const view = flow.getViewport();
		const shown = (
			offset: number,
			start: number,
			size: number,
			room: number,
			[before, behind]: [number, number],
		) => {
			const least = Math.max(
				before - start * view.zoom,
				Math.min(offset, room - behind - (start + size) * view.zoom),
			);
			return Math.abs(least - offset) > room ? room / 2 - (start + size / 2) * view.zoom : least;
		};
		// There is room for an exit's label before its target, and for what follows a node.
		const isExit = id !== reveal?.id;
		const goesOn = !isExit && graph.exits.some((it) => it.from === id);
		void flow.setViewport({
			x: shown(view.x, node.x, box.width, canvas.clientWidth, [
				isExit ? 160 : 40,
				goesOn ? step.x * view.zoom + 20 : 50,
			]),
			y: shown(view.y, node.y, box.height, canvas.clientHeight, [70, 120]),
			zoom: view.zoom,
		});
	}, [reveal, graph, flow, canvas]);
}

export function Canvas({ id, graph }: { id: number; graph: Graph }) {
	const { place, select, go, attempt } = useStudio();
	const { connect, remove } = useGraphEdits(id);
	const [canvas, setCanvas] = useState<HTMLElement | null>(null);
	useReveal(graph, canvas);

	// Where the writer has put nodes that the program still has elsewhere.
	const [moved, setMoved] = useState<ReadonlyMap<string, Point>>(new Map());
	const stored = useMemo(() => ({ nodes: graph.nodes.map(toFlowNode), edges: toFlowEdges(graph) }), [graph]);
	const selected = useMemo(() => new Set(place.selected.map(String)), [place.selected]);
	const nodes = useMemo(
		() =>
			stored.nodes.map((it) =>
				selected.has(it.id) || moved.has(it.id)
					? { ...it, selected: selected.has(it.id), position: moved.get(it.id) ?? it.position }
					: it,
			),
		[stored, selected, moved],
	);
	const edges = useMemo(
		() => stored.edges.map((it) => (selected.has(it.id) ? { ...it, selected: true } : it)),
		[stored, selected],
	);

	const changeSelection = (changes: (NodeChange<FlowNode> | EdgeChange<FlowEdge>)[]) => {
		const wanted = new Map(
			changes.flatMap((it) => (it.type === "select" ? [[Number(it.id), it.selected] as const] : [])),
		);
		if (wanted.size > 0) {
			select((old) => [...new Set([...old, ...wanted.keys()])].filter((it) => wanted.get(it) ?? true));
		}
	};
	const changeNodes = (changes: NodeChange<FlowNode>[]) => {
		changeSelection(changes);
		const moves = changes.filter((it) => it.type === "position");
		const places = new Map(moves.flatMap((it) => (it.position ? [[it.id, it.position] as const] : [])));
		if (places.size > 0) {
			setMoved((old) => new Map([...old, ...places]));
		}
		if (moves.some((it) => !it.dragging)) {
			const body = { nodes: [...places].map(([node, point]) => ({ id: Number(node), ...point })) };
			void attempt(api.post(`/api/graphs/${id}/move`, body)).then(() =>
				setMoved((old) => new Map([...old].filter(([node, point]) => places.get(node) !== point))),
			);
		}
	};
	// A line may be dropped anywhere on a box, and not only on its dot.
	const finishLine: OnConnectEnd = (event, { fromHandle, toHandle, isValid }) => {
		const point = "changedTouches" in event ? event.changedTouches[0] : event;
		const under = point && document.elementFromPoint(point.clientX, point.clientY)?.closest(".react-flow__node");
		const other = isValid ? toHandle?.nodeId : under?.getAttribute("data-id");
		if (fromHandle && other && (isValid || other !== fromHandle.nodeId)) {
			const [near, far] = [Number(fromHandle.nodeId), Number(other)];
			void (fromHandle.type === "source" ? connect(near, far) : connect(far, near));
		}
	};
	const onKeyDown = (event: KeyboardEvent) => {
		const focused = event.target instanceof HTMLElement ? event.target.dataset.id : undefined;
		if ((event.key === "Delete" || event.key === "Backspace") && place.selected.length > 0) {
			void remove(place.selected);
		} else if (event.key === "Enter" && !event.ctrlKey && !event.metaKey && focused) {
			event.preventDefault();
			go({ selected: [Number(focused)], focus: {} });
		}
	};
	const entry = graph.nodes.find((it) => it.isEntry) ?? { x: 0, y: 0 };
	return (
		<div className="canvas" ref={setCanvas} onKeyDown={onKeyDown}>
			<ReactFlow
				aria-label="Graph"
				colorMode="dark"
				nodes={nodes}
				edges={edges}
				nodeTypes={nodeTypes}
				edgeTypes={edgeTypes}
				defaultViewport={{ x: 40 - entry.x * zoom, y: 170 - entry.y * zoom, zoom }}
				minZoom={0.15}
				maxZoom={1.5}
				snapToGrid
				snapGrid={snapGrid}
				zoomOnDoubleClick={false}
				connectOnClick={false}
				edgesFocusable={false}
				deleteKeyCode={null}
				panActivationKeyCode={null}
				onlyRenderVisibleElements={nodes.length > 100}
				onNodesChange={changeNodes}
				onEdgesChange={changeSelection}
				onConnectEnd={finishLine}
				onNodeDoubleClick={(_, { data }) => data.node.scene !== null && go({ graph: data.node.scene })}
			>
				<Background gap={20} />
				<Panel position="top-right" onKeyDown={(event) => event.stopPropagation()}>
					<NodeFinder
						label="Find"
						graph={graph}
						onPick={(node) => go({ selected: [node.id], reveal: { id: node.id }, focus: {} })}
					/>
				</Panel>
				<Controls showInteractive={false} fitViewOptions={{ maxZoom: 1 }} />
				{nodes.length > 6 && nodes.length < 1000 && <MiniMap pannable style={{ width: 150, height: 90 }} />}
			</ReactFlow>
		</div>
	);
}
