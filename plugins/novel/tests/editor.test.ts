// The editor's page, in Chromium, as a writer uses it.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";

import { closeBrowser, eventually, openPage, Program, scratchFolder, screenshot, setting } from "@zconstruct/testing";
import type { Page } from "playwright-core";

import { Author, readNovel, type Scene, transcript } from "./author";

let page: Page;
const programs: Program[] = [];
const field = (label: string) => page.getByLabel(label, { exact: true }).and(page.locator(":not(.react-flow__node)"));
const button = (name: string) => page.getByRole("button", { name, exact: true });
const click = (name: string) => button(name).click();
const see = (text: string | RegExp) => page.getByText(text).first().waitFor();
const node = (name: string) => page.locator(".react-flow__node").and(page.getByLabel(name, { exact: true }));
const isSelected = (name: string) => node(name).and(page.locator(".selected")).waitFor();
const isPlaying = (name: string) => node(name).locator("[aria-current=step]").waitFor();
const hasKeyboard = (label: string) => field(label).and(page.locator(":focus")).waitFor();
const shows = (label: string, value: string) =>
	eventually(async () => assert.equal(await field(label).inputValue(), value));
const reads = (hasText: string) =>
	page.locator(".novel-game[data-typing=false][aria-busy=false] .novel-line", { hasText }).waitFor();

async function enter(label: string, text: string): Promise<void> {
	await field(label).fill(text);
	await field(label).blur();
	await field(label).and(page.locator("[data-untouched]")).waitFor();
}

async function choose(label: string, option: string): Promise<void> {
	await field(label).selectOption({ label: option });
	await eventually(async () => assert.equal(await field(label).locator(":checked").textContent(), option));
}

async function pick(label: string, option: string): Promise<void> {
	await field(label).click();
	await page.getByRole("option").getByText(option, { exact: true }).click();
	await field(label).getByText(option).waitFor();
}

/** Adds a node after the selected one, and waits for its form. */
async function add(type: string): Promise<void> {
	const before = await page.evaluate(() => document.querySelector<HTMLElement>(".selected")?.dataset.id);
	await field("Add a node").getByRole("button", { name: type, exact: true }).click();
	await page.locator(`.react-flow__node.selected:not([data-id="${before ?? ""}"])`).waitFor();
	await page.locator(".side .field :focus").waitFor();
}

async function say(line: string): Promise<void> {
	await add("Text");
	await enter("Line", line);
}

async function find(words: string, label = "Find"): Promise<void> {
	await field(label).fill(words);
	await page.keyboard.press("Enter");
}

/** Writes a scene through the API, and opens it in the page. */
async function openScene(write: (scene: Scene, author: Author) => Promise<unknown>, target?: string): Promise<Author> {
	const author = await Author.start(undefined, target);
	programs.push(author.program);
	await write(await author.scene("Yard"), author);
	page = await openPage(author.program.link);
	await click("Yard");
	await node("Start").waitFor();
	await see("How to write it");
	return author;
}

/** An editor saves as it ends. */
async function close(): Promise<void> {
	await page.close();
	await Promise.all(programs.splice(0).map((it) => it.stop()));
}

async function prepareCast(): Promise<void> {
	await click("Assets");
	const files = ["anna-calling.webp", "egor-shy.webp", "river.webp", "yard.webp", "bell.mp3"];
	const samples = join(setting("SOURCE_ROOT"), "plugins/novel/samples/sunset/assets");
	await page.locator("input[type=file]").setInputFiles(files.map((it) => join(samples, it)));
	await enter("Volume", "0.25");
	await page.getByRole("button", { name: "anna-calling.webp" }).click();
	await enter("Pivot X", "0.4");
	await screenshot(page, "assets");

	await click("Characters");
	await click("New character");
	await enter("Name", "Anna");
	await field("Colour").fill("#ff9f6b");
	await shows("Colour G", "159");
	await click("Add to Sprites");
	await enter("Sprites 0 Name", "calling");
	await choose("Sprites 0 Picture", "anna-calling.webp");
	await screenshot(page, "characters");

	await click("Variables");
	await click("New variable");
	await see("Variable 1");
	await enter("Name", "Waited");
	await screenshot(page, "variables");
}

async function writeScenes(): Promise<void> {
	await click("Story");
	await click("Write the first scene");
	await enter("Title", "Yard");
	await add("Background");
	await choose("Picture", "yard.webp");
	await add("Sound");
	await choose("Sound", "bell.mp3");
	await add("Character");
	await pick("Character", "Anna");
	await say("Egor, come out!");
	await pick("Speaker", "Anna");
	await add("Choice");
	await add("Set variable");
	await pick("Variable", "Waited");
	await choose("Value", "true");
	await enter("Label", "Wait");
	await click("From Choice");
	await say("She goes home.");
	await enter("Label", "Leave");
	await screenshot(page, "scene");
	await click("Play");
	await reads("Egor, come out!");
	await isPlaying("Text: Anna: Egor, come out!");
	await node("Text: Anna: Egor, come out!").click();
	await shows("Line", "Egor, come out!");
	await screenshot(page, "playing");
	await click("Stop");

	await click("New scene");
	await shows("Title", "Scene 2");
	await enter("Title", "River");
	await add("Background");
	await choose("Picture", "river.webp");
	for (const [line, value] of [
		["Here I am.", "true"],
		["He has gone.", "false"],
	] as const) {
		await node("Background: river.webp").click();
		await say(line);
		await button("at once").last().click();
		await button(`To Text: ${line}`).waitFor();
		await click("Add a condition");
		await choose("Value", value);
	}
	await screenshot(page, "condition");
}

async function translate(): Promise<void> {
	await click("Translations");
	await click("New language");
	await field("Language").selectOption("ru");
	await click("Add");
	await enter("Here I am. in Русский", "Я здесь.");
	await screenshot(page, "translations");
}

async function playRelease(link: string, answer: string, lines: string[]): Promise<void> {
	page = await openPage(link);
	const requests: string[] = [];
	page.on("request", (it) => it.url().includes("assets") && requests.push(it.url()));
	await click("Start");
	await reads("Egor, come out!");
	assert.equal(await page.locator(".novel-speaker").evaluate((it) => it.style.color), "rgb(255, 159, 107)");
	assert.match(await page.getByAltText("Anna").evaluate((it) => it.style.translate), /^-40%/);
	assert.ok(await page.locator(".novel-background").evaluate((it: HTMLImageElement) => it.naturalWidth > 0));
	assert.equal(await page.locator(".novel-notice").count(), 0);
	assert.equal(requests.length, 1);
	await page.keyboard.press("Space");
	await click(answer);
	for (const line of lines) {
		await reads(line);
		await page.keyboard.press("Space");
	}
	await page.locator(".novel-game[data-status=ended]").waitFor();
	assert.equal(requests.length, 2);
	assert.notEqual(requests[0], requests[1]);
	await page.close();
}

afterEach(close);
after(closeBrowser);

test("a story made in the page alone is exported, and both branches play to the end", async () => {
	const folder = join(scratchFolder(), "Sunset");
	const editor = await Program.start("novel_editor", [folder, "--no-browser"]);
	programs.push(editor);
	page = await openPage(editor.link);
	await see("Your story starts here");
	await screenshot(page, "welcome");
	await prepareCast();
	await writeScenes();
	await translate();
	await click("Export…");
	await click("Export");
	const game = await page.locator("dialog output").innerText();
	await screenshot(page, "export");
	await close();

	assert.match(readFileSync(join(folder, "assets/bell.mp3.json"), "utf8"), /"Volume": 0.25/);
	assert.ok(existsSync(join(game, "assets/bell.mp3")) && !existsSync(join(game, "assets/egor-shy.webp")));
	assert.equal((await transcript(game, "--language", "ru")).at(-1), "Я здесь.");
	process.env.PROGRAM_exported = join(game, "novel-player");
	const player = await Program.start("exported", ["--no-browser"]);
	programs.push(player);
	await playRelease(player.link, "Wait", ["Here I am."]);
	await playRelease(player.link, "Leave", ["She goes home.", "He has gone."]);
});

test("the keyboard alone writes, connects, deletes, undoes and redoes", async () => {
	const { folder } = await openScene((scene) => scene.say(scene.entry, "One"));
	await find("one");
	await hasKeyboard("Line");
	await page.keyboard.press("Control+Enter");
	await isSelected("Text");
	await hasKeyboard("Line");
	await page.keyboard.type("Two");

	// It is saved although the field has not been left.
	await eventually(() => assert.match(readNovel(folder), /"Two"/));
	await find("one", "Connect to");
	await hasKeyboard("Waits for Click");
	await node("Text: Two").press("Enter");
	await hasKeyboard("Line");
	await page.keyboard.type("!");
	await page.keyboard.press("Escape");
	await node("Text: Two!").and(page.locator(":focus")).waitFor();
	await page.keyboard.press("ArrowDown");
	await page.getByTitle("Move (Ctrl+Z)").waitFor();
	await page.keyboard.press("Delete");
	await node("Text: Two!").waitFor({ state: "detached" });
	await page.keyboard.press("Control+z");
	await field("Exit from Text: Two! to Text: One").waitFor({ state: "attached" });
	await page.keyboard.press("Control+y");
	await node("Text: Two!").waitFor({ state: "detached" });
	await close();
	assert.deepEqual(await transcript(folder), ["One"]);
});

test("the mouse connects, moves and inserts nodes, and a move is one step to undo", async () => {
	const { folder } = await openScene(() => Promise.resolve());
	await say("First");
	await page.locator(".react-flow__pane").click({ position: { x: 400, y: 20 } });
	await say("Last");
	await node("Text: First").locator(".source").dragTo(node("Text: Last"));
	await page.getByRole("heading", { name: "Exit", exact: true }).waitFor();
	await node("Text: First").click();
	await say("Between");
	const top = async () => (await node("Text: Between").boundingBox())?.y ?? NaN;
	const before = await top();
	await node("Text: Between").hover();
	await page.mouse.down();
	await page.mouse.move(500, before + 200, { steps: 4 });
	await page.mouse.up();
	await page.getByTitle("Move (Ctrl+Z)").waitFor();
	assert.ok((await top()) > before + 50);
	await click("Undo");
	await eventually(async () => assert.equal(await top(), before));
	await close();
	assert.deepEqual(await transcript(folder), ["First", "Between", "Last"]);
});

test("a problem leads to its node, in another scene and out of view, and holds back only a release", async () => {
	await openScene(async (_, author) => {
		const cellar = await author.scene("Cellar");
		await cellar.add("Character", cellar.entry, {}, 5000);
		await cellar.say(undefined, "Lost", -5000);
	});
	await click("Problems 2");
	await page.getByRole("button", { name: "No way leads here" }).click();
	await shows("Line", "Lost");
	await isSelected("Text: Lost");
	await eventually(async () => {
		const { y = NaN } = (await node("Text: Lost").boundingBox()) ?? {};
		assert.ok(y > 0 && y < 600);
	});
	await screenshot(page, "problems");

	await click("Export…");
	assert.ok(await button("Export").isDisabled());
	assert.match(await page.locator("dialog").innerText(), /leaves these out:.*Lost/s);
	await screenshot(page, "export-errors");
	await page.getByRole("radio", { name: "Draft" }).check();
	await click("Export");
	assert.match(readNovel(await page.locator("dialog output").innerText()), /"Lost"/);
});

test("playing from a node highlights each node in turn, into the next scene, and shows edits", async () => {
	await openScene(async (scene, author) => {
		await scene.say(await scene.say(scene.entry, "One", 150), "Two", 300);
		const next = await author.scene("Cellar");
		await next.say(next.entry, "Three", 150);
	});
	await node("Text: Two").click();
	await click("Play from here");
	await isPlaying("Text: Two");
	await enter("Line", "Second");
	await reads("Second");
	await page.locator(".novel-play").click();
	await isPlaying("Text: Three");
	await click("Stop");
	await page.locator("[aria-current=step]").waitFor({ state: "detached" });
});

test("a stale tab says why it cannot save, and works again once reloaded", async () => {
	let line = 0;
	const author = await openScene(async (scene) => (line = await scene.say(scene.entry, "Old", 150)));
	await node("Text: Old").click();
	await author.set(line, { Line: "Newer" });
	await see("changed in another tab");
	await see("Not saving");
	await field("Line").fill("Stale");
	await field("Selection").getByRole("alert").getByText("another tab").waitFor();
	await screenshot(page, "stale");
	assert.doesNotMatch(await author.novel(), /Stale/);
	await click("Reload");
	await click("Yard");
	await node("Text: Newer").click();
	await enter("Line", "Newest");
	await eventually(() => assert.match(readNovel(author.folder), /"Newest"/));
	await page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
	await author.program.stop();
	await see("Start the editor again");
});

test("markup in an author's text stays text", async () => {
	const markup = "<u>a</u> &amp; <img src=x>";
	await openScene(async (scene, author) => {
		const Speaker = await author.character(markup);
		await author.variable(markup, "String", markup);
		await scene.add("Text", scene.entry, { Speaker, Line: markup }, 150);
		await scene.say(undefined, markup, 300);
		await author.scene(markup);
	});
	await click("Play");
	await reads(markup);
	await click("Problems 1");
	for (const tab of ["Story", "Characters", "Variables", "Translations"]) {
		await click(tab);
		await page.locator(".work").getByText(markup).first().waitFor();
		assert.equal(await page.locator("u, img[src=x]").count(), 0);
	}
});

test("a missing translation stays in the table until it has been typed and left", async () => {
	const { folder } = await openScene(async (scene, author) => {
		await scene.say(scene.entry, "Yes");
		await author.send("POST", "/api/languages", { code: "fr", name: "French" });
	});
	await click("Translations");
	await field("Only what is missing").check();
	await field("Yes in French").fill("Ou");
	await button("French 1 missing").waitFor();
	await page.keyboard.type("i");
	await page.keyboard.press("Tab");
	await field("Yes in French").waitFor({ state: "detached" });
	await eventually(() => assert.match(readNovel(folder), /"Oui"/));
});

test("a programmer's node type has its button and its form", async () => {
	await openScene((_, author) => author.variable("Coins", "Int", "2"), "doubling_editor");
	await add("Double");
	await pick("Variable", "Coins");
	await say("Rich");
	await click("Play");
	await field("Variables now").getByText("Coins 4").waitFor();
});
