import { useReactFlow, useStoreApi } from "@xyflow/react";
import { useEffect } from "react";

import { api } from "@zconstruct/kit";

import { useStudio } from "../studio";
import type { Created, Exit, Graph, NodeType, StoryNode } from "../types";
import { inPaletteOrder, tintOf } from "./kinds";
import { box, freePlace, placeAfter } from "./layout";

/** A second exit beside this one would never be taken, so a new node goes into it. */
function findOnlyWayOn(graph: Graph, node: StoryNode): Exit | undefined {
	const [first, second] = graph.exits.filter((it) => it.from === node.id);
	return node.isChoice || second || first?.conditions.length ? undefined : first;
}

/** A button for each type of node. The new one follows the selected node, or goes into the selected exit. */
export function Palette({ id, graph }: { id: number; graph: Graph }) {
	const { project, place, attempt, go } = useStudio();
	const flow = useReactFlow();
	const store = useStoreApi();
	const only = place.selected.length === 1 ? place.selected[0] : undefined;
	const after = graph.nodes.length === 1 ? graph.nodes[0] : graph.nodes.find((it) => it.id === only);
	const exit = graph.exits.find((it) => it.id === only) ?? (after && findOnlyWayOn(graph, after));

	const findPlace = () => {
		if (after) {
			return { after: after.id, ...placeAfter(graph, after) };
		}
		const { width, height } = store.getState();
		const { x, y, zoom } = flow.getViewport();
		const snap = (value: number) => Math.round(value / 10) * 10;
		return freePlace(graph, {
			x: snap((width / 2 - x) / zoom - box.width / 2),
			y: snap((height / 2 - y) / zoom - box.height / 2),
		});
	};
	const add = async (type: NodeType) => {
		const node = await attempt(
			exit
				? api.post<Created>(`/api/exits/${exit.id}/insert`, { class: type.class })
				: api.post<Created>(`/api/graphs/${id}/nodes`, { class: type.class, ...findPlace() }),
		);
		if (node) {
			go({ selected: [node.id], reveal: node, focus: {} });
		}
	};
	const types = inPaletteOrder(project.nodeTypes.filter((it) => it.inProject === (id === project.graph)));
	useEffect(() => {
		const text = types.find((it) => it.class === "NovelTextNode");
		const addLine = (event: KeyboardEvent) => {
			const isInStory = event.target instanceof Element && !event.target.closest("dialog, .preview");
			if (text && isInStory && event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) {
				event.preventDefault();
				void add(text);
			}
		};
		addEventListener("keydown", addLine);
		return () => removeEventListener("keydown", addLine);
	});
	return (
		<div className="bar palette" role="group" aria-label="Add a node">
			<span className="dim">{after ? "Add next" : exit ? "Insert here" : "Add"}</span>
			{types.map((type) => (
				<button
					key={type.class}
					type="button"
					title={type.tooltip}
					style={tintOf(type.class)}
					onClick={() => void add(type)}
				>
					{type.label}
				</button>
			))}
		</div>
	);
}
