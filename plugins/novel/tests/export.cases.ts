import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, Program, scratchFolder, setting } from "@zconstruct/testing";

import { Author, readNovel, run, sample, sampleLines, type View } from "./author";

function playExport(folder: string, ...parameters: string[]): string[] {
	const options = { encoding: "utf8", cwd: "/", env: {} } as const;
	return execFileSync(join(folder, "novel-player"), ["--transcript", ...parameters], options)
		.split("\n")
		.slice(0, -1);
}

test("a release has only what a reader can come to, and keeps the priority of exits", async () => {
	const author = await Author.start();
	await author.set(await author.upload("used.png"), { Height: "0.5" });
	await author.upload("spare.png");
	await author.upload("stray.png");
	const anna = await author.character("Anna", { other: "spare.png", calm: "used.png" });
	await author.character("Secret person");
	const scene = await author.scene("Secret title");
	const shown = await scene.add("Character", scene.entry, { Character: anna, Sprite: "calm" });
	await scene.say(shown, "low", 50);
	await scene.say(shown, "high", -50);
	await scene.say(await scene.add("Background", undefined, { Picture: "stray.png" }), "Secret line");
	const cut = await author.scene("Cut");
	await cut.say(cut.entry, "Secret scene");
	const { graph } = await author.program.get<{ graph: number }>("/api/project");
	await author.send("POST", `/api/graphs/${graph}/delete`, { ids: [(await author.graph(graph)).exits[1]?.id] });
	await author.send("POST", "/api/export", { release: true });
	assert.equal((await author.program.request("GET", "/api/export/release")).status, 200);
	await author.program.stop();

	const out = join(scratchFolder(), "game");
	assert.equal((await run("novel_editor", "export", author.folder, out)).code, 0);
	assert.match(readNovel(out), /Secret line/);
	assert.equal((await run("novel_editor", "export", "--release", author.folder, `${out}/`)).code, 0);
	assert.doesNotMatch(readNovel(out), /Secret|Position|spare|stray/);
	assert.match(readNovel(out), /"Height": 0.5/);
	assert.deepEqual(readdirSync(join(out, "assets")), ["used.png"]);
	assert.doesNotMatch(readdirSync(join(out, "runtime")).join(), /Editor|Details/);
	assert.match((await run("novel_editor", out, "--no-browser")).output, /this is a release/);

	writeFileSync(join(out, "notes.txt"), "mine");
	for (const taken of [out, author.folder, join(author.folder, "assets/game")]) {
		assert.match((await run("novel_editor", "export", author.folder, taken)).output, /no export wrote|among the/);
	}
	const moved = `${out}: a copy`;
	renameSync(out, moved);
	assert.deepEqual(playExport(moved), ["high"]);

	const player = await Program.start("novel_player", [moved, "--no-browser"]);
	assert.equal((await player.post<View>("/api/readers")).actors[0]?.height, 0.5);
	await player.stop();
});

test("an exported game is served with no library of the machine's, from any folder", async (context) => {
	const [project, out] = [join(scratchFolder(), "Мой закат"), join(scratchFolder(), "для друга", "my $game")];
	cpSync(scratchFolder(sample), project, { recursive: true });
	mkdirSync(join(out, ".export.part/left by a killed export"), { recursive: true });
	assert.equal((await run("novel_editor", "export", project, out)).code, 0);
	assert.deepEqual(playExport(out), sampleLines);
	assert.match(readFileSync(join(out, "runtime/licences.txt"), "utf8"), /LGPL.*The ZConstruct contributors/s);

	const env = { LANG: "ru_RU.UTF-8" };
	const host = spawn(join(out, "novel-player"), ["--serve", "localhost"], { cwd: "/", env });
	context.after(() => host.kill("SIGKILL"));
	let output = "";
	host.stdout.on("data", (text: Buffer) => (output += text.toString()));
	const link = await eventually(() => /http\S+(?=\n)/.exec(output)?.[0] ?? assert.fail(output));
	const view = (await (await fetch(`${link}api/readers`, { method: "POST", body: "{}" })).json()) as View;
	assert.equal(view.line?.text, "Hello.");
	const libraries: string[] = readFileSync(`/proc/${host.pid ?? 0}/maps`, "utf8").match(/\/.*\.so.*/g) ?? [];
	assert.deepEqual(
		libraries.filter((it) => !it.startsWith(out)),
		[],
	);
	assert.ok(libraries.includes(join(out, "runtime/libc.so.6")));
	host.kill();
	assert.deepEqual(await once(host, "close"), [0, null]);
	assert.deepEqual(readdirSync(out).sort(), ["assets", "novel-player", "novel.json", "runtime"]);
});

test("a scene too large to send holds back a release", async () => {
	const author = await Author.start(scratchFolder(sample));
	truncateSync(join(author.folder, "assets/tune.ogg"), 257 << 20);
	const cause = /Beach: its assets come to more than 256 MiB/;
	await author.refused(400, cause, "POST", "/api/export", { release: true });
	await author.refused(500, cause, "GET", `/api/scenes/${(await author.play()).scene ?? ""}/assets`, "");
	await author.program.stop();
});

test("an export to a place that cannot be written names it", async () => {
	const folder = scratchFolder(sample);
	for (const out of ["novel.json", "novel.json/game"]) {
		const { code, output } = await run("novel_editor", "export", folder, join(folder, out));
		assert.equal(code, 1);
		assert.match(output, /novel\.json(\/game: cannot write there|: this holds something)/);
	}
	assert.deepEqual(readdirSync(folder).sort(), ["assets", "novel.json"]);
});

test("one UCLASS makes a node type that is listed, edited, translated, saved and exported", async () => {
	const author = await Author.start(scratchFolder(), "doubling_editor");
	const { nodeTypes } = await author.program.get<{ nodeTypes: { label: string }[] }>("/api/project");
	assert.deepEqual(
		nodeTypes.find((it) => it.label === "Double"),
		{
			class: "DoubleNode",
			label: "Double",
			tooltip: "Doubles a number, with a remark and a sound.",
			inProject: false,
		},
	);
	await author.upload("ding.ogg");
	const coins = await author.variable("Coins", "Int", "21");
	const scene = await author.scene("Bank");
	await scene.add("DoubleNode", scene.entry, { Variable: coins, Remark: "Twice as many!", Jingle: "ding.ogg" });
	const view = await author.play();
	assert.deepEqual([view.variables?.[0]?.value, view.sounds[0]?.path], ["42", "ding.ogg"]);
	assert.match(JSON.stringify(await author.program.get("/api/texts")), /Twice as many!/);
	await author.program.stop();

	const out = scratchFolder();
	assert.equal((await run("doubling_editor", "export", "--release", author.folder, out)).code, 0);
	assert.deepEqual([playExport(out), readdirSync(join(out, "assets"))], [["Twice as many!"], ["ding.ogg"]]);

	const mixed = scratchFolder();
	cpSync(setting("PROGRAM_doubling_editor"), join(mixed, "novel-editor"));
	cpSync(setting("PROGRAM_novel_player"), join(mixed, "novel-player"));
	const refusal = spawnSync(join(mixed, "novel-editor"), ["export", author.folder, out], { encoding: "utf8" });
	assert.match(refusal.stderr, /DoubleNode.*needs a player beside the editor, with the same node types/s);
	assert.match(readNovel(out), /"bIsRelease": true/);
});
