import { ReactFlowProvider } from "@xyflow/react";

import { api, usePoll } from "@zconstruct/kit";

import { useStudio } from "../studio";
import type { Created, Graph } from "../types";
import { Canvas } from "./Canvas";
import { Palette } from "./Palette";
import { SelectionPanel } from "./SelectionPanel";

function Welcome({ onStart }: { onStart: () => void }) {
	return (
		<section className="work welcome">
			<h2>Your story starts here</h2>
			<ol>
				<li>
					<b>Write a scene.</b> Each line, picture and choice is a box, and arrows lead from one to the next.
				</li>
				<li>
					<b>Add pictures and sounds</b> under Assets, and give them to your cast under Characters.
				</li>
				<li>
					<b>Play</b> whenever you like, and <b>export</b> the game when it is ready for a friend.
				</li>
			</ol>
			<button type="button" className="primary" onClick={onStart}>
				Write the first scene
			</button>
			<p className="dim">Everything is saved as you go, in {useStudio().project.folder}</p>
		</section>
	);
}

function GraphEditor({ id }: { id: number }) {
	const { data: graph, error } = usePoll<Graph>(`/api/graphs/${id}`);
	if (!graph) {
		return <p className="work empty error">{error?.message}</p>;
	}
	return (
		<ReactFlowProvider>
			<section className="work graph">
				<Palette id={id} graph={graph} />
				<Canvas id={id} graph={graph} />
			</section>
			<SelectionPanel id={id} graph={graph} />
		</ReactFlowProvider>
	);
}

export function StoryView() {
	const { project, place, go, attempt } = useStudio();
	const id = project.scenes.find((it) => it.id === place.graph)?.id ?? project.graph;
	const addScene = async () => {
		const scene = await attempt(api.post<Created>("/api/scenes"));
		if (scene) {
			go({ graph: scene.id, selected: [scene.id], focus: {} });
		}
	};
	if (project.scenes.length === 0 && !place.reveal && place.selected.length === 0) {
		return <Welcome onStart={() => void addScene()} />;
	}
	const link = (graph: number, title: string) => (
		<button key={graph} type="button" className="row" aria-current={graph === id} onClick={() => go({ graph })}>
			{title}
		</button>
	);
	return (
		<>
			<nav className="list" aria-label="Scenes">
				{link(project.graph, "Order of scenes")}
				<h2>Scenes</h2>
				{project.scenes.map((scene) => link(scene.id, scene.title))}
				<button type="button" className="add" onClick={() => void addScene()}>
					New scene
				</button>
			</nav>
			<GraphEditor key={id} id={id} />
		</>
	);
}
