import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { eventually, Program, scratchFolder, setting } from "@zconstruct/testing";

import { act, Author, readNovel, run, sample, sampleLines, transcript, type View } from "./author";

test("a project and a saved game of format 1 open whole", async () => {
	const folder = scratchFolder(sample);
	assert.deepEqual(await transcript(folder), sampleLines);
	const author = await Author.start(folder);
	assert.deepEqual(JSON.parse(await author.novel()), JSON.parse(readNovel(folder)));

	const saved = readFileSync(join(setting("SOURCE_ROOT"), "tests/formats/novel-save-v1.json"), "utf8");
	const view = await author.program.post<View>("/api/readers", { saved, language: "ru" });
	assert.deepEqual(
		[
			view.line?.text,
			view.choices,
			view.background?.path,
			view.actors[0]?.height,
			view.music?.volume,
			view.variables,
		],
		["Останешься?", ["Yes", "No"], "sea.png", 0.5, 0.25, [{ name: "Trust", value: "3" }]],
	);
	assert.equal((await act(author.program, view, "choose", { choice: 0 })).line?.text, "Good.");
	for (const [cause, damaged] of [
		[/damaged: .*\d/, saved.slice(0, 80)],
		[/damaged/, ""],
		[/format 2, from a newer player/, saved.replace('"formatVersion": 1', '"formatVersion": 2')],
		[/another story/, saved.replace(/"story": "./, '"story": "0')],
		[/no longer in it/, saved.replace(/"Choice\d+"/, '"Choice0"')],
	] as const) {
		await author.refused(400, cause, "POST", "/api/readers", { saved: damaged });
	}
	await author.program.stop();
});

test("a project reads alike however an editor has saved it", async () => {
	const folder = scratchFolder(sample);
	const text = `\uFEFF${readNovel(folder).replaceAll("\n", "\r\n")}`;
	for (const encoding of ["utf8", "utf16le"] as const) {
		writeFileSync(join(folder, "novel.json"), text, encoding);
		assert.deepEqual(await transcript(folder), sampleLines);
	}
});

test("a damaged project is named, with the place, and left as it is", async () => {
	const folder = scratchFolder(sample);
	const good = readNovel(folder);
	for (const [cause, damaged] of [
		[/novel\.json:\d+:\d+: /, good.slice(0, 500)],
		[/novel\.json/, ""],
		[/novel\.json:\d+:\d+: .*Did you mean 'Speaker'/, good.replace('"Speaker"', '"Speakr"')],
		[/novel\.json:\d+:\d+: .*NovelDanceNode/, good.replace("NovelSoundNode", "NovelDanceNode")],
		[
			/format 2, and this program reads up to 1/,
			good.replace('"FormatVersion": 1', '"FormatVersion": 2, "New": 1'),
		],
		[/novel\.json: Novel\.Graph1\.Entry2\.\w+: its Target/, good.replace(/"Target": "[^"]+"/, '"Target": null')],
		[/Novel\.Graph1: it has 0 entry nodes/, good.replace("NovelEntryNode", "NovelStartSceneNode")],
		[/Novel\.Graph1: Nodes\[0\] must be/, good.replace('"Nodes": [', '"Nodes": [null, ')],
		[/Speaker is \w+, which no list holds/, good.replace(/"Characters": \[[^\]]+\]/, '"Characters": []')],
		[/Novel\.Stray: no list holds it/, good.replace('"$objects": {', '$& "Stray": {"$class": "NovelCharacter"},')],
		[/it must be one of the novel's own/, good.replace(/"Scene": "[^"]+"/, '"Scene": {"$class": "NovelScene"}')],
		[/Type/, good.replace('"Type": "Int"', '"Type": "7"')],
		[/LastNumber must be/, good.replace(/"LastNumber": \d+/, '"LastNumber": 2147483647')],
		[/Novel: SourceLanguage.Texts has nothing for its key "lost"/, good.replace(/"Key": "\w+"/, '"Key": "lost"')],
	] as const) {
		writeFileSync(join(folder, "novel.json"), damaged);
		const { code, output } = await run("novel_editor", folder, "--no-browser");
		assert.equal(code, 1, output);
		assert.match(output, cause);
		assert.equal(readNovel(folder), damaged);
	}
	writeFileSync(join(folder, "novel.json"), good);
	writeFileSync(
		join(folder, "assets/tune.ogg.json"),
		'{"objects": {"a": {"$class": "NovelSound", "Volume": "loud"}}}',
	);
	assert.match((await run("novel_editor", folder, "--no-browser")).output, /tune\.ogg\.json:1:\d+: .*Volume/);
});

test("a wrapper keeps how to use its asset, and a new project finds it", async () => {
	const author = await Author.start();
	await author.set(await author.upload("anna.png"), { "Pivot.X": "0.25", Height: "0.75" });
	await author.program.stop();
	assert.match(readFileSync(join(author.folder, "assets/anna.png.json"), "utf8"), /"Path": "anna.png"/);
	assert.doesNotMatch(readNovel(author.folder), /0\.75/);

	const folder = scratchFolder(sample);
	cpSync(join(author.folder, "assets"), join(folder, "assets"), { recursive: true });
	writeFileSync(join(folder, "assets/tune.ogg.json"), '{"objects": {"A": {"$class": "NovelSound", "Volume": 0.4}}}');
	const player = await Program.start("novel_player", [folder, "--no-browser"]);
	const { actors, music } = await player.post<View>("/api/readers");
	assert.deepEqual([actors[0]?.pivot, actors[0]?.height, music?.volume], [[0.25, 1], 0.75, 0.4]);
	await player.stop();
});

test("a project's own files are never read or written through a link", async () => {
	const theirs = join(scratchFolder(sample), "novel.json");
	for (const name of ["novel.json", ".token", "assets/tune.ogg.json"]) {
		const folder = scratchFolder(sample);
		rmSync(join(folder, name), { force: true });
		symlinkSync(theirs, join(folder, name));
		assert.match((await run("novel_editor", folder, "--serve")).output, /: this is a link/, name);
	}

	const author = await Author.start();
	rmSync(join(author.folder, "novel.json"));
	symlinkSync(theirs, join(author.folder, "novel.json"));
	await author.scene("Beach");
	await eventually(async () =>
		assert.match(JSON.stringify(await author.program.get("/api/status")), /not saved.*link/),
	);
	await author.program.stop("SIGKILL");
	assert.deepEqual(await transcript(dirname(theirs)), sampleLines);
});

test("changes are saved by themselves, and another program's are kept", async () => {
	const author = await Author.start();
	assert.match((await run("novel_editor", author.folder, "--no-browser")).output, /another editor has this project/);
	const status = () => author.program.get<{ saving: string; notice: string }>("/api/status");
	const file = join(author.folder, "novel.json");
	rmSync(file);
	mkdirSync(file);
	const scene = await author.scene("Beach");
	await eventually(async () => assert.match((await status()).notice, /not saved.*novel\.json/));

	rmSync(file, { recursive: true });
	writeFileSync(file, "theirs");
	await scene.say(scene.entry, "Kept");
	await eventually(async () => assert.equal((await status()).saving, "saved"));
	assert.match((await status()).notice, /kept as .*novel\.outside1\.json/);
	await author.program.stop("SIGKILL");
	assert.deepEqual(await transcript(author.folder), ["Kept"]);
	assert.equal(readFileSync(join(author.folder, "novel.outside1.json"), "utf8"), "theirs");
});
