import { useEffect, useRef, useState } from "react";

import { api, messageOf } from "@zconstruct/kit";

import { ProblemLink } from "./ProblemList";
import { useStudio } from "./studio";
import type { Problem } from "./types";

interface Exported {
	folder: string;
	archive: string;
}

const kinds = [
	{
		release: true,
		name: "Release",
		detail: "For readers. It leaves out the nodes and files that the story never comes to.",
	},
	{ release: false, name: "Draft", detail: "For a co-author or a tester. It holds everything, finished or not." },
];

async function download(route: string, name: string) {
	const link = document.createElement("a");
	link.href = URL.createObjectURL(await (await api.fetch("GET", route)).blob());
	link.download = name;
	link.click();
	// The browser reads the blob only once the writer has said where it goes.
	setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

export function ExportDialog({ onClose }: { onClose: () => void }) {
	const { project, problems } = useStudio();
	const [release, setRelease] = useState(true);
	const [exported, setExported] = useState<Exported>();
	const [failure, setFailure] = useState<string>();
	const [isBusy, setIsBusy] = useState(false);
	const dialog = useRef<HTMLDialogElement>(null);
	useEffect(() => dialog.current?.showModal(), []);

	const work = (job: Promise<void>) => {
		setIsBusy(true);
		setFailure(undefined);
		job.catch((error: unknown) => setFailure(messageOf(error))).finally(() => setIsBusy(false));
	};
	const close = () => dialog.current?.close();
	const errors = release ? problems.filter((it) => it.isError) : [];
	const unreachable = release && !exported ? problems.filter((it) => it.kind === "unreachable") : [];
	const list = (title: string, listed: Problem[]) =>
		listed.length > 0 && (
			<div className="export-problems">
				<p>{title}</p>
				{listed.map((problem, index) => (
					<ProblemLink key={index} problem={problem} onFollow={close} />
				))}
			</div>
		);
	return (
		<dialog ref={dialog} aria-label="Export the game" onClose={onClose}>
			<h2>Export the game</h2>
			{exported ? (
				<>
					<p>The game is in this folder:</p>
					<output>{exported.folder}</output>
					<p>
						Give a friend the whole folder, or download it as one file. On any Linux computer they run{" "}
						<b>novel-player</b> in it, and the game opens in their browser.
					</p>
				</>
			) : (
				kinds.map((kind) => (
					<label key={kind.name} className="export-kind">
						<input
							type="radio"
							name="kind"
							checked={release === kind.release}
							disabled={isBusy}
							onChange={() => setRelease(kind.release)}
						/>
						<b>{kind.name}</b>
						<span className="dim">{kind.detail}</span>
					</label>
				))
			)}
			{list("Mend these before a release:", errors)}
			{list("A release leaves these out:", unreachable)}
			{failure && (
				<p role="alert" className="error">
					{failure}
				</p>
			)}
			<div className="buttons">
				{isBusy && (
					<span role="status" className="dim">
						Working…
					</span>
				)}
				<button type="button" onClick={close}>
					Close
				</button>
				<button
					type="button"
					className="primary"
					disabled={isBusy || errors.length > 0}
					onClick={() =>
						work(
							exported
								? download(exported.archive, `${project.title || "game"}.tar.gz`)
								: api.post<Exported>("/api/export", { release }).then(setExported),
						)
					}
				>
					{exported ? "Download" : "Export"}
				</button>
			</div>
		</dialog>
	);
}
