// The real page, in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

import { closeBrowser, eventually, openPage, Program, screenshot } from "@zconstruct/testing";
import type { Page } from "playwright-core";

import { copyYard, Remote, startYard } from "./support";

let page: Page;
const field = (label: string) => page.getByLabel(label, { exact: true });
const click = (name: string, role: "button" | "tab" = "button") => page.getByRole(role, { name, exact: true }).click();
const choose = (name: string) => page.getByRole("option").getByText(name, { exact: true }).first().click();
const pick = (name: string) => page.locator(".picker-menu").getByText(name, { exact: true }).click();
const see = (text: string | RegExp) => page.getByText(text).first().waitFor();
const shows = (label: string, value: string) =>
	eventually(async () => assert.equal(await field(label).inputValue(), value));

async function enter(label: string, text: string): Promise<void> {
	await field(label).fill(text);
	await page.keyboard.press("Enter");
}

async function press(...keys: string[]): Promise<void> {
	for (const key of keys) {
		await page.keyboard.press(key);
	}
}

async function tabTo(label: string): Promise<void> {
	for (let count = 0; !(await field(label).evaluate((it) => it === document.activeElement)); ++count) {
		assert.ok(count < 60, `The Tab key does not reach ${label}`);
		await press("Tab");
	}
}

after(closeBrowser);

describe("The page of a plain program", () => {
	let program: Program;
	let boiler: Remote;
	const becomes = (path: string, value: string) =>
		eventually(async () => assert.equal(await boiler.value(path), value));

	before(async () => {
		program = await Program.start("workshop");
		boiler = await Remote.find(program, "Boiler");
		page = await openPage(program.link);
	});

	test("edits a value, undoes and redoes it, by keyboard alone", async () => {
		await see("6 objects");
		await press("/");
		await page.keyboard.type("boiler");
		await see(/^1 object/);
		await press("Tab", "ArrowDown");
		await tabTo("Pressure");
		await page.keyboard.type("72\n");
		await eventually(() => assert.match(program.output, /after Pressure in Pressure: pressure 72/));
		await page.locator("input[data-untouched]:focus").waitFor();
		await press("Control+z");
		await shows("Pressure", "40");
		await becomes("Pressure", "40");
		await press("Control+y");
		await shows("Pressure", "72");

		await tabTo("Feeds");
		await press("Enter");
		await page.keyboard.type("boil");
		await page.getByRole("listbox").nth(1).getByText("Boiler").waitFor();
		await press("Enter");
		await becomes("Feeds", "/Engine/Transient.Boiler");
		await press("Control+z");
		await becomes("Feeds", "/Engine/Transient.Loom");
	});

	test("puts an error beside a bad value, and follows the program's own changes", async () => {
		await enter("Pressure", "lots");
		const alert = page.locator(".field", { has: field("Pressure") }).getByRole("alert");
		assert.match(await alert.innerText(), /expected an integer/);
		assert.equal(await boiler.value("Pressure"), "72");
		await field("Search objects").fill("");
		await screenshot(page, "objects");
		await field("Pressure").press("Escape");
		await boiler.call("Stoke", { Amount: 1 });
		await shows("Pressure", "73");
		await click("Reset Pressure");
		await becomes("Pressure", "40");
	});

	test("has a control for each sort of field", async () => {
		await field("Fuel").selectOption("Lamp oil");
		await shows("Wick", "0.1");
		await field("Lit").click();
		await eventually(async () => assert.ok(await field("Fuel").isDisabled()));
		assert.ok(!(await field("Built").isEditable()));
		await click("Alarm");
		await field("Paint").fill("#ff8000");
		await field("Pressure slider").fill("55");
		await click("Add to Spares");
		await field("Spares 0").click();
		await pick("Gear");
		await click("Parts of Spares 0");
		await enter("Spares 0 Teeth", "9");
		await click("Parts of Stock");
		await enter("Stock 1 key", "Tar");
		await becomes("Stock.1:key", "Tar");
		const { Safety, Paint, Pressure, Teeth } = await boiler.fields();
		assert.deepEqual([Safety?.value, Paint?.value, Pressure?.value], ["5", "(B=0,G=128,R=255,A=255)", "55"]);
		assert.equal(Teeth?.value, "24", "the drive is another gear");
		await screenshot(page, "containers");
	});

	test("calls a function with arguments", async () => {
		await click("Functions", "tab");
		await enter("Amount", "some");
		assert.match(await page.getByRole("group", { name: "Stoke" }).getByRole("alert").innerText(), /an integer/);
		await field("Amount").fill("10");
		await field("With").selectOption("Lamp oil");
		await click("Call Stoke");
		await see("Returned 75");
		await screenshot(page, "functions");
		await click("Properties", "tab");
	});

	test("keeps the program's strings as text, and reports a collected object as gone", async () => {
		await choose("Loom");
		await shows("Title", "<img src=x onerror=\"document.title='run'\">");
		await click("Why alive?");
		await page.getByRole("group", { name: "References" }).getByText("Feeds").waitFor();
		await click("Objects", "tab");
		await choose("<b>Scrap");
		await page.getByRole("heading", { name: "<b>Scrap" }).waitFor();
		assert.equal(await page.locator("img, [role=option] b").count(), 0);
		await program.post("/api/collections");
		await see("<b>Scrap is gone");
	});

	test("shows a type's members, defaults and layout", async () => {
		await click("Types", "tab");
		await field("Search types").fill("mach");
		await choose("UMachine");
		await see("Above 100 the boiler bursts.");
		await field("Search types").fill("");
		await screenshot(page, "types");
		await click("Layout", "tab");
		assert.match(await page.locator("pre").innerText(), /Spares/);
		await screenshot(page, "layout");
		await click("Defaults", "tab");
		await shows("Pressure", "40");
	});

	test("draws and fetches only the rows in view of 100,000 objects", async () => {
		await boiler.call("MakeBolts", { Count: 100_000 });
		await click("Objects", "tab");
		await field("Search objects").fill("bolt");
		await see("100,000 objects");
		await press("Tab", "End");
		await page
			.locator("[aria-posinset='100000'][aria-selected=true]")
			.getByText(/^Bolt_/)
			.waitFor();
		await page.getByRole("heading", { name: /^Bolt_/ }).waitFor();
		assert.ok((await page.getByRole("option").count()) < 40);
		assert.ok(Number(/object=(\d+)/.exec(page.url())?.[1]) < 2000, "only what was near the view has an id");

		await click("Why alive?");
		await see(/^Bolts\[\d+\]$/);
		await click("Collect now");
		await see(/Collection 2 kept 100,/);
		assert.equal(await page.locator(".plot").first().locator(".bar").count(), 2);
		await screenshot(page, "memory");
	});

	test("lets the program continue, and says that it has ended", async () => {
		await click("Continue");
		assert.equal(await program.ended, 0);
		assert.match(program.output, /continued with pressure 75/);
		await see("The program does not answer");
		await page.close();
	});
});

describe("The page of the editor", () => {
	const folder = copyYard();
	let editor: Program;
	const shape = (name: string) => page.locator(".shape", { has: page.locator("title", { hasText: `${name} (` }) });

	before(async () => {
		editor = await startYard(folder, "-Editor");
		page = await openPage(editor.link);
	});
	after(() => editor.stop());

	test("places, edits, moves and deletes actors, saves the map and reopens it", async () => {
		await click("Place an actor");
		await pick("Crate");
		await page.getByRole("heading", { name: "Crate1" }).waitFor();
		await enter("Weight", "321");
		await enter("Location X", "-100");
		await enter("Location Y", "300");
		await eventually(async () =>
			assert.equal(await page.locator("input:not([data-untouched])[autocomplete]").count(), 0),
		);
		await field("Scene").press("Shift+ArrowRight");
		await shows("Location X", "-90");
		await shape("Crate1").hover();
		await page.mouse.down();
		await page.mouse.move(500, 200);
		await page.mouse.up();
		await eventually(async () => assert.ok(Number(await field("Location Y").inputValue()) < 100));
		await click("Undo");
		await shows("Location Y", "300");
		await screenshot(page, "editor");

		await choose("Small");
		await press("Delete");
		await shape("Small").waitFor({ state: "detached" });
		await press("Control+s");
		await page.getByText("Unsaved").waitFor({ state: "detached" });
		assert.match(readFileSync(join(folder, "Content/Maps/Dock.json"), "utf8"), /"Crate1": {[^}]*"Weight": 321/);

		await choose("Big");
		await enter("Weight", "1");
		await see("Unsaved");
		page.once("dialog", (dialog) => void dialog.accept());
		await click("Open a map");
		await pick("Dock");
		await see("Select an object");
		await choose("Big");
		await shows("Weight", "50");
		await shape("Crate1").click();
		await shows("Weight", "321");
		await shows("Location X", "-90");
		assert.equal(await shape("Small").count(), 0);
	});

	test("plays and stops", async () => {
		await click("Play");
		await page.getByRole("option").getByText("GameModeBase", { exact: true }).waitFor();
		await choose("Big");
		await eventually(async () => assert.ok(Number(await field("Ticks").inputValue()) > 0));
		await enter("Weight", "2");
		await click("Stop");
		await page.getByRole("button", { name: "Place an actor" }).waitFor();
		await choose("Big");
		await shows("Ticks", "0");
		await shows("Weight", "50");
	});

	test("draws the boot trace, and zooms in on a step", async () => {
		await click("Boot", "tab");
		await field("Timeline").getByText("PreInit").waitFor();
		await field("Search steps").fill("Browse");
		await press("Tab", "ArrowDown", "Enter");
		await page.getByRole("heading", { name: /^Browse .*took/ }).waitFor();
		await screenshot(page, "boot");
	});

	test("tells the user of a link with the wrong token", async () => {
		await page.goto(editor.link.replace(/token=.*/, "token=old"));
		await see("This link's token is not the program's");
	});
});
