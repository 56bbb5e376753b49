import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, Program, scratchFolder } from "@zconstruct/testing";

import { act, Author, run, sample, type View } from "./author";

const copySample = () => scratchFolder(sample);

test("a hosted game keeps its readers apart and within the limit, and has no route that edits", async () => {
	const host = await Program.start("novel_player", ["--serve", copySample(), "--max-readers", "2"]);
	assert.match(host.link, /^http:\/\/127\.0\.0\.1:\d+\/$/);
	const [one, two] = [
		await host.post<View>("/api/readers"),
		await host.post<View>("/api/readers", { language: "ru" }),
	];
	assert.equal((await host.request("POST", "/api/readers", {})).status, 503);
	assert.equal((await act(host, two, "click")).line?.text, "Останешься?");
	assert.equal((await act(host, one, "look")).line?.text, "Hello.");
	await host.request("DELETE", `/api/readers/${one.reader}`);
	assert.equal((await host.request("POST", `/api/readers/${one.reader}`, { action: "look" })).status, 410);
	await host.post("/api/readers");

	const pack = (await host.request<string>("GET", `/api/scenes/${one.scene ?? ""}/assets`)).body;
	assert.match(pack, /"path":"sea.png".*"path":"tune.ogg".*PNG picture.*OggS sound/s);
	assert.equal((await host.request("GET", "/api/scenes/../assets")).status, 404);
	assert.equal((await host.request("POST", "/api/readers", "", { "Content-Length": "300000" })).status, 413);
	for (const route of [
		"PUT /api/novel",
		"GET /api/novel",
		"PUT /api/assets/a.png",
		"PUT /api/slots/1",
		"GET /novel.json",
	]) {
		const [method = "", path = ""] = route.split(" ");
		assert.equal((await host.request(method, path)).status, 401, route);
	}
	await host.stop();
});

test("an idle reader expires and makes room", async () => {
	const parameters = [copySample(), "--serve", "127.0.0.1:0", "--max-readers", "1", "--idle-seconds", "0.05"];
	const host = await Program.start("novel_player", parameters);
	const first = await host.post<View>("/api/readers");
	await eventually(() => host.post("/api/readers"));
	assert.equal((await host.request("POST", `/api/readers/${first.reader}`, { action: "look" })).status, 410);
	await host.stop();
});

test("a hosted editor has the project's token, which outlasts a run and is private", async () => {
	const folder = copySample();
	const first = await Author.start(folder, "novel_editor", "--serve", "127.0.0.1");
	await first.program.stop();
	assert.equal(readFileSync(join(folder, ".token"), "utf8").trim(), first.program.token);
	assert.equal(statSync(join(folder, ".token")).mode & 0o077, 0);

	const second = await Author.start(folder, "novel_editor", "--serve", "0");
	assert.equal(second.program.token, first.program.token);
	assert.equal((await second.program.request("POST", "/api/scenes", {}, first.headers)).status, 412);
	assert.equal((await second.program.request("GET", "/api/novel", undefined, { Authorization: "" })).status, 401);
	await second.program.stop();
	assert.match((await run("novel_editor", folder, "--serve", "127.0.0.1:http")).output, /expected a port's number/);
});

test("a player's saved games outlast it, and hold only what the story has", async () => {
	process.env.XDG_DATA_HOME = scratchFolder();
	const start = () => Program.start("novel_player", [copySample(), "--no-browser"]);
	const first = await start();
	const { saved } = await act(first, await first.post<View>("/api/readers"), "click");
	assert.equal((await first.request("PUT", "/api/slots/3", { saved })).status, 200);
	assert.equal((await first.request("PUT", "/api/slots/10", { saved })).status, 400);
	assert.equal((await first.request("PUT", "/api/slots/3", { saved: "{}" })).status, 400);
	await first.stop();

	const second = await start();
	const { slots } = await second.get<{ slots: { slot: number; note: string; saved: string }[] }>("/api/slots");
	assert.deepEqual(
		slots.map((it) => [it.slot, it.note, it.saved]),
		[[3, "Stay?", saved]],
	);
	const padded = saved.replace(/"variables":\s*\{/, '$& "Unknown": "1",');
	assert.notEqual(padded, saved);
	assert.equal((await second.post<View>("/api/readers", { saved: padded })).saved, saved);
	await second.stop();
});

test("each program explains its command line, and what is wrong with one", async () => {
	const missing = join(scratchFolder(), "missing");
	for (const [code, expected, target, ...parameters] of [
		[0, /--transcript.*--set NAME=VALUE/s, "novel_player", "--help"],
		[0, /--serve.*export/s, "novel_editor", "--help"],
		[0, /--release/, "novel_editor", "export", "--help"],
		[2, /out is required/, "novel_editor", "export", missing],
		[2, /--set requires --transcript/, "novel_player", "--set", "A=1"],
		[2, /--sevre/, "novel_player", "--sevre"],
		[1, /name the project's folder/, "novel_editor"],
		[1, /novel\.json\/new: .*Not a directory/, "novel_editor", join(copySample(), "novel.json/new")],
		[1, /missing\/novel\.json/, "novel_player", missing],
	] as const) {
		const ended = await run(target, ...parameters);
		assert.equal(ended.code, code, ended.output);
		assert.match(ended.output, expected);
	}
});
