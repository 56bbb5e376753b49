import { useEffect, useRef, useState } from "react";

import { api } from "@zconstruct/kit";

import type { Asset } from "../types";

const signs: Record<Asset["kind"], string> = { picture: "", sound: "♪", video: "▶" };

/** Fetches the file when it scrolls into view, since an element's own request would lack the token. */
export function AssetPreview({ asset, controls = false }: { asset: Asset; controls?: boolean }) {
	const { id, kind, size } = asset;
	const frame = useRef<HTMLSpanElement>(null);
	const [source, setSource] = useState<string>();
	const [hasFailed, setHasFailed] = useState(false);
	const needsFile = controls || kind === "picture";
	useEffect(() => {
		if (!needsFile || !frame.current) {
			return undefined;
		}
		let url: Promise<string> | undefined;
		const observer = new IntersectionObserver((entries) => {
			if (!url && entries.some((it) => it.isIntersecting)) {
				url = api.fetch("GET", `/api/assets/${id}`).then(async (it) => URL.createObjectURL(await it.blob()));
				setHasFailed(false);
				url.then(setSource, () => setHasFailed(true));
			}
		});
		observer.observe(frame.current);
		return () => {
			observer.disconnect();
			url?.then(
				(it) => URL.revokeObjectURL(it),
				() => undefined,
			);
		};
	}, [id, size, needsFile]);

	const shared = { src: source, onError: () => setHasFailed(true) };
	const media = {
		picture: <img {...shared} alt="" />,
		sound: <audio {...shared} controls />,
		video: <video {...shared} controls />,
	};
	return (
		<span ref={frame} className={`asset-preview ${kind}`}>
			{hasFailed ? (
				<span className="error">This file cannot be shown.</span>
			) : source ? (
				media[kind]
			) : (
				<i aria-hidden>{signs[kind]}</i>
			)}
		</span>
	);
}
