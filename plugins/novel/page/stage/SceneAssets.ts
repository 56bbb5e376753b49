import { api } from "@zconstruct/kit";

import type { View } from "./types";

/** Some phones load no video until it plays. */
const videoPatienceMs = 3000;

function loadVideo(url: string): Promise<HTMLVideoElement> {
	const video = Object.assign(document.createElement("video"), { loop: true, playsInline: true, preload: "auto" });
	return new Promise((resolve, reject) => {
		video.onloadeddata = () => resolve(video);
		video.onerror = () => reject(new Error("The video cannot be read."));
		setTimeout(() => resolve(video), videoPatienceMs);
		video.src = url;
	});
}

async function loadPicture(url: string): Promise<HTMLImageElement> {
	const picture = Object.assign(new Image(), { src: url });
	await picture.decode();
	return picture;
}

/** All that one scene shows and plays. It comes in one request, and stays in memory until `free`. */
export class SceneAssets {
	/** Whether to ask again when a view needs a file that is not here. */
	mayLack = true;

	private readonly urls = new Map<string, string>();
	private readonly decoded = new Map<string, HTMLImageElement | HTMLVideoElement>();

	constructor(readonly scene: string | null) {}

	/** Makes the view ready to be drawn within one frame. Returns the paths of the files that cannot be used. */
	async prepare(view: View): Promise<string[]> {
		const seen = [view.background, ...view.actors].flatMap((it) => it?.path ?? []);
		const heard = [view.music, ...view.sounds].flatMap((it) => it?.path ?? []);
		const lacks = (path: string) => !this.urls.has(path);
		if (this.scene !== null && this.mayLack && (this.urls.size === 0 || [...seen, ...heard].some(lacks))) {
			await this.fetch(this.scene);
		}
		const video = view.background?.kind === "video" ? view.background.path : undefined;
		await Promise.allSettled(seen.map((path) => this.decode(path, path === video)));
		return [...seen.filter((path) => !this.decoded.has(path)), ...heard.filter(lacks)];
	}

	url(path: string): string | undefined {
		return this.urls.get(path);
	}

	/** Undefined unless `prepare` has decoded it. */
	element(path: string): HTMLImageElement | HTMLVideoElement | undefined {
		return this.decoded.get(path);
	}

	free(): void {
		this.urls.forEach((url) => URL.revokeObjectURL(url));
		this.urls.clear();
		this.decoded.clear();
	}

	private async fetch(scene: string): Promise<void> {
		const pack = await (await api.fetch("GET", `/api/scenes/${encodeURIComponent(scene)}/assets`)).arrayBuffer();
		const length = new DataView(pack).getUint32(0, true);
		const index = new TextDecoder().decode(new Uint8Array(pack, 4, length));
		let offset = 4 + length;
		for (const { path, type, size } of JSON.parse(index) as { path: string; type: string; size: number }[]) {
			if (!this.urls.has(path)) {
				this.urls.set(path, URL.createObjectURL(new Blob([new Uint8Array(pack, offset, size)], { type })));
			}
			offset += size;
		}
		this.mayLack = false;
	}

	private async decode(path: string, isVideo: boolean): Promise<void> {
		const url = this.urls.get(path);
		if (url && !this.decoded.has(path)) {
			this.decoded.set(path, await (isVideo ? loadVideo(url) : loadPicture(url)));
		}
	}
}
