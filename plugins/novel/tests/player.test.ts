import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { closeBrowser, eventually, screenshot } from "@zconstruct/testing";
import type { Locator } from "playwright-core";

import { Author, readNovel, transcript } from "./author";
import { copySample, Reader, startPlayer, webm } from "./player.support";

after(closeBrowser);

const call = "Anna: Egor, come out!";
const answer = "Egor: Here I am.";
const invitation = "Anna: Come down to the river, before it gets dark.";
const boat = "Egor: Look, I made a boat. It can carry one wish.";
const question = "What does Anna wish for?";
const wish = "Anna: May every evening be like this one.";
const promise = "Egor: All right. Not after sunset, anyway.";
const ending = "The boat sails away under the first stars.";

async function readToChoice(reader: Reader): Promise<void> {
	await reader.goTo(call, "Start");
	for (const line of [answer, invitation, boat, question]) {
		await reader.goTo(line);
	}
}

test("the sample's transcript follows EgorRanAway and the language", async () => {
	const folder = copySample();
	const river = [boat, question, "> An endless summer", wish, ending];
	assert.deepEqual(await transcript(folder), [call, answer, invitation, ...river]);
	assert.deepEqual(await transcript(folder, "--set", "EgorRanAway=true"), [
		call,
		"Anna: He has gone.",
		"Small footprints lead down to the river.",
		...river,
	]);
	const russian = await transcript(folder, "--language", "ru");
	assert.deepEqual(russian.slice(0, 2), ["Анна: Егор, выходи!", "Егор: Вот он я."]);
	assert.doesNotMatch(russian.join(), /[a-z]/i);
});

test("the editor finds no problem in the sample", async () => {
	const author = await Author.start(copySample());
	assert.deepEqual(await author.problems(), []);
	await author.program.stop();
});

test("plays pictures and sound to the end, with one request for each scene, and frees them", async (context) => {
	const reader = await Reader.open(context, await startPlayer(context), { width: 1280, height: 720 });
	const { page } = reader;
	const requests: string[] = [];
	page.on("request", (it) => void (/^http(?!.*\/api\/readers)/.test(it.url()) && requests.push(it.url())));
	const media = await reader.watchMedia();
	const hasMedia = (held: number, music: number[], effects: number, muted = false) =>
		eventually(async () => assert.deepEqual(await media(), { held, music, effects, muted }));
	const background = () => page.locator(".novel-background").getAttribute("src");
	assert.equal(await page.title(), "Sunset");
	await screenshot(page, "novel-title");

	await reader.goTo(call, "Start");
	assert.deepEqual(await reader.actors(), ["Anna"]);
	await hasMedia(6, [0.5], 0);
	await reader.goTo(answer);
	assert.deepEqual(await reader.actors(), ["Anna", "Egor"]);
	const anna = page.getByAltText("Anna");
	const { x = 0, y = 0, width = 0, height = 0 } = (await anna.boundingBox()) ?? {};
	assert.deepEqual([x + width / 2, y + height, height].map(Math.round), [410, 720, 612]);
	const [yard, calling] = [await background(), await anna.getAttribute("src")];
	await reader.goTo(invitation);
	assert.notEqual(await anna.getAttribute("src"), calling);
	assert.equal(await background(), yard);
	assert.equal(requests.length, 1);
	await screenshot(page, "novel-player");

	await reader.goTo(boat);
	assert.notEqual(await background(), yard);
	await reader.button("Mute").click();
	await hasMedia(6, [0.5], 0, true);
	await reader.button("Mute").click();
	await reader.goTo(question);
	await screenshot(page, "novel-choice");
	// The second of two quick clicks picks nothing.
	await reader.button("No more hiding").hover();
	await page.mouse.down({ clickCount: 2 });
	await page.mouse.up({ clickCount: 2 });
	await reader.goTo(wish, "An endless summer");
	await reader.goTo(ending);
	await hasMedia(6, [0.5], 1);

	await reader.button("Next").click();
	await page.getByRole("heading", { name: "The End" }).waitFor();
	await hasMedia(0, [], 1);
	assert.equal(requests.length, 2);
	assert.equal(new Set(requests.filter((it) => /\/api\/scenes\/.+\/assets$/.test(it))).size, 2);
	await screenshot(page, "novel-end");
	await reader.goTo(call, "Start again");
});

test("the keyboard alone starts, chooses, saves and loads", async (context) => {
	const reader = await Reader.open(context, await startPlayer(context));
	const { page } = reader;
	const pickFirstSlot = async (key: string) => {
		await page.keyboard.press(key);
		await reader.button(/^Slot 1/).waitFor();
		await page.keyboard.press("ArrowDown");
		await page.keyboard.press("Enter");
		await page.getByRole("dialog").waitFor({ state: "detached" });
	};
	await reader.press("Enter", call);
	await reader.press("Space", answer);
	await reader.press("ArrowRight", invitation);
	await reader.press("Enter", boat);
	await reader.press("Space", question);
	await pickFirstSlot("s");
	await reader.press("2", promise);

	await page.keyboard.press("l");
	await page.getByRole("dialog", { name: "Load" }).waitFor();
	await page.keyboard.press("Escape");
	await page.getByRole("dialog").waitFor({ state: "detached" });
	await pickFirstSlot("l");
	await reader.sees(question);
	await page.keyboard.press("ArrowDown");
	await reader.press("Enter", wish);
	await reader.press("Space", ending);
});

test("a click completes a line that is still appearing, and only the next one goes on", async (context) => {
	const long = "Egor! ".repeat(60).trim();
	const folder = copySample({ "Egor, come out!": long });
	const novel = JSON.parse(readNovel(folder)) as { objects: { Novel: { Look: object } } };
	novel.objects.Novel.Look = { FontSize: 64, LettersPerSecond: 1 };
	writeFileSync(join(folder, "novel.json"), JSON.stringify(novel));
	const reader = await Reader.open(context, await startPlayer(context, folder));
	const { page } = reader;
	await page.emulateMedia({ reducedMotion: "no-preference" });
	const lastLetter = page.locator(".novel-line span").last();
	const isShown = () => lastLetter.evaluate((it) => getComputedStyle(it).color !== "rgba(0, 0, 0, 0)");
	await reader.goTo(`Anna: ${long}`, "Start");
	assert.equal(await isShown(), false);
	await reader.goTo(`Anna: ${long}`);
	await eventually(async () => assert.ok(await isShown()));

	await page.keyboard.press("ArrowDown");
	assert.ok(await page.locator(".novel-box").evaluate((it) => it.scrollTop > 0));
	await reader.goTo(answer);
});

test("a story that never waits for the reader says where", async (context) => {
	const author = await Author.start();
	const scene = await author.scene("Circle");
	const node = await scene.add("Background", scene.entry);
	await scene.connect(node, node);
	await author.program.stop();
	const reader = await Reader.open(context, await startPlayer(context, author.folder));
	await reader.button("Start").click();
	assert.match(await reader.page.getByRole("alert").innerText(), /Circle.*round and round/);
});

test("the language changes at any line, is remembered with the place, and is at first the browser's", async (context) => {
	const reader = await Reader.open(context, await startPlayer(context));
	const { page } = reader;
	await readToChoice(reader);
	await page.getByLabel("Language").selectOption("Русский");
	await reader.sees("Что загадает Анна?");
	assert.deepEqual(await reader.actors(), ["Анна", "Егор"]);
	await reader.goTo("Егор: Ладно. По крайней мере, после заката.", "Больше никаких пряток");

	await page.reload();
	await page.getByRole("heading", { name: "Закат" }).waitFor();
	await reader.goTo("Егор: Ладно. По крайней мере, после заката.", "Продолжить");

	await page.evaluate(() => localStorage.clear());
	await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["de", "ru-RU", "en"] }));
	await page.reload();
	await reader.goTo("Анна: Егор, выходи!", "Начать");
});

for (const [place, parameters] of [
	["on disk", []],
	["in the browser", ["--serve", "127.0.0.1"]],
] as const) {
	test(`saves and loads ${place}, and asks before replacing a slot`, async (context) => {
		const folder = copySample();
		const reader = await Reader.open(context, await startPlayer(context, folder, ...parameters));
		const { page } = reader;
		const save = async (slot: RegExp) => {
			await reader.button("Save").click();
			await reader.button(slot).click();
		};
		await reader.goTo(call, "Start");
		await save(/^Slot 2.*Empty/);
		await page.getByRole("dialog").waitFor({ state: "detached" });
		await reader.goTo(answer);
		await save(/^Slot 2.*Egor, come out!/);
		await screenshot(page, "novel-save");
		await reader.button(/Press again to replace it/).click();
		await page.getByRole("dialog").waitFor({ state: "detached" });
		await reader.goTo(invitation);
		await reader.goTo(boat);

		await page.reload();
		await reader.button("Load").click();
		assert.ok(await reader.button(/^Slot 1/).isDisabled());
		await reader.goTo(answer, /^Slot 2.*Here I am/);
		assert.deepEqual(await reader.actors(), ["Anna", "Egor"]);
		await reader.goTo(invitation);
	});
}

test("a damaged saved game is explained, and the story goes on", async (context) => {
	const reader = await Reader.open(context, await startPlayer(context, copySample(), "--serve", "127.0.0.1"));
	const { id } = JSON.parse(await reader.page.evaluate(async () => (await fetch("/api/game")).text())) as {
		id: string;
	};
	await reader.page.evaluate((key) => localStorage.setItem(key, '{"formatVersion": '), `novel/${id}/slot1`);
	await reader.goTo(call, "Start");
	await reader.button("Load").click();
	await reader.button(/^Slot 1/).click();
	await reader.page.getByRole("heading", { name: "The saved game cannot be loaded" }).waitFor();
	assert.match(await reader.page.getByRole("alert").innerText(), /saved game is damaged/);
	await screenshot(reader.page, "novel-damaged");
	await reader.goTo(call, "Close");
	await reader.goTo(answer);
});

test("a reader whom the server has forgotten is told so, and loses nothing even if it is full", async (context) => {
	const player = await startPlayer(context, copySample(), "--serve", "127.0.0.1", "--max-readers", "1");
	const reader = await Reader.open(context, player);
	const { page } = reader;
	let path = "";
	page.on("request", (it) => (path = /\/api\/readers\/.+/.exec(it.url())?.[0] ?? path));
	const forget = async (it: string) => assert.equal((await player.request("DELETE", it)).status, 200);
	await reader.goTo(call, "Start");
	await reader.goTo(answer);
	await forget(path);
	await reader.goTo(invitation);
	assert.match(await page.getByRole("status").innerText(), /You were away/);
	await screenshot(page, "novel-expired");
	await reader.goTo(boat);
	assert.equal(await page.getByRole("status").textContent(), "");

	await forget(path);
	const other = await player.post<{ reader: string }>("/api/readers");
	await reader.button("Next").click();
	assert.match(await page.getByRole("alert").innerText(), /Too many people are reading/);
	await screenshot(page, "novel-full");
	await forget(`/api/readers/${other.reader}`);
	await reader.goTo(question, "Try again");
});

test("an author's text stays text", async (context) => {
	const markup = (name: string) => `<b class="made">${name}</b> &amp; <img src="/none">`;
	const texts = ["Sunset", "Anna", "Русский", "Egor, come out!", question, "An endless summer"];
	const folder = copySample(Object.fromEntries(texts.map((it) => [it, markup(it)])));
	const reader = await Reader.open(context, await startPlayer(context, folder));
	const { page } = reader;
	const showsText = async (text: string) => {
		await page.getByText(markup(text), { exact: true }).filter({ visible: true }).waitFor();
		assert.equal(await page.locator(".made").count(), 0);
	};
	await showsText("Sunset");
	assert.equal(await page.title(), markup("Sunset"));
	await reader.goTo(`${markup("Anna")}: ${markup("Egor, come out!")}`, "Start");
	for (const line of [answer, invitation.replace("Anna", markup("Anna")), boat, markup(question)]) {
		await reader.goTo(line);
	}
	await showsText("An endless summer");
	await reader.button("Save").click();
	await reader.button(/^Slot 1/).click();
	await reader.button("Load").click();
	await reader.button(/^Slot 1.*<b class/).waitFor();
	await showsText(question);
});

test("a video plays as a background, and missing or damaged files are named", async (context) => {
	const folder = copySample({ "yard.webp": "yard.webm" });
	const asset = (name: string) => join(folder, "assets", name);
	writeFileSync(asset("yard.webm"), webm);
	writeFileSync(asset("anna-calling.webp"), readFileSync(asset("anna-calling.webp")).subarray(0, 20));
	const reader = await Reader.open(context, await startPlayer(context, folder));
	const { page } = reader;
	rmSync(asset("egor-shy.webp"));

	await reader.goTo(call, "Start");
	const state = (it: HTMLVideoElement) => [it.videoWidth, it.played.length > 0, it.loop];
	await eventually(async () => assert.deepEqual(await page.locator("video").evaluate(state), [32, true, true]));
	await reader.goTo(answer);
	assert.equal(await page.getByRole("status").innerText(), "Missing or damaged: anna-calling.webp, egor-shy.webp");
	await screenshot(page, "novel-missing");
	await reader.goTo(invitation);
	assert.deepEqual(await reader.actors(), ["Anna"]);
	await reader.goTo(boat);
	assert.equal(await page.locator("video").count(), 0);
});

test("on a phone, either way up, all that is read or pressed is on the screen and apart", async (context) => {
	const reader = await Reader.open(context, await startPlayer(context), { width: 360, height: 640 });
	const { page } = reader;
	const boxesOf = (all: Locator) =>
		all.evaluateAll((them) => them.map((it) => it.getBoundingClientRect().toJSON() as DOMRect));
	await screenshot(page, "novel-phone-title");
	await readToChoice(reader);
	for (const [width, height] of [
		[360, 640],
		[640, 320],
	] as const) {
		await page.setViewportSize({ width, height });
		await screenshot(page, `novel-phone-${width}`);
		const boxes = await boxesOf(page.locator("button, select, .novel-line"));
		assert.equal(boxes.length, 7);
		for (const box of boxes) {
			const overlaps = (it: DOMRect) =>
				it.left < box.right && box.left < it.right && it.top < box.bottom && box.top < it.bottom;
			assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, JSON.stringify(box));
			assert.equal(boxes.filter(overlaps).length, 1);
		}
		const size = await page.locator(".novel-line").evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
		assert.ok(size >= 14, `${size} px`);
		await reader.button("Save").click();
		await reader.button(/^Slot 9/).scrollIntoViewIfNeeded();
		await screenshot(page, `novel-phone-save-${width}`);
		await reader.button("Close").click();
	}
	await reader.goTo(promise, "No more hiding");
});
