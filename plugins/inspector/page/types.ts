// The answers of the inspector's own routes. docs/inspector-api.md describes them.

import type { ObjectSummary } from "@zconstruct/kit";

export interface Status {
	program: string;
	frame: number;
	routes: string[];
}

export interface TypeSummary {
	id: number;
	name: string;
	cppName: string;
	path: string;
	parent: number | null;
}

export interface Member {
	name: string;
	owner: string;
	docs: string;
	flags: string[];
}

export interface Property extends Member {
	type: string;
	offset: number;
	size: number;
	traced: boolean;
	default: string;
	meta: Record<string, string>;
}

export interface TypeDetails extends TypeSummary {
	docs: string;
	meta: Record<string, string>;
	flags?: string[];
	size?: number;
	alignment?: number;
	ancestors?: (TypeSummary & { size: number })[];
	interfaces?: TypeSummary[];
	properties?: Property[];
	functions?: (Member & { signature: string })[];
	enumerators?: { name: string; value: string; docs: string }[];
	tokenStream?: string;
	defaults?: ObjectSummary | null;
}

export interface ObjectPage {
	total: number;
	offset: number;
	found?: number;
	objects: (ObjectSummary & { outer?: string; depth?: number })[];
}

export interface References extends ObjectSummary {
	chain: (Omit<ObjectSummary, "id"> & { id?: number; heldBy: string })[];
	referrers: (ObjectSummary & { through: string; strong: boolean })[];
	referrerCount: number;
}

export interface Collection {
	number: number;
	survivors: number;
	freed: number;
	markSeconds: number;
	purgeSeconds: number;
	pauses: number;
	longestPauseSeconds: number;
	classes: { class: string; freed: number }[];
}

export interface Span {
	name: string;
	subject: string;
	depth: number;
	start: number;
	seconds: number;
}

export interface World extends ObjectSummary {
	type: "game" | "editor" | "play";
	seconds: number;
	paused: boolean;
}

/** The least X and Y, and then the greatest. */
export type Box = [number, number, number, number];

export interface Shape extends ObjectSummary {
	kind: "shown" | "hidden" | "marker";
	box: Box;
	yaw: number;
}

export interface Scene {
	total: number;
	shapes: Shape[];
	bounds: Box | null;
}

export interface EditorState {
	map: string;
	unsaved: boolean;
	playing: boolean;
}
