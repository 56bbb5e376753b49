import { useEffect, useRef, useState } from "react";

import type { Frame } from "./Reading";

/** A browser may refuse to play until the reader has clicked. Music is tried again at each line. */
function play(audio: HTMLAudioElement): void {
	audio.play().catch(() => undefined);
}

/** Plays each frame's sounds once, and its music until that changes. The end of a scene silences both. */
export function useSound(frame: Frame | undefined, isMuted: boolean): void {
	const [effects] = useState(() => new Set<HTMLAudioElement>());
	const music = useRef<HTMLAudioElement>(undefined);
	const heard = useRef<Frame>(undefined);
	const assets = frame?.assets;
	const musicUrl = frame?.view.music ? assets?.url(frame.view.music.path) : undefined;

	useEffect(
		() => () => {
			effects.forEach((audio) => audio.pause());
			effects.clear();
		},
		[effects, assets],
	);

	useEffect(() => {
		const audio = musicUrl === undefined ? undefined : Object.assign(new Audio(musicUrl), { loop: true });
		music.current = audio;
		return () => audio?.pause();
	}, [musicUrl]);

	useEffect(() => {
		effects.forEach((audio) => (audio.muted = isMuted));
		if (music.current) {
			play(Object.assign(music.current, { muted: isMuted, volume: frame?.view.music?.volume ?? 1 }));
		}
		if (frame && frame !== heard.current) {
			heard.current = frame;
			for (const { path, volume } of frame.view.sounds) {
				const audio = Object.assign(new Audio(frame.assets.url(path)), { muted: isMuted, volume });
				audio.onended = () => effects.delete(audio);
				effects.add(audio);
				play(audio);
			}
		}
	}, [effects, frame, isMuted]);
}
