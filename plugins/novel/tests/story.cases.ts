import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { setting } from "@zconstruct/testing";

import { act, Author, type Condition, run, Scene, transcript } from "./author";

test("the sample's variable decides who speaks, in either language", async () => {
	const sunset = join(setting("SOURCE_ROOT"), "plugins/novel/samples/sunset");
	assert.deepEqual((await transcript(sunset)).slice(0, 2), ["Anna: Egor, come out!", "Egor: Here I am."]);
	const ranAway = await transcript(sunset, "--set", "egorranaway=True");
	assert.deepEqual(ranAway.slice(0, 2), ["Anna: Egor, come out!", "Anna: He has gone."]);
	assert.match((await transcript(sunset, "--language", "ru"))[0] ?? "", /^Анна: Егор/);
	for (const [option, value, cause] of [
		["--set", "EgorRan=true", /no such variable. The story has EgorRanAway/],
		["--set", "EgorRanAway=maybe", /EgorRanAway holds true or false, and "maybe"/],
		["--set", "EgorRanAway", /expected Name=Value/],
		["--language", "fr", /has only en, ru/],
	] as const) {
		const { code, output } = await run("novel_player", sunset, "--transcript", option, value);
		assert.equal(code, 1);
		assert.match(output, cause);
	}
});

test("a chain of instant exits makes one view, and each scene starts with an empty stage", async () => {
	const author = await Author.start();
	for (const name of ["sea.png", "calm.png", "sad.png", "bell.ogg"]) {
		await author.upload(name);
	}
	await author.set(await author.upload("tune.ogg"), { Volume: "0.25" });
	const anna = await author.character("Anna", { calm: "calm.png", sad: "sad.png" });
	const beach = await author.scene("Beach");
	let last = await beach.add("Background", beach.entry, { Picture: "sea.png" });
	last = await beach.add("Sound", last, { Sound: "tune.ogg", bIsMusic: true });
	last = await beach.add("Sound", last, { Sound: "bell.ogg" });
	last = await beach.add("Character", last, { Character: anna, Place: "0.25" });
	last = await beach.add("Text", last, { Speaker: anna, Line: "One" });
	last = await beach.add("Character", last, { Character: anna, Action: "ChangeSprite", Sprite: "sad" });
	const two = await beach.say(last, "Two");
	await beach.say(await beach.add("Character", two, { Character: anna, Action: "Hide" }), "Three");
	const home = await author.scene("Home");
	await home.say(home.entry, "Four");
	assert.deepEqual(await author.problems(), []);

	const seen = [];
	for (let view = await author.play(); view.status !== "ended"; view = await act(author.program, view, "click")) {
		const actors = view.actors.map((it) => `${it.path} at ${it.x}`);
		seen.push([view.line?.text, view.background?.path, view.music?.volume, view.sounds.length, ...actors]);
	}
	assert.deepEqual(seen, [
		["One", "sea.png", 0.25, 1, "calm.png at 0.25"],
		["Two", "sea.png", 0.25, 0, "sad.png at 0.25"],
		["Three", "sea.png", 0.25, 0],
		["Four", undefined, undefined, 0],
	]);

	const midway = await author.play(two);
	assert.deepEqual([midway.node, midway.background?.path, midway.actors[0]?.path], [two, "sea.png", "sad.png"]);
	await author.set(two, { Line: "Deux" });
	assert.equal((await act(author.program, midway, "look")).line?.text, "Deux");
	await author.send("POST", `/api/graphs/${beach.id}/delete`, { ids: [two] });
	assert.match((await act(author.program, midway, "click")).error ?? "", /no longer in it/);
	await author.program.stop();
});

test("the highest target wins, and the author is warned only if two exits can hold at once", async () => {
	const author = await Author.start();
	const n = await author.variable("N", "Int", "5");
	const f = await author.variable("F", "Float", "0.5");
	const s = await author.variable("S", "String", "a");
	const b = await author.variable("B", "Bool");
	const scene = await author.scene("Fork");
	const [low, high] = [await scene.say(undefined, "low", 100), await scene.say(undefined, "high", -100)];
	const cases: [low: Condition[], high: Condition[], ambiguous: boolean, winner?: string][] = [
		[[], [], true, "high"],
		[[], [[b, "Equal", "true"]], true, "low"],
		[[[b, "Equal", "false"]], [[b, "NotEqual", "false"]], false, "low"],
		[[[n, "Greater", "4"]], [[n, "Less", "5"]], false, "low"],
		[[[n, "Greater", "4"]], [[n, "LessOrEqual", "5"]], true, "high"],
		[[[f, "Greater", "4"]], [[f, "Less", "5"]], true, "high"],
		[[[f, "GreaterOrEqual", "0.50"]], [[f, "Less", ".5"]], false, "low"],
		[[[s, "Equal", "a"]], [[s, "Equal", "A"]], false, "low"],
		[[[s, "NotEqual", "a"]], [[s, "NotEqual", "b"]], true, "high"],
		[[[n, "Equal", "1"]], [[b, "Equal", "true"]], true],
		[[[n, "Equal", "5"]], [[n, "Equal", "6"]], false, "low"],
		[[[n, "Equal", "05"]], [[n, "Equal", "5"]], true, "high"],
		[[[n, "Equal", "5"]], [[n, "Greater", "1"]], true, "high"],
	];
	for (const [index, [toLow, toHigh, ambiguous, winner]] of cases.entries()) {
		const ids = [
			await scene.connect(scene.entry, low, {}, ...toLow),
			await scene.connect(scene.entry, high, {}, ...toHigh),
		];
		const problems = (await author.problems()).map((it) => [it.kind, it.subject, it.graph]);
		assert.deepEqual(problems, ambiguous ? [["ambiguous-exits", scene.entry, scene.id]] : [], `case ${index}`);
		assert.equal((await author.play()).line?.text, winner, `case ${index}`);
		await author.send("POST", `/api/graphs/${scene.id}/delete`, { ids });
	}
	await author.program.stop();
});

test("a counted loop ends, and a choice offers only the exits that hold", async () => {
	const author = await Author.start();
	const n = await author.variable("N", "Int");
	const f = await author.variable("F", "Float", "0.1");
	const scene = await author.scene("Count");
	const sum = await scene.add("SetVariable", scene.entry, { Variable: f, Operation: "Add", Value: "0.2" });
	const add = await scene.add("SetVariable", sum, { Variable: n, Operation: "Add", Value: "1" });
	const choice = await scene.add("Choice", undefined, { Question: "Which?" });
	await scene.connect(add, add, {}, [n, "Less", "500"]);
	await scene.connect(add, choice, {}, [n, "GreaterOrEqual", "500"]);
	await scene.connect(choice, await scene.say(undefined, "second", 2), { Label: "B" });
	await scene.connect(choice, await scene.say(undefined, "first", 1), { Label: "A" }, [f, "Equal", "0.3"]);
	await scene.connect(choice, await scene.say(undefined, "never"), { Label: "C" }, [n, "Equal", "0"]);

	const view = await author.play();
	assert.deepEqual([view.status, view.line?.text, view.choices], ["choice", "Which?", ["A", "B"]]);
	assert.deepEqual(
		view.variables?.map((it) => it.value),
		["500", "0.3"],
	);
	for (const wrong of [{ action: "click" }, { action: "choose", choice: 2 }, { action: "choose" }, {}]) {
		await author.refused(400, /The action is/, "POST", `/api/readers/${view.reader}`, wrong);
	}
	assert.equal((await act(author.program, view, "choose", { choice: 1 })).line?.text, "second");
	await author.program.stop();
	assert.deepEqual(await transcript(author.folder), ["Which?", "> A", "first"]);
});

test("when a scene ends the project graph picks the next, and with none the game ends", async () => {
	const author = await Author.start();
	const [won, open] = [await author.variable("Won", "Bool"), await author.variable("Open", "Bool", "true")];
	const [fight, feast] = [await author.scene("Fight"), await author.scene("Feast")];
	const set = await fight.add("SetVariable", undefined, { Variable: won, Value: "true" });
	await fight.connect(await fight.say(fight.entry, "Fight"), set, {}, [open, "Equal", "true"]);
	await author.send("PUT", "/api/assets/fire.webm", Buffer.from("1a45dfa3", "hex"));
	const line = await feast.say(await feast.add("Background", feast.entry, { Picture: "fire.webm" }), "Feast");
	assert.deepEqual((await author.play(line)).background, { path: "fire.webm", kind: "video" });

	const { graph } = await author.program.get<{ graph: number }>("/api/project");
	const { id, from, to } = (await author.graph(graph)).exits[1] ?? assert.fail();
	await author.send("POST", `/api/graphs/${graph}/delete`, { ids: [id] });
	await new Scene(author, graph, from).connect(from, to, {}, [won, "Equal", "true"]);
	await author.program.stop();
	assert.deepEqual(await transcript(author.folder), ["Fight", "Feast"]);
	assert.deepEqual(await transcript(author.folder, "--set", "Open=false"), ["Fight"]);
	assert.deepEqual(await transcript(author.folder, "--set", "Open=false", "--set", "Won=true"), ["Fight", "Feast"]);
});

test("a loop that never ends is reported, not hung on", async () => {
	const author = await Author.start();
	const scene = await author.scene("Round");
	const again = await scene.say(scene.entry, "Again");
	const exit = await scene.connect(again, again, { bWaitsForClick: false });
	assert.deepEqual(
		(await author.problems()).map((it) => [it.kind, it.isError, it.subject]),
		[["endless-loop", true, again]],
	);
	assert.match((await author.play()).error ?? "", /^Round › Text \(Again\): the story goes round/);
	await author.refused(400, /Mend these.*\nRound › Text \(Again\): error/, "POST", "/api/export", { release: true });

	await author.set(exit, { bWaitsForClick: true });
	assert.deepEqual(await author.problems(), []);
	await author.program.stop();
	const { code, output } = await run("novel_player", author.folder, "--transcript");
	assert.equal(code, 1);
	assert.match(output, /with the first choices, the story never ends/);
});
