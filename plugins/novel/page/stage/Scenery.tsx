import { useLayoutEffect, useRef } from "react";

import type { Frame } from "./Reading";

/** Shows the very element that was loaded, since a new one would be blank at first. */
function Video({ video, isMuted }: { video: HTMLVideoElement; isMuted: boolean }) {
	const holder = useRef<HTMLDivElement>(null);
	useLayoutEffect(() => {
		holder.current?.append(video);
		return () => {
			video.remove();
			video.currentTime = 0;
		};
	}, [video]);
	useLayoutEffect(() => {
		const play = (muted: boolean) => Object.assign(video, { muted }).play();
		play(isMuted).catch(() => play(true).catch(() => undefined));
	}, [video, isMuted]);
	return <div ref={holder} className="novel-background" />;
}

/** The background and the characters. */
export function Scenery({ frame: { view, assets }, isMuted }: { frame: Frame; isMuted: boolean }) {
	const background = view.background && assets.element(view.background.path);
	return (
		<div className="novel-scenery">
			{background instanceof HTMLVideoElement && <Video video={background} isMuted={isMuted} />}
			{background instanceof HTMLImageElement && (
				<img className="novel-background" src={background.src} alt="" decoding="sync" />
			)}
			{view.actors.map(({ id, name, path, x, height, pivot }) => {
				const src = assets.element(path)?.src;
				const style = {
					left: `${x * 100}%`,
					height: `${height * 100}%`,
					translate: `${-pivot[0] * 100}% ${-pivot[1] * 100}%`,
				};
				return (
					src && <img key={id} className="novel-actor" src={src} alt={name} style={style} decoding="sync" />
				);
			})}
		</div>
	);
}
