import type { Exit, Graph, StoryNode } from "../types";

/** Every box has one size, so a graph is drawn without measuring any. */
export const box = { width: 170, height: 80 };

/** From one node to the next, and from one branch to the one below. */
export const step = { x: 280, y: 120 };

export interface Point {
	x: number;
	y: number;
}

/** That point, or the first below it that no node covers. */
export function freePlace(graph: Graph, wanted: Point): Point {
	const column = graph.nodes.filter((it) => Math.abs(it.x - wanted.x) < box.width + 20);
	const place = { ...wanted };
	while (column.some((it) => Math.abs(it.y - place.y) < box.height + 20)) {
		place.y += step.y;
	}
	return place;
}

/** A new branch goes below the node's others, so that they keep their priority. */
export function placeAfter(graph: Graph, node: StoryNode): Point {
	const below = exitsOf(graph, node).map(({ target }) => target.y + step.y);
	return freePlace(graph, { x: node.x + step.x, y: Math.max(node.y, ...below) });
}

/** In the order in which the story tries them: the highest target first. */
export function exitsOf(graph: Graph, node: StoryNode): { exit: Exit; target: StoryNode }[] {
	return graph.exits
		.filter((exit) => exit.from === node.id)
		.flatMap((exit) => graph.nodes.filter((it) => it.id === exit.to).map((target) => ({ exit, target })))
		.sort((a, b) => a.target.y - b.target.y);
}

export function nameOf({ label, summary }: StoryNode): string {
	const letters = Array.from(summary);
	return summary ? `${label}: ${letters.slice(0, 60).join("")}${letters.length > 60 ? "…" : ""}` : label;
}
