import assert from "node:assert/strict";
import { join } from "node:path";

import { type Browser, chromium, type Page } from "playwright-core";

import { setting } from "./program";

let browser: Promise<Browser> | undefined;
const faults: string[] = [];

/** Opens the link in a new tab of one headless Chromium. */
export async function openPage(link: string, viewport = { width: 1280, height: 760 }): Promise<Page> {
	browser ??= chromium.launch({
		executablePath: setting("CHROMIUM"),
		args: [
			"--disable-gpu",
			"--disable-quic",
			"--no-first-run",
			"--disable-background-networking",
			"--disable-component-update",
			"--disable-sync",
		],
	});
	const page = await (await browser).newPage({ viewport });
	page.setDefaultTimeout(60_000);
	page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
	page.on("console", (message) => {
		if (message.text().includes("Content Security Policy")) {
			faults.push(message.text());
		}
	});
	await page.goto(link);
	return page;
}

/** Call it once, after the last case. It fails if a page threw, or tried to load anything from elsewhere. */
export async function closeBrowser(): Promise<void> {
	await (await browser)?.close();
	browser = undefined;
	assert.deepEqual(faults.splice(0), []);
}

/** Saves <name>.png in the folder that the environment variable SCREENSHOTS names, if it is set. */
export async function screenshot(page: Page, name: string): Promise<void> {
	if (process.env.SCREENSHOTS) {
		await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
	}
}
