import { api, ApiError, messageOf, query } from "@zconstruct/kit";

import { SceneAssets } from "./SceneAssets";
import { recall, remember } from "./storage";
import type { Story, View } from "./types";

/** A view, with all that it needs decoded. */
export interface Frame {
	view: View;
	assets: SceneAssets;
	unusable: string[];

	/** False if the line was there before, or has only been translated or edited. */
	hasNewLine: boolean;

	/** Whether the server had forgotten this reader, and was given the game again. */
	hadExpired: boolean;
}

export interface ReadingState {
	story?: Story;
	frame?: Frame;
	isBusy: boolean;
	trouble?: { message: string; wasLoading: boolean; retry: () => void };
}

interface Action {
	action: "click" | "choose" | "look";
	choice?: number;
}

/** Not api.post, which would tell the editor that the project has changed. */
async function post(path: string, body: object): Promise<View> {
	return (await api.fetch("POST", path, body)).json() as Promise<View>;
}

function preferredLanguage({ id, languages }: Story, wishes: readonly string[]): string | undefined {
	const base = (code: string) => code.toLowerCase().split("-")[0];
	const match = (wish: string) =>
		languages.find(({ code }) => code === wish) ?? languages.find(({ code }) => base(code) === base(wish));
	return [recall(`${id}/language`) ?? "", ...wishes].map(match).find(Boolean)?.code;
}

/**
 * One person's way through the story. Its requests run one at a time.
 * The last good view holds the whole game, so the server's reader can be given up and made again at any moment.
 */
export class Reading {
	private state: ReadingState = { isBusy: false };
	private queue = Promise.resolve();
	private waiting = 0;
	private isClosed = false;
	private reader?: string;
	private saved?: string;

	constructor(
		private readonly from: string | undefined,
		private readonly onChange: (state: ReadingState) => void,
	) {}

	/** Fetches the story's title and look, in the language last chosen or else the first wish that it has. */
	open(wishes: readonly string[], startsAtOnce: boolean): void {
		this.run(async () => {
			const story = await api.get<Story>("/api/game");
			const language = preferredLanguage(story, wishes) ?? story.language;
			this.update({ story: language === story.language ? story : await this.fetchStory(language) });
			if (startsAtOnce) {
				await this.begin();
			}
		});
	}

	start(saved?: string): void {
		this.run(() => this.begin(saved), saved !== undefined);
	}

	/** With a choice's index, or with none for a click. It is ignored while another request runs. */
	advance(choice?: number): void {
		if (this.waiting === 0) {
			this.run(() => this.act(choice === undefined ? { action: "click" } : { action: "choose", choice }));
		}
	}

	setLanguage(language: string): void {
		this.run(async () => {
			const story = await this.fetchStory(language);
			remember(`${story.id}/language`, story.language);
			await this.look(story);
		});
	}

	/** Shows what has been edited. */
	refresh(): void {
		this.run(async () => {
			if (this.state.frame) {
				this.state.frame.assets.mayLack = true;
			}
			await this.look(await this.fetchStory(this.state.story?.language));
		});
	}

	dismissTrouble(): void {
		this.update({ trouble: undefined });
	}

	/** Frees this reader's place on the server, even while the page is closing. */
	async release(): Promise<void> {
		const reader = this.reader;
		this.reader = undefined;
		if (reader) {
			await api.fetch("DELETE", `/api/readers/${reader}`, undefined, { keepalive: true }).catch(() => undefined);
		}
	}

	close(): void {
		this.isClosed = true;
		void this.queue.then(() => {
			this.state.frame?.assets.free();
			return this.release();
		});
	}

	private update(change: Partial<ReadingState>): void {
		this.state = { ...this.state, ...change };
		if (!this.isClosed) {
			this.onChange(this.state);
		}
	}

	private run(job: () => Promise<void>, wasLoading = false): void {
		++this.waiting;
		this.update({ isBusy: true, trouble: undefined });
		this.queue = this.queue.then(async () => {
			try {
				await (this.isClosed ? undefined : job());
			} catch (error) {
				// The server may have gone on to a line that was never shown.
				await this.release();
				const retry = () => this.run(job, wasLoading);
				this.update({ trouble: { message: messageOf(error), wasLoading, retry } });
			}
			this.update({ isBusy: --this.waiting > 0 });
		});
	}

	private fetchStory(language?: string): Promise<Story> {
		return api.get<Story>(query("/api/game", { language }));
	}

	private async admit(place: { saved?: string; from?: string }): Promise<View> {
		await this.release();
		const view = await post("/api/readers", { ...place, language: this.state.story?.language });
		this.reader = view.reader;
		return view;
	}

	private async begin(saved?: string): Promise<void> {
		const view = await this.admit(saved === undefined ? { from: this.from } : { saved });
		await this.show(view, true);
		this.saved = view.status === "failed" ? undefined : view.saved;
	}

	private async look(story: Story): Promise<void> {
		this.update({ story });
		if (this.state.frame) {
			await (this.saved === undefined ? this.begin() : this.act({ action: "look" }));
		}
	}

	private async act(action: Action): Promise<void> {
		const send = (reader: string) =>
			post(`/api/readers/${reader}`, { ...action, language: this.state.story?.language });
		const resume = async () => send((await this.admit({ saved: this.saved })).reader);
		let hadExpired = false;
		const resumeIfExpired = (error: unknown) => {
			hadExpired = error instanceof ApiError && error.status === 410;
			if (hadExpired) {
				return resume();
			}
			throw error;
		};
		const view = await (this.reader ? send(this.reader).catch(resumeIfExpired) : resume());
		const isSameLine = JSON.stringify(view.line) === JSON.stringify(this.state.frame?.view.line);
		await this.show(view, action.action !== "look" && !isSameLine, hadExpired);
	}

	private async show(view: View, hasNewLine: boolean, hadExpired = false): Promise<void> {
		const old = this.state.frame?.assets;
		const assets = old?.scene === view.scene ? old : new SceneAssets(view.scene);
		const unusable = await assets.prepare(view);
		if (view.status !== "failed") {
			this.saved = view.saved;
		}
		this.update({ frame: { view, assets, unusable, hasNewLine, hadExpired } });
		if (assets !== old) {
			old?.free();
		}
	}
}
