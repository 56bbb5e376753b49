import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { type Answer, Program, scratchFolder } from "@zconstruct/testing";

export interface View {
	reader: string;
	status: string;
	error?: string;
	scene: string | null;
	background: { path: string; kind: string } | null;
	actors: { name: string; path: string; x: number; height: number; pivot: number[] }[];
	line: { speaker: string; text: string } | null;
	choices: string[];
	music: { path: string; volume: number } | null;
	sounds: { path: string }[];
	saved: string;
	node?: number;
	variables?: { name: string; value: string }[];
}

export interface Graph {
	nodes: { id: number; isEntry: boolean; summary: string; x: number; y: number }[];
	exits: { id: number; from: number; to: number }[];
}

interface Problem {
	kind: string;
	isError: boolean;
	message: string;
	subject: number;
	graph: number | null;
}

type Values = Record<string, string | number | boolean>;
export type Condition = [variable: number, comparison: string, value: string];

export const sample = "tests/formats/novel-v1";
export const sampleLines = ["Anna: Hello.", "Stay?", "> Yes", "Anna: Good."];

/** Just enough of each type to be taken for one. */
export const png = Buffer.from("\x89PNG picture", "latin1");
export const ogg = Buffer.from("OggS sound");

/** Runs a program to its end. */
export async function run(target: string, ...parameters: string[]): Promise<{ code: number | null; output: string }> {
	const program = new Program(target, parameters);
	return { code: await program.ended, output: program.output };
}

export async function transcript(folder: string, ...parameters: string[]): Promise<string[]> {
	const { code, output } = await run("novel_player", folder, "--transcript", ...parameters);
	assert.equal(code, 0, output);
	return output.split("\n").slice(0, -1);
}

export function readNovel(folder: string): string {
	return readFileSync(join(folder, "novel.json"), "utf8");
}

/** Writes a story through the editor's API, as one tab. */
export class Author {
	private constructor(
		readonly program: Program,
		readonly folder: string,
		readonly headers: Record<string, string>,
	) {}

	static async start(folder = scratchFolder(), target = "novel_editor", ...parameters: string[]): Promise<Author> {
		return Author.openTab(await Program.start(target, [folder, "--no-browser", ...parameters]), folder, "first");
	}

	static async openTab(program: Program, folder: string, name: string): Promise<Author> {
		const { revision } = await program.get<{ revision: string }>("/api/status");
		return new Author(program, folder, { "If-Match": revision, "Novel-Tab": name });
	}

	attempt<T = { error: string }>(method: string, path: string, body: string | object = {}): Promise<Answer<T>> {
		return this.program.request<T>(method, path, body, this.headers);
	}

	/** Fails unless it works. Returns the id of what it made. */
	async send(method: string, path: string, body: string | object = {}): Promise<number> {
		const answer = await this.attempt<{ id: number }>(method, path, body);
		assert.equal(answer.status, 200, `${method} ${path}: ${JSON.stringify(answer.body)}`);
		return answer.body.id;
	}

	async refused(status: number, cause: RegExp, method: string, path: string, body?: string | object): Promise<void> {
		const answer = await this.attempt(method, path, body);
		assert.equal(answer.status, status, `${method} ${path}: ${JSON.stringify(answer.body)}`);
		assert.match(answer.body.error, cause);
	}

	/** Fills in a form. A number is the id of a part. */
	async set(id: number, values: Values): Promise<number> {
		for (const [path, value] of Object.entries(values)) {
			await this.send("POST", `/api/objects/${id}/edit`, {
				path,
				value: typeof value === "number" ? `#${value}` : value,
			});
		}
		return id;
	}

	graph(id: number): Promise<Graph> {
		return this.program.get<Graph>(`/api/graphs/${id}`);
	}

	async scene(name: string): Promise<Scene> {
		const id = await this.send("POST", "/api/scenes", { name });
		return new Scene(this, id, (await this.graph(id)).nodes[0]?.id ?? 0);
	}

	async variable(name: string, type: string, value = ""): Promise<number> {
		return this.set(await this.send("POST", "/api/variables", { name }), { Type: type, Default: value });
	}

	async character(name: string, sprites: Record<string, string> = {}): Promise<number> {
		const id = await this.send("POST", "/api/characters", { name });
		for (const [index, [sprite, picture]] of Object.entries(sprites).entries()) {
			await this.send("POST", `/api/objects/${id}/edit`, { path: "Sprites", action: "add" });
			await this.set(id, { [`Sprites.${index}.Name`]: sprite, [`Sprites.${index}.Picture`]: picture });
		}
		return id;
	}

	upload(name: string): Promise<number> {
		return this.send("PUT", `/api/assets/${encodeURIComponent(name)}`, name.endsWith(".png") ? png : ogg);
	}

	async problems(): Promise<Problem[]> {
		return (await this.program.get<{ problems: Problem[] }>("/api/problems")).problems;
	}

	async novel(): Promise<string> {
		return JSON.stringify(await this.program.get("/api/novel"));
	}

	play(from?: number): Promise<View> {
		return this.program.post<View>("/api/readers", { from });
	}
}

export function act(program: Program, view: View, action: string, more: object = {}): Promise<View> {
	return program.post<View>(`/api/readers/${view.reader}`, { action, ...more });
}

export class Scene {
	constructor(
		private readonly author: Author,
		readonly id: number,
		readonly entry: number,
	) {}

	/** With `after`, that node gets its usual exit to the new one. */
	async add(kind: string, after: number | undefined, values: Values = {}, y = 0): Promise<number> {
		const body = { class: kind.endsWith("Node") ? kind : `Novel${kind}Node`, x: 0, y, after };
		return this.author.set(await this.author.send("POST", `/api/graphs/${this.id}/nodes`, body), values);
	}

	say(after: number | undefined, line: string, y = 0): Promise<number> {
		return this.add("Text", after, { Line: line }, y);
	}

	async connect(from: number, to: number, values: Values = {}, ...conditions: Condition[]): Promise<number> {
		const id = await this.author.send("POST", `/api/graphs/${this.id}/exits`, { from, to });
		await this.author.send("POST", `/api/exits/${id}/conditions`, {
			conditions: conditions.map(([variable, comparison, value]) => ({ variable, comparison, value })),
		});
		return this.author.set(id, values);
	}
}
