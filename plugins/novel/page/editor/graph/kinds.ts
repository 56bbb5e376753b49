import type { CSSProperties } from "react";

import type { NodeType } from "../types";

/** The built-in node types, the most used first. A programmer's own come after them, in grey. */
const colors = new Map([
	["NovelTextNode", "#62a8ff"],
	["NovelChoiceNode", "#f0bd5a"],
	["NovelBackgroundNode", "#4fd1c5"],
	["NovelCharacterNode", "#f58fc0"],
	["NovelSoundNode", "#b79bff"],
	["NovelSetVariableNode", "#ff9f6b"],
	["NovelStartSceneNode", "#b79bff"],
	["NovelEntryNode", "#5fd09a"],
]);

export function tintOf(nodeClass: string): CSSProperties {
	return { "--tint": colors.get(nodeClass) ?? "#aab2c5" } as CSSProperties;
}

export function inPaletteOrder(types: NodeType[]): NodeType[] {
	const known = [...colors.keys()].flatMap((name) => types.filter((it) => it.class === name));
	return [...known, ...types.filter((it) => !colors.has(it.class))];
}
