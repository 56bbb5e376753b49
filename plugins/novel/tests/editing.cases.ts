import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { scratchFolder } from "@zconstruct/testing";

import { Author, ogg, png, transcript } from "./author";

interface Texts {
	languages: { code: string; missing: number }[];
	total: number;
	rows: { key: string; source: string; subject: number }[];
}

test("every change can be undone and redone", async () => {
	const author = await Author.start();
	const snapshot = async () => {
		const { assets } = await author.program.get<{ assets: { path: string }[] }>("/api/project");
		return (await author.novel()).replace(/"LastNumber":\d+/, "") + assets.map((it) => it.path).join();
	};
	const states = [await snapshot()];
	const send = author.send.bind(author);
	author.send = async (...request) => {
		const id = await send(...request);
		const state = await snapshot();
		states.push(...(state === states.at(-1) ? [] : [state]));
		return id;
	};
	const asset = await author.upload("face.png");
	const anna = await author.character("Anna", { calm: "face.png" });
	const flag = await author.variable("Flag", "Int", "3");
	const scene = await author.scene("Beach");
	const line = await scene.add("Text", scene.entry, { Speaker: anna, Line: '(1.500), "a"\\\n b' });
	await author.set(line, { Line: '(1.500), "A"\\\n b' });
	const back = await scene.connect(line, scene.entry, {}, [flag, "Less", "2"]);
	await author.send("POST", `/api/graphs/${scene.id}/move`, { nodes: [{ id: line, x: 10.4, y: -7 }] });
	const before = await author.send("POST", `/api/exits/${(await author.graph(scene.id)).exits[0]?.id ?? 0}/insert`, {
		class: "NovelSoundNode",
	});
	const after = await author.send("POST", `/api/exits/${back}/insert`, { class: "NovelSoundNode" });
	const { nodes, exits } = await author.graph(scene.id);
	assert.deepEqual(
		nodes.map((it) => [it.x, it.y]),
		[
			[0, 0],
			[290, -7],
			[10, -7],
			[570, 0],
		],
	);
	assert.deepEqual(
		exits.map((it) => [it.from, it.to]),
		[
			[scene.entry, before],
			[line, after],
			[before, line],
			[after, scene.entry],
		],
	);
	await author.send("POST", "/api/languages", { code: "ru", name: "Русский" });
	const { rows } = await author.program.get<Texts>("/api/texts?language=ru");
	await author.send("POST", "/api/texts", { key: rows[1]?.key, language: "ru", text: "Привет" });
	await author.send("POST", "/api/texts", { key: rows[1]?.key, language: "en", text: "Hello" });
	await author.refused(409, /Anna is used by Beach › Text/, "DELETE", `/api/parts/${anna}`);
	await author.refused(409, /Flag is used by/, "DELETE", `/api/parts/${flag}`);
	await author.send("POST", `/api/graphs/${scene.id}/delete`, { ids: [line, after, scene.entry] });
	assert.deepEqual(
		(await author.graph(scene.id)).nodes.map((it) => it.id),
		[scene.entry, before],
	);
	await author.refused(400, /not in the story/, "POST", `/api/objects/${line}/edit`, { path: "Line", value: "x" });
	for (const path of [`parts/${scene.id}`, `parts/${anna}`, `parts/${flag}`, "languages/ru", `assets/${asset}`]) {
		await author.send("DELETE", `/api/${path}`);
	}

	for (const state of states.slice(0, -1).reverse()) {
		await send("POST", "/api/history/undo");
		assert.equal(await snapshot(), state);
	}
	for (const state of states.slice(1)) {
		await send("POST", "/api/history/redo");
		assert.equal(await snapshot(), state);
	}
	await author.program.stop();
});

test("a text keeps its translation when it is reworded, and falls back without one", async () => {
	const author = await Author.start();
	const scene = await author.scene("Beach");
	const first = await scene.say(scene.entry, "Hallo");
	const second = await scene.say(first, "(2.50) Bye");
	await author.send("POST", "/api/languages", { code: "ru", name: "Русский" });
	await author.refused(409, /already/, "POST", "/api/languages", { code: "RU" });
	const { rows } = await author.program.get<Texts>("/api/texts?language=ru&first=1&count=1");
	assert.deepEqual(
		rows.map((it) => [it.source, it.subject]),
		[["Hallo", first]],
	);
	await author.send("POST", "/api/texts", { key: rows[0]?.key, language: "ru", text: "Привет" });
	await author.set(first, { Line: "Hello" });

	const missing = await author.program.get<Texts>("/api/texts?language=ru&missing=true");
	assert.deepEqual([missing.total, missing.languages[1]?.missing, missing.rows[1]?.subject], [2, 2, second]);
	assert.deepEqual(
		(await author.problems()).map((it) => it.kind),
		["missing-translation", "missing-translation"],
	);
	assert.match(JSON.stringify(await author.program.get(`/api/objects/${second}`)), /"\(2\.50\) Bye"/);
	await author.program.stop();
	assert.deepEqual(await transcript(author.folder), ["Hello", "(2.50) Bye"]);
	assert.deepEqual(await transcript(author.folder, "--language", "RU"), ["Привет", "(2.50) Bye"]);
});

test("each problem leads to its part", async () => {
	const author = await Author.start();
	const picture = await author.upload("sea.png");
	const scene = await author.scene("Beach");
	const background = await scene.add("Background", scene.entry, { Picture: "sea.png" });
	const nobody = await scene.add("Character", background);
	const stray = await scene.add("SetVariable", undefined);
	await author.send("DELETE", `/api/assets/${picture}`);
	assert.deepEqual(
		(await author.problems()).map((it) => [it.kind, it.isError, it.subject, it.graph]),
		[
			["missing-asset", true, background, scene.id],
			["incomplete", true, nobody, scene.id],
			["unreachable", false, stray, scene.id],
			["incomplete", false, stray, scene.id],
		],
	);
	await author.program.stop();
});

test("names that clash are problems, and the project still opens", async () => {
	const first = await Author.start();
	const { id } = await first.program.get<{ id: number }>("/api/project");
	await first.set(await first.send("POST", "/api/variables"), { Name: "Variable 2" });
	await first.set(await first.send("POST", "/api/variables"), { Name: "variable 2" });
	await first.send("POST", "/api/languages", { code: "ru", name: "Русский" });
	await first.set(id, { "SourceLanguage.Code": "ru" });
	await first.program.stop();

	const second = await Author.start(first.folder);
	assert.deepEqual(
		(await second.problems()).filter((it) => it.isError).map((it) => it.message),
		[
			"The translation into Русский needs a code that no other language has.",
			"Another variable is called variable 2 too.",
		],
	);
	await second.program.stop();
});

test("a change that makes no sense is refused, and changes nothing", async () => {
	const author = await Author.start();
	const { graph } = await author.program.get<{ graph: number }>("/api/project");
	const flag = await author.variable("Flag", "Bool");
	const [one, other] = [await author.scene("One"), await author.scene("Other")];
	const exit = await one.connect(one.entry, one.entry);
	const condition = (comparison: string, value: string) => ({ conditions: [{ variable: flag, comparison, value }] });
	const before = await author.novel();
	for (const [cause, path, body] of [
		[/cannot hold/, `graphs/${graph}/nodes`, { class: "NovelTextNode", x: 0, y: 0 }],
		[/cannot hold/, `graphs/${one.id}/nodes`, { class: "NovelStartSceneNode", x: 0, y: 0 }],
		[/cannot hold/, `graphs/${one.id}/nodes`, { class: "NovelEntryNode", x: 0, y: 0 }],
		[/cannot hold/, `graphs/${one.id}/nodes`, { class: "NovelNode", x: 0, y: 0 }],
		[/cannot hold/, `graphs/${one.id}/nodes`, { class: "Package", x: 0, y: 0 }],
		[/two numbers/, `graphs/${one.id}/nodes`, { class: "NovelTextNode", x: "NaN", y: 1e300 }],
		[/another graph/, `graphs/${one.id}/exits`, { from: one.entry, to: other.entry }],
		[/has no NovelNode/, `graphs/${one.id}/move`, { nodes: [{ id: one.entry, x: 1, y: 1 }, null] }],
		[/array called "ids"/, `graphs/${one.id}/delete`, {}],
		[/no number/, `exits/${exit}/conditions`, condition("Less", "true")],
		[/true or false/, `exits/${exit}/conditions`, condition("Equal", "7")],
		[/no comparison/, `exits/${exit}/conditions`, condition("Like", "true")],
		[/letters, digits/, "languages", { code: "../x" }],
	] as const) {
		await author.refused(400, cause, "POST", `/api/${path}`, body);
	}
	assert.equal(await author.novel(), before);
	await author.program.stop();
});

test("a stale tab is refused, and so is a request without the token", async () => {
	const first = await Author.start();
	const second = await Author.openTab(first.program, first.folder, "second");
	const old = await first.novel();
	const anna = await first.character("Anna");
	await second.refused(412, /another tab/, "PUT", "/api/novel", old);
	await second.refused(412, /another tab/, "POST", `/api/objects/${anna}/edit`, { path: "Name", value: "Bob" });
	await second.refused(412, /another tab/, "POST", "/api/history/undo");
	assert.equal((await first.program.request("POST", "/api/scenes", {})).status, 428);
	assert.equal((await first.program.request("GET", "/api/project", undefined, { Authorization: "" })).status, 401);
	assert.equal((await first.program.request("POST", "/api/readers", {}, { Authorization: "" })).status, 401);
	assert.match(await first.novel(), /Anna/);

	const reloaded = await Author.openTab(first.program, first.folder, "reloaded");
	await reloaded.refused(400, /^The novel that was sent:1:/, "PUT", "/api/novel", old.slice(0, 100));
	await reloaded.send("PUT", "/api/novel", old);
	assert.equal(await first.novel(), old);
	await first.refused(412, /another tab/, "POST", "/api/scenes");
	await first.program.stop();
});

test("uploads are limited, and nothing reaches outside the project", async () => {
	const outside = scratchFolder();
	writeFileSync(join(outside, "secret.png"), png);
	const author = await Author.start(join(outside, "story"));
	const assets = join(author.folder, "assets");
	for (const [status, cause, name, bytes] of [
		[404, /nothing at/, "..%2F..%2Fout.png", png],
		[400, /no slash/, "..%5Cout.png", png],
		[400, /no dot/, "..png", png],
		[400, /control/, "a%00.png", png],
		[400, /200 bytes/, `${"a".repeat(300)}.png`, png],
		[400, /types that can be used are png/, "page.svg", png],
		[400, /is no png picture/, "sound.png", ogg],
		[400, /is no png picture/, "empty.png", Buffer.alloc(0)],
	] as const) {
		await author.refused(status, cause, "PUT", `/api/assets/${name}`, bytes);
	}
	const tooLarge = { ...author.headers, "Content-Length": String(33 << 20) };
	assert.equal((await author.program.request("PUT", "/api/assets/big.png", png, tooLarge)).status, 413);
	await author.upload("Закат 1.png");
	await author.upload("a.png");
	await author.refused(409, /already/, "PUT", "/api/assets/A.png", png);

	symlinkSync(join(outside, "secret.png"), join(assets, "link.png"));
	symlinkSync(outside, join(assets, "folder"));
	mkdirSync(join(assets, "music"));
	writeFileSync(join(assets, "music/Tune.OGG"), ogg);
	const project = await author.program.get<{ assets: { id: number; path: string }[] }>("/api/project");
	assert.deepEqual(project.assets.map((it) => it.path).sort(), ["a.png", "music/Tune.OGG", "Закат 1.png"]);
	await author.refused(409, /already/, "PUT", "/api/assets/link.png", Buffer.concat([png, png]));
	assert.deepEqual(readFileSync(join(outside, "secret.png")), png);

	const tune = project.assets.find((it) => it.path.startsWith("music"))?.id ?? 0;
	symlinkSync(outside, join(author.folder, ".trash"));
	await author.refused(400, /\.trash: this is a link/, "DELETE", `/api/assets/${tune}`);
	symlinkSync(outside, join(author.folder, "exports"));
	await author.refused(400, /exports: this is a link/, "POST", "/api/export");
	rmSync(join(assets, "music"), { recursive: true });
	const elsewhere = scratchFolder();
	writeFileSync(join(elsewhere, "Tune.OGG"), ogg);
	symlinkSync(elsewhere, join(assets, "music"));
	await author.refused(400, /music: this is a link/, "GET", `/api/assets/${tune}`, "");
	await author.refused(400, /music: this is a link/, "DELETE", `/api/assets/${tune}`);

	rmSync(assets, { recursive: true });
	symlinkSync(outside, assets);
	await author.refused(400, /this is a link/, "PUT", "/api/assets/new.png", png);
	assert.deepEqual(readdirSync(outside).sort(), ["secret.png", "story"]);
	assert.ok(!existsSync(join(author.folder, "out.png")));
	await author.program.stop();
});
