import { type DragEvent, useRef, useState } from "react";

import { api, messageOf } from "@zconstruct/kit";

import { Form } from "../Form";
import { useStudio } from "../studio";
import type { Asset, Created } from "../types";
import { AssetPreview } from "./AssetPreview";

/** The program's own limit. It hangs up on more, and a browser then shows no reason. */
const maxMegabytes = 32;
const extensions = ["png", "jpg", "jpeg", "gif", "webp", "ogg", "mp3", "wav", "webm", "mp4"];

function formatSize(bytes: number): string {
	return bytes < 1 << 20 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / (1 << 20)).toFixed(1)} MB`;
}

function useUploads() {
	const { select } = useStudio();
	const [current, setCurrent] = useState<string>();
	const [failures, setFailures] = useState<string[]>([]);
	const upload = async (files: File[]) => {
		setFailures([]);
		for (const file of files) {
			setCurrent(file.name);
			try {
				if (file.size > maxMegabytes << 20) {
					throw new Error(`it has ${formatSize(file.size)}, and an upload can have ${maxMegabytes} MB.`);
				}
				const { id } = await api.send<Created>("PUT", `/api/assets/${encodeURIComponent(file.name)}`, file);
				select(() => [id]);
			} catch (error) {
				const message = messageOf(error);
				setFailures((old) => [...old, message.includes(file.name) ? message : `${file.name}: ${message}`]);
			}
		}
		setCurrent(undefined);
	};
	return { upload, current, failures };
}

function AssetPanel({ asset }: { asset: Asset }) {
	const { attempt } = useStudio();
	return (
		<aside className="side" aria-label="Selection">
			<div className="bar">
				<h2>{asset.path}</h2>
				<button type="button" onClick={() => void attempt(api.send("DELETE", `/api/assets/${asset.id}`))}>
					Delete
				</button>
			</div>
			<AssetPreview asset={asset} controls />
			<Form id={asset.id} />
			{asset.kind === "picture" && (
				<p className="note dim">
					The pivot is the point of a sprite that stands on the stage's lower edge. X goes from 0 at its left
					to 1 at its right, and Y from 0 at its top to 1 at its bottom. A height of 1 fills the stage.
				</p>
			)}
		</aside>
	);
}

export function AssetsView() {
	const { project, place, go } = useStudio();
	const { upload, current, failures } = useUploads();
	const [filter, setFilter] = useState("");
	const chooser = useRef<HTMLInputElement>(null);
	const selected = project.assets.find((it) => it.id === place.selected[0]);
	const shown = project.assets
		.filter((it) => it.path.toLowerCase().includes(filter.toLowerCase()))
		.sort((a, b) => a.kind.localeCompare(b.kind) || a.path.localeCompare(b.path));
	const drop = (event: DragEvent) => {
		event.preventDefault();
		void upload([...event.dataTransfer.files]);
	};
	return (
		<>
			<section className="work" aria-label="Assets" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
				<div className="bar">
					<h2>Pictures, sounds and videos</h2>
					{current && (
						<span role="status" className="dim">
							Uploading {current}…
						</span>
					)}
					<input
						type="search"
						aria-label="Find a file"
						placeholder="Find a file"
						value={filter}
						onChange={(event) => setFilter(event.target.value)}
					/>
					<button type="button" className="primary" onClick={() => chooser.current?.click()}>
						Upload…
					</button>
					<input
						ref={chooser}
						hidden
						multiple
						type="file"
						accept={extensions.map((it) => `.${it}`).join()}
						onChange={({ target }) => {
							void upload([...(target.files ?? [])]);
							target.value = "";
						}}
					/>
				</div>
				{failures.map((failure, index) => (
					<p key={index} role="alert" className="note error">
						{failure}
					</p>
				))}
				<div className="cards">
					{shown.map((asset) => (
						<button
							key={asset.id}
							type="button"
							className="card"
							aria-pressed={asset === selected}
							onClick={() => go({ selected: [asset.id] })}
						>
							<AssetPreview asset={asset} />
							<span>{asset.path}</span>
							<span className="dim">{formatSize(asset.size)}</span>
						</button>
					))}
				</div>
				<p className="empty drop">
					Drop files here: {extensions.join(", ")}, of up to {maxMegabytes} MB each.
					<br />A background is best at 1280 × 720, and a sprite as a PNG with nothing behind the figure.
				</p>
			</section>
			{selected && <AssetPanel key={selected.id} asset={selected} />}
		</>
	);
}
