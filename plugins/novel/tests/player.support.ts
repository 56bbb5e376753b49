import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "node:test";

import { eventually, openPage, Program, scratchFolder } from "@zconstruct/testing";
import type { Locator, Page } from "playwright-core";

/** Two plain frames of 32 by 18. */
export const webm = Buffer.from(
	"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAAFIEU2bdLlNu4tTq4QVSalmU6yBbk27i1OrhBZUrmtTrIGk" +
		"TbuLU6uEH0O2dVOsgcpNu4xTq4QcU7trU6yCATbsrgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalm" +
		"sSrXsYMPQkBEiYRD+gAATYCPbGlid2VibS0wLjMuMC4wV0GOdnB4ZW5jIHYxLjEyLjAWVK5roa6f14EBc8WH8pnbmacspoOBAYaFVl9WUDjg" +
		"hrCBILqBEh9DtnUBAAAAAAAAYOeBAKO9gQAAgNACAJ0BKiAAEgAARwiFhYiFhIgCAgJ1qgP4AgghCD0A/v2EGP/cgHsgHsgH8J//5l58y8+Z" +
		"ef8xMKOcgQH0ABECAAEQEAAYDYxLHqf7kDHW9gD+/v5IABxTu2uNu4uzgQC3hveBAfGByg==",
	"base64",
);

/** A copy of the sample, in whose file each key is replaced by its value. */
export function copySample(changes: Record<string, string> = {}): string {
	const folder = scratchFolder("plugins/novel/samples/sunset");
	const file = join(folder, "novel.json");
	let text = readFileSync(file, "utf8");
	for (const [old, changed] of Object.entries(changes)) {
		assert.ok(text.includes(JSON.stringify(old)), old);
		text = text.replaceAll(JSON.stringify(old), () => JSON.stringify(changed));
	}
	writeFileSync(file, text);
	return folder;
}

/** Starts a player with saved games of its own, until the test ends. */
export async function startPlayer(context: TestContext, folder = copySample(), ...more: string[]): Promise<Program> {
	process.env.XDG_DATA_HOME = join(folder, "saves");
	const player = await Program.start("novel_player", [folder, "--no-browser", ...more]);
	context.after(() => player.stop());
	return player;
}

/** Somebody at the player's page, for whom lines appear at once. */
export class Reader {
	private constructor(readonly page: Page) {}

	static async open(context: TestContext, player: Program, size = { width: 640, height: 360 }): Promise<Reader> {
		const page = await openPage(player.link, size);
		context.after(() => page.close());
		await page.emulateMedia({ reducedMotion: "reduce" });
		const reader = new Reader(page);
		await reader.waitFor("title");
		return reader;
	}

	waitFor(status: string): Promise<void> {
		return this.page.locator(`.novel-game[data-status="${status}"][aria-busy="false"]`).waitFor();
	}

	button(name: string | RegExp): Locator {
		return this.page.getByRole("button", { name, exact: true });
	}

	/** Waits until the text box holds this, and the page is ready to go on. */
	sees(line: string): Promise<void> {
		const words = this.page.locator('.novel-game[aria-busy="false"] .novel-box p');
		return eventually(async () => assert.equal((await words.allTextContents()).join(": "), line));
	}

	/** Presses the button, or with none clicks the picture, and waits for that line. */
	async goTo(line: string, button?: string | RegExp): Promise<void> {
		await (button ? this.button(button).click() : this.page.mouse.click(80, 120));
		await this.sees(line);
	}

	async press(key: string, line: string): Promise<void> {
		await this.page.keyboard.press(key);
		await this.sees(line);
	}

	/** The names of the characters whose pictures are drawn. */
	actors(): Promise<string[]> {
		return this.page
			.locator(".novel-actor")
			.evaluateAll((all: HTMLImageElement[]) => all.filter((it) => it.naturalWidth > 0).map((it) => it.alt));
	}

	/** Notes from now on which files the page holds and which sounds it plays. Returns the function that tells. */
	async watchMedia(): Promise<() => Promise<{ held: number; music: number[]; effects: number; muted: boolean }>> {
		const watched = await this.page.evaluateHandle(() => {
			const urls = new Set<string>();
			const sounds = new Set<HTMLAudioElement>();
			const create = URL.createObjectURL.bind(URL);
			const revoke = URL.revokeObjectURL.bind(URL);
			URL.createObjectURL = (blob) => {
				const url = create(blob);
				urls.add(url);
				return url;
			};
			URL.revokeObjectURL = (url) => {
				urls.delete(url);
				revoke(url);
			};
			HTMLAudioElement.prototype.play = function () {
				sounds.add(this);
				return HTMLMediaElement.prototype.play.call(this);
			};
			return { urls, sounds };
		});
		return () =>
			watched.evaluate(({ urls, sounds }) => {
				const heard = [...sounds].filter((it) => it.played.length > 0);
				const music = heard.filter((it) => it.loop && !it.paused);
				return {
					held: urls.size,
					music: music.map((it) => it.volume),
					effects: heard.filter((it) => !it.loop).length,
					muted: music.some((it) => it.muted),
				};
			});
	}
}
