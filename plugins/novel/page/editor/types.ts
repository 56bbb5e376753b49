// The answers of the editor's routes. docs/novel-api.md describes each member.

export interface Status {
	revision: string;
	lastTab: string;
	saving: "saved" | "pending" | "failed";
	notice: string;
}

export interface Variable {
	id: number;
	name: string;
	type: "Int" | "Float" | "Bool" | "String";
	value: string;
}

export interface Asset {
	id: number;
	path: string;
	kind: "picture" | "sound" | "video";
	size: number;
}

export interface NodeType {
	class: string;
	label: string;
	tooltip: string;
	inProject: boolean;
}

export interface Project {
	id: number;
	title: string;
	folder: string;
	graph: number;
	scenes: { id: number; title: string }[];
	characters: { id: number; name: string; color: string }[];
	variables: Variable[];
	assets: Asset[];
	nodeTypes: NodeType[];
}

export interface StoryNode {
	id: number;
	class: string;
	label: string;
	summary: string;
	x: number;
	y: number;
	isEntry: boolean;
	isChoice: boolean;
	scene: number | null;
}

export interface Condition {
	variable: number | null;
	comparison: string;
	value: string;
}

export interface Exit {
	id: number;
	from: number;
	to: number;
	click: boolean;
	label: string;
	summary: string;
	conditions: Condition[];
}

export interface Graph {
	nodes: StoryNode[];
	exits: Exit[];
}

export interface Located {
	place: string;
	graph: number | null;
	subject: number;
}

export interface Problem extends Located {
	kind: string;
	isError: boolean;
	message: string;
}

export interface Problems {
	total: number;
	problems: Problem[];
}

export interface Language {
	code: string;
	name: string;
	missing: number;
}

export interface TextRow extends Located {
	key: string;
	source: string;
	text: string;
}

export interface Texts {
	languages: Language[];
	total: number;
	rows: TextRow[];
}

export interface Created {
	id: number;
}
