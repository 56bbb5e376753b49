import assert from "node:assert/strict";
import { join } from "node:path";

import type { Field, ObjectDetails, ObjectSummary } from "@zconstruct/kit";
import { Program, scratchFolder } from "@zconstruct/testing";

export interface Listing {
	total: number;
	objects: (ObjectSummary & { depth?: number })[];
}

export function copyYard(): string {
	return scratchFolder("plugins/inspector/tests/Yard");
}

/** The link comes before the map has loaded, and the first answer after. */
export async function startYard(folder: string, ...parameters: string[]): Promise<Program> {
	const program = await Program.start("yard", [`-Project=${join(folder, "Yard.uproject")}`, ...parameters]);
	await program.get(parameters.includes("-Editor") ? "/api/editor" : "/api/worlds");
	return program;
}

function flatten(fields: Field[]): Field[] {
	return fields.flatMap((it) => [it, ...flatten([...(it.key ? [it.key] : []), ...(it.parts ?? [])])]);
}

/** One object of a program, through the API. */
export class Remote {
	readonly route: string;

	constructor(
		readonly program: Program,
		readonly id: number,
	) {
		this.route = `/api/objects/${id}`;
	}

	/** `list` is a route that lists objects. */
	static async find(program: Program, name: string, list = "/api/objects?all=true"): Promise<Remote> {
		const { objects } = await program.get<Listing>(`${list}&filter=${encodeURIComponent(name)}`);
		const found = objects.find((it) => it.name === name);
		assert.ok(found, `There is no ${name}`);
		return new Remote(program, found.id);
	}

	/** Every field by its path, and those of other objects that it shows by their labels. */
	async fields(): Promise<Partial<Record<string, Field>>> {
		const { fields } = await this.program.get<ObjectDetails>(`${this.route}?open=*`);
		const named = flatten(fields).map((it): [string, Field] => [it.object === this.id ? it.path : it.label, it]);
		return Object.fromEntries(named.reverse());
	}

	async value(path: string): Promise<string | undefined> {
		return (await this.fields())[path]?.value;
	}

	/** The values of a container's elements. */
	async elements(path: string): Promise<(string | undefined)[] | undefined> {
		return (await this.fields())[path]?.parts?.map((it) =>
			it.key ? [it.key.value, it.value].join("=") : it.value,
		);
	}

	async edit(path: string, value?: string | number | boolean, action = "set"): Promise<string> {
		return (await this.program.post<{ note: string }>(`${this.route}/edit`, { path, value, action })).note;
	}

	/** Checks that the edit fails for that reason, beside that field, and changes nothing. */
	async refuses(path: string, value: unknown, reason: RegExp, action = "set"): Promise<void> {
		const before = await this.fields();
		const { status, body } = await this.program.request<{ error: string; field: string }>(
			"POST",
			`${this.route}/edit`,
			{ path, value, action },
		);
		assert.deepEqual([status, body.field], [400, path], `${action} ${path} to ${JSON.stringify(value)}`);
		assert.match(body.error, reason);
		assert.deepEqual(await this.fields(), before);
	}

	async call(name: string, given: object = {}): Promise<Record<string, string>> {
		const body = { function: name, arguments: given };
		return (await this.program.post<{ results: Record<string, string> }>(`${this.route}/call`, body)).results;
	}
}
