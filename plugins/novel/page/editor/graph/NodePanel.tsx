import { Form } from "../Form";
import { type Tab, useStudio } from "../studio";
import type { Graph, Project, StoryNode } from "../types";
import { AssetPreview } from "../views/AssetPreview";
import { exitsOf, nameOf } from "./layout";
import { NodeFinder } from "./NodeFinder";
import { useGraphEdits } from "./useGraphEdits";

interface NodePanelProps {
	id: number;
	graph: Graph;
	node: StoryNode;
}

/** What the project must have before a node of the class can be filled in. */
function findLack(nodeClass: string, { assets, characters, variables }: Project): [string, Tab] | undefined {
	const lacks: Record<string, [string, Tab] | false> = {
		NovelBackgroundNode: assets.every((it) => it.kind === "sound") && ["Upload a picture", "Assets"],
		NovelSoundNode: assets.every((it) => it.kind !== "sound") && ["Upload a sound", "Assets"],
		NovelCharacterNode: characters.length === 0 && ["Make a character", "Characters"],
		NovelSetVariableNode: variables.length === 0 && ["Make a variable", "Variables"],
	};
	return lacks[nodeClass] || undefined;
}

function Exits({ id, graph, node }: NodePanelProps) {
	const { project, go } = useStudio();
	const { connect } = useGraphEdits(id);
	const exits = exitsOf(graph, node);
	return (
		<section aria-label="Exits">
			<h3>{node.isChoice ? "What the reader can pick" : "What comes next"}</h3>
			{exits.map(({ exit, target }) => (
				<div key={exit.id}>
					<button
						type="button"
						className="row"
						title="Edit this exit"
						onClick={() => go({ selected: [exit.id], reveal: { id: exit.id } })}
					>
						<span className="dim">To</span> {nameOf(target)}
						{exit.summary && <span className="condition"> if {exit.summary}</span>}
					</button>
					{node.isChoice && <Form id={exit.id} />}
				</div>
			))}
			{node.isChoice && (
				<p className="note dim">
					For each answer, select this choice and add the node that the answer leads to.
				</p>
			)}
			{exits.length === 0 && !node.isChoice && (
				<p className="note dim">Nothing yet, so the {id === project.graph ? "game" : "scene"} ends here.</p>
			)}
			{exits.length > 1 && !node.isChoice && (
				<p className="note dim">The story takes the highest one whose conditions hold.</p>
			)}
			<NodeFinder label="Connect to" graph={graph} near={node} onPick={(to) => void connect(node.id, to.id)} />
		</section>
	);
}

/** The labels of the choices that lead here, so that a new branch is written in one place. */
function Answers({ graph, node }: NodePanelProps) {
	const { go } = useStudio();
	return graph.exits
		.filter((it) => it.to === node.id)
		.map((exit) => {
			const choice = graph.nodes.find((it) => it.id === exit.from && it.isChoice && it !== node);
			return (
				choice && (
					<section key={exit.id} aria-label="Answer">
						<h3>The answer that leads here</h3>
						<button
							type="button"
							className="row"
							onClick={() => go({ selected: [choice.id], reveal: { id: choice.id } })}
						>
							<span className="dim">From</span> {nameOf(choice)}
						</button>
						<Form id={exit.id} />
					</section>
				)
			);
		});
}

export function NodePanel({ id, graph, node }: NodePanelProps) {
	const { project, play, go } = useStudio();
	const { remove } = useGraphEdits(id);
	const { scene } = node;
	const lack = findLack(node.class, project);
	const asset = project.assets.find((it) => it.path === node.summary);
	const about = project.nodeTypes.find((it) => it.class === node.class)?.tooltip ?? "The story begins here.";
	return (
		<>
			<div className="bar">
				<h2>{node.label}</h2>
				{scene !== null && (
					<button type="button" onClick={() => go({ graph: scene })}>
						Open
					</button>
				)}
				<button type="button" className="play" onClick={() => play(node.id)}>
					Play from here
				</button>
				{!node.isEntry && (
					<button type="button" onClick={() => void remove([node.id])}>
						Delete
					</button>
				)}
			</div>
			<p className="note dim">{about}</p>
			{lack && (
				<p className="note">
					<button type="button" className="link" onClick={() => go({ tab: lack[1] })}>
						{lack[0]}
					</button>{" "}
					first.
				</p>
			)}
			<Form id={node.id} />
			{asset && <AssetPreview key={asset.id} asset={asset} controls />}
			<Answers id={id} graph={graph} node={node} />
			<Exits id={id} graph={graph} node={node} />
		</>
	);
}
