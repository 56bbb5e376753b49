import type { KeyboardEvent } from "react";

import { api } from "@zconstruct/kit";

import { Form } from "../Form";
import { useStudio } from "../studio";
import type { Exit, Graph, StoryNode } from "../types";
import { Conditions } from "./Conditions";
import { nameOf } from "./layout";
import { NodePanel } from "./NodePanel";
import { useGraphEdits } from "./useGraphEdits";

interface PanelProps {
	id: number;
	graph: Graph;
}

function GraphPanel({ id, graph }: PanelProps) {
	const { project, attempt, play } = useStudio();
	if (id === project.graph) {
		return (
			<>
				<div className="bar">
					<h2>Order of scenes</h2>
				</div>
				<p className="note dim">
					This is the project graph. When a scene ends, the story follows an arrow to the next. Give arrows
					conditions to send readers different ways. Double-click a scene to open it.
				</p>
			</>
		);
	}
	return (
		<>
			<div className="bar">
				<h2>Scene</h2>
				<button type="button" className="play" onClick={() => play(graph.nodes.find((it) => it.isEntry)?.id)}>
					Play scene
				</button>
				<button type="button" onClick={() => void attempt(api.send("DELETE", `/api/parts/${id}`))}>
					Delete scene
				</button>
			</div>
			<Form id={id} />
			<h3>How to write it</h3>
			<ul className="tips dim">
				<li>Select a box, then press a button above the graph to add what comes next.</li>
				<li>Ctrl+Enter adds the next line without the mouse.</li>
				<li>To branch, add a Choice. Or give an arrow a condition, and add another box after the same one.</li>
				<li>Drag from the dot on a box's right to connect it to another.</li>
				<li>Drag the background to move about, and scroll to zoom. Hold Shift to select several.</li>
			</ul>
		</>
	);
}

function ExitPanel({ id, graph, exit }: PanelProps & { exit: Exit }) {
	const { go } = useStudio();
	const { remove } = useGraphEdits(id);
	const end = (word: string, node?: StoryNode) =>
		node && (
			<button type="button" className="row" onClick={() => go({ selected: [node.id], reveal: { id: node.id } })}>
				<span className="dim">{word}</span> {nameOf(node)}
			</button>
		);
	return (
		<>
			<div className="bar">
				<h2>Exit</h2>
				<button type="button" onClick={() => void remove([exit.id])}>
					Delete
				</button>
			</div>
			{end(
				"From",
				graph.nodes.find((it) => it.id === exit.from),
			)}
			{end(
				"To",
				graph.nodes.find((it) => it.id === exit.to),
			)}
			<Form id={exit.id} />
			<Conditions exit={exit} />
		</>
	);
}

function Content({ id, graph }: PanelProps) {
	const selected = new Set(useStudio().place.selected);
	const { remove } = useGraphEdits(id);
	const nodes = graph.nodes.filter((it) => selected.has(it.id));
	const exits = graph.exits.filter((it) => selected.has(it.id));
	if (nodes.length > 1 || (nodes.length === 0 && exits.length > 1)) {
		return (
			<div className="bar">
				<h2>{nodes.length > 1 ? `${nodes.length} nodes` : `${exits.length} exits`}</h2>
				<button type="button" onClick={() => void remove([...selected])}>
					Delete
				</button>
			</div>
		);
	}
	if (nodes[0]) {
		return <NodePanel key={nodes[0].id} id={id} graph={graph} node={nodes[0]} />;
	}
	return exits[0] ? (
		<ExitPanel key={exits[0].id} id={id} graph={graph} exit={exits[0]} />
	) : (
		<GraphPanel id={id} graph={graph} />
	);
}

/** It comes before the field's own Escape, so what has been typed is kept. An open menu only closes. */
function returnToGraph({ key, target }: KeyboardEvent) {
	if (key === "Escape" && target instanceof Element && !target.matches("[role=combobox][aria-expanded=true]")) {
		document.querySelector<HTMLElement>(".react-flow__node.selected")?.focus();
	}
}

/** The form of what is selected, or else of the graph itself. */
export function SelectionPanel(props: PanelProps) {
	return (
		<aside className="side" aria-label="Selection" onKeyDownCapture={returnToGraph}>
			<Content {...props} />
		</aside>
	);
}
