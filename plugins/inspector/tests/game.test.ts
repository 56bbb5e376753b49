// The API of a game, with -Inspect and with -Editor.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, beforeEach, describe, test } from "node:test";

import type { Choice, ObjectSummary } from "@zconstruct/kit";
import { eventually, Program } from "@zconstruct/testing";

import type { EditorState, Scene, Span, TypeDetails, TypeSummary, World } from "../page/types";
import { copyYard, type Listing, Remote, startYard } from "./support";

async function world(program: Program, type: World["type"]): Promise<string> {
	const found = (await program.get<{ worlds: World[] }>("/api/worlds")).worlds.find((it) => it.type === type);
	assert.ok(found, `There is no ${type} world`);
	return `/api/worlds/${found.id}`;
}

async function actor(program: Program, type: World["type"], name: string): Promise<Remote> {
	return Remote.find(program, name, `${await world(program, type)}/actors?`);
}

async function shapes(program: Program, type: World["type"]): Promise<Record<string, number[]>> {
	const scene = await program.get<Scene>(`${await world(program, type)}/scene`);
	return Object.fromEntries(scene.shapes.map((it) => [it.name, it.box]));
}

test("A game serves nothing unless asked, and refuses a bad port", async () => {
	const plain = new Program("yard", ["-Frames=2"]);
	const bad = new Program("yard", ["-Inspect=70000"]);
	assert.deepEqual([await plain.ended, await bad.ended], [0, 2]);
	assert.doesNotMatch(plain.output, /http:/);
	assert.match(bad.output, /a port from 0 to 65535/);
});

test("-Inspect shows and edits a running game, and lets go of its old worlds", async () => {
	const game = await startYard(copyYard(), "-Inspect");
	const big = await actor(game, "game", "Big");
	await eventually(async () => assert.notEqual(await big.value("Ticks"), "0"));
	const { objects } = await game.get<Listing>(`${await world(game, "game")}/actors?filter=Crate`);
	assert.deepEqual(
		objects.map((it) => [it.name, it.depth]),
		[
			["Big", 0],
			["Lid", 1],
			["Small", 0],
		],
	);
	assert.ok((await game.get<{ spans: Span[] }>("/api/boot")).spans.some((it) => it.name === "LoadMap"));
	assert.equal((await game.request("GET", "/api/editor")).status, 404);

	await new Remote(game, (await big.fields()).Location?.object ?? 0).edit("RelativeLocation.X", 0);
	const { Big, Lid } = await shapes(game, "game");
	assert.deepEqual(
		[Big, Lid],
		[
			[-100, 100, 100, 300],
			[175, 175, 225, 225],
		],
	);
	assert.equal((await game.get<Scene>(`${await world(game, "game")}/scene?window=-400,-9,-300,9`)).total, 1);

	await game.post(`${await world(game, "game")}/pause`, { paused: true });
	assert.equal(await big.value("Ticks"), await big.value("Ticks"));
	await big.call("Travel", { Map: "Dock" });
	await eventually(async () => assert.equal((await game.request("GET", big.route)).status, 410));
	assert.deepEqual(await game.get("/api/history"), { undo: null, redo: null });

	const second = new Program("yard", [`-Inspect=${new URL(game.link).port}`]);
	assert.equal(await second.ended, 1);
	assert.match(second.output, /Address already in use/);
	await game.stop();
	assert.doesNotMatch(game.output, /Warning|Error/);
});

describe("-Editor", () => {
	const folder = copyYard();
	const mapFile = (name: string) => join(folder, `Content/Maps/${name}.json`);
	const original = readFileSync(mapFile("Dock"));
	let editor: Program;
	const edited = (name: string) => actor(editor, "editor", name);
	const state = () => editor.get<EditorState>("/api/editor");
	const refusal = async (method: string, path: string, body?: object) =>
		(await editor.request(method, path, body)).body.error;
	const saved = async () => {
		await editor.post("/api/editor/save");
		return JSON.parse(readFileSync(mapFile("Dock"), "utf8")) as unknown;
	};

	before(async () => (editor = await startYard(folder, "-Editor")));
	beforeEach(async () => {
		writeFileSync(mapFile("Dock"), original);
		await editor.post("/api/editor/open", { map: "Dock", discard: true });
	});
	after(() => editor.stop());

	test("plays a duplicate, and leaves the edited world as it was", async () => {
		const [big, small] = [await edited("Big"), await edited("Small")];
		await big.edit("Load", `#${small.id}`);
		await big.edit("Partner", `#${small.id}`);
		const before = await saved();

		await editor.post("/api/editor/play");
		const playing = await actor(editor, "play", "Big");
		await eventually(async () => assert.notEqual(await playing.value("Ticks"), "0"));
		const partner = new Remote(editor, (await playing.fields()).Partner?.target?.id ?? 0);
		assert.equal(await partner.value("Weight"), "1010");
		assert.deepEqual((await shapes(editor, "play")).Lid, (await shapes(editor, "editor")).Lid);
		await playing.edit("Weight", 1);
		await big.refuses("Weight", 2, /during play/);
		assert.match(await refusal("POST", `${playing.route}/edit`, { path: "Partner", value: `#${big.id}` }), /refer/);
		assert.match(await refusal("POST", "/api/editor/open", { map: "Dock" }), /Stop playing/);

		await editor.post("/api/editor/stop");
		assert.equal((await editor.request("GET", playing.route)).status, 410);
		assert.deepEqual(await state(), { map: "/Game/Maps/Dock", unsaved: false, playing: false });
		assert.deepEqual([await big.value("Ticks"), await small.value("Weight")], ["0", "10"]);
		assert.deepEqual(await saved(), before);
		assert.deepEqual(await editor.get("/api/history"), { undo: "Edit Partner of Big", redo: null });
	});

	test("follows a game that travels, and outlives one that quits", async () => {
		await editor.post("/api/editor/play");
		const first = await actor(editor, "play", "Big");
		await first.call("Travel", { Map: "Dock" });
		await eventually(async () => assert.equal((await editor.request("GET", first.route)).status, 410));
		await (await actor(editor, "play", "Big")).call("Quit");
		assert.deepEqual(await state(), { map: "/Game/Maps/Dock", unsaved: false, playing: false });
		assert.equal(await (await edited("Big")).value("Ticks"), "0");
	});

	test("undoes a deletion with the actor's values, place, attachments and referrers", async () => {
		const big = await edited("Big");
		await (await edited("Small")).edit("Partner", `#${big.id}`);
		await big.edit("Weight", 77);
		const before = await shapes(editor, "editor");

		for (const remove of [
			["DELETE", `/api/editor/actors/${big.id}`],
			["POST", "/api/history/redo"],
		] as const) {
			assert.equal((await editor.request(remove[0], remove[1])).status, 200);
			assert.equal((await shapes(editor, "editor")).Big, undefined);
			assert.doesNotMatch(JSON.stringify(await saved()), /Big|Deleted/);
			await editor.post("/api/history/undo");
			assert.deepEqual(await shapes(editor, "editor"), before);
			assert.equal((await (await edited("Small")).fields()).Partner?.target?.id, (await edited("Big")).id);
			assert.equal(await (await edited("Big")).value("Weight"), "77");
		}
		await editor.post(`/api/editor/actors/${(await edited("Big")).id}/move`, { x: 10 });
		assert.deepEqual((await shapes(editor, "editor")).Lid, [285, 175, 335, 225]);
		await editor.post("/api/history/undo");
		await editor.post("/api/history/undo");
		assert.equal(await (await edited("Big")).value("Weight"), "50");
	});

	test("places an actor in a new map, which the game then plays", async () => {
		await editor.post("/api/editor/open", { map: "/Engine/Maps/Entry" });
		const { name } = await editor.post<ObjectSummary>("/api/editor/actors", { class: "Crate", x: 50, y: 60 });
		await editor.post("/api/history/undo");
		assert.deepEqual(await shapes(editor, "editor"), {});
		await editor.post("/api/history/redo");
		for (const map of ["", "Pier", "/Game/../Pier", "/Nowhere/Pier", "/Game/Maps/Dock"]) {
			assert.equal((await editor.request("POST", "/api/editor/save", { map })).status, 400, map);
		}
		assert.deepEqual([readFileSync(mapFile("Dock")), existsSync(join(folder, "Pier.json"))], [original, false]);
		await editor.post("/api/editor/save", { map: "/Game/Maps/Pier" });

		const game = await startYard(folder, "Pier", "-Inspect");
		assert.deepEqual((await shapes(game, "game"))[name], [0, 10, 100, 110]);
		await game.stop();
	});

	test("places, deletes, restores, saves and plays one of every class that it offers", async () => {
		const { choices } = await editor.get<{ choices: Choice[] }>("/api/editor/classes");
		const placed = await Promise.all(
			choices.map((it) => editor.post<ObjectSummary>("/api/editor/actors", { class: it.value, x: 500 })),
		);
		const contents = async () =>
			JSON.stringify(await saved())
				.replace(/"Actors":\[.*?\]/, "")
				.split(/[,{}]/)
				.sort();
		const before = await contents();
		await Promise.all(placed.map((it) => editor.request("DELETE", `/api/editor/actors/${it.id}`)));
		assert.deepEqual(Object.keys(await shapes(editor, "editor")).sort(), ["Big", "Lid", "Small"]);
		await Promise.all(placed.map(() => editor.post("/api/history/undo")));
		assert.deepEqual(await contents(), before);
		await editor.post("/api/editor/play");
		await editor.post("/api/editor/stop");
		assert.deepEqual(await contents(), before);
	});

	test("describes every type of the framework, and every class's defaults", async () => {
		for (const kind of ["classes", "structs", "enums"]) {
			const types = (await editor.get<Record<string, TypeSummary[]>>(`/api/${kind}`))[kind] ?? [];
			assert.ok(types.length > 10);
			const describeOne = async ({ id, name }: TypeSummary) => {
				const type = await editor.get<TypeDetails>(`/api/types/${id}`);
				const fields = type.defaults ? await new Remote(editor, type.defaults.id).fields() : {};
				assert.deepEqual([type.name, Object.values(fields).flatMap((it) => it?.warning ?? [])], [name, []]);
			};
			await Promise.all(types.map(describeOne));
		}
	});

	test("loses nothing to a bad request or a damaged file", async () => {
		const big = await edited("Big");
		await big.edit("Weight", 3);
		writeFileSync(mapFile("Dock"), "{\n  oops");
		const cases: [string, string, object | undefined, RegExp][] = [
			["POST", "open", { map: "Dock" }, /unsaved changes/],
			["POST", "open", { map: "Dock", discard: true }, /Dock\.json.*2/],
			["POST", "open", { map: "Dok", discard: true }, /Did you mean \/Game\/Maps\/Dock/],
			["POST", "actors", { class: "Crat" }, /Crate/],
			["POST", "actors", { class: "Info" }, /cannot be placed/],
			["POST", "actors", { class: "Crate", x: "far" }, /x: expected a number/],
			["DELETE", `actors/${(await edited("WorldSettings")).id}`, undefined, /cannot be deleted/],
		];
		for (const [method, path, body, reason] of cases) {
			assert.match(await refusal(method, `/api/editor/${path}`, body), reason);
		}
		assert.deepEqual(await state(), { map: "/Game/Maps/Dock", unsaved: true, playing: false });
		assert.equal(await big.value("Weight"), "3");
	});

	test("ends on a signal during play, and does not start without its map", async () => {
		const other = await startYard(folder, "-Editor", "-FixedDelta=0.01");
		await other.post("/api/editor/play");
		await other.stop();
		const lost = new Program("yard", ["Nowhere", "-Editor"]);
		assert.equal(await lost.ended, 1);
		assert.match(lost.output, /no map named 'Nowhere'/);
	});
});
