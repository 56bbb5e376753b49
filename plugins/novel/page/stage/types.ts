// What the routes that play a story answer. docs/novel-api.md describes each member.

export interface Look {
	textColor: string;
	boxColor: string;
	fontSize: number;
	lettersPerSecond: number;
}

export interface Story {
	id: string;
	title: string;
	version: string;
	language: string;
	languages: { code: string; name: string }[];
	look: Look;
	hasSlots: boolean;
}

export interface Actor {
	id: string;
	name: string;
	path: string;
	x: number;
	height: number;
	pivot: [number, number];
}

export interface Line {
	speaker: string;
	color: string;
	text: string;
}

export interface Sound {
	path: string;
	volume: number;
}

export interface View {
	reader: string;
	status: "click" | "choice" | "ended" | "failed";
	error?: string;
	scene: string | null;
	background: { path: string; kind: "picture" | "video" } | null;
	actors: Actor[];
	line: Line | null;
	choices: string[];
	music: Sound | null;
	sounds: Sound[];
	saved: string;

	/** Only the editor gives these three. */
	graph?: string | null;
	node?: string | null;
	variables?: { name: string; value: string }[];
}

export interface Slot {
	slot: number;
	saved: string;
	note: string;
	time: string;
}
