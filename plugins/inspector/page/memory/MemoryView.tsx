import { usePoll } from "@zconstruct/kit";

import { colorOf, formatBytes, formatCount, formatSeconds } from "../format";
import { seldom, useCommand, useShell } from "../shell";
import type { Collection } from "../types";
import { CollectionPlot } from "./CollectionPlot";
import { ReferenceGraph } from "./ReferenceGraph";

function Census() {
	const { showType } = useShell();
	const { data } = usePoll<{ classes: { class: string; objects: number; bytes: number }[] }>(
		"/api/census",
		2 * seldom,
	);
	const classes = data?.classes ?? [];
	const total = (key: "objects" | "bytes") => classes.reduce((sum, it) => sum + it[key], 0);
	return (
		<section className="pane narrow census" aria-label="Census">
			<div className="toolbar">
				<h2>Objects by class</h2>
			</div>
			<div className="scroll padded">
				<table>
					<thead>
						<tr>
							<th>Class</th>
							<th className="number">Objects</th>
							<th className="number">Size</th>
						</tr>
					</thead>
					<tbody>
						{classes.slice(0, 100).map((it) => (
							<tr key={it.class}>
								<td>
									<i style={{ background: colorOf(it.class) }} />{" "}
									<button className="link" title={it.class} onClick={() => showType(it.class)}>
										{it.class}
									</button>
								</td>
								<td className="number">{formatCount(it.objects)}</td>
								<td className="number">{formatBytes(it.bytes)}</td>
							</tr>
						))}
					</tbody>
				</table>
			</div>
			<footer>
				{formatCount(total("objects"))} objects in {formatBytes(total("bytes"))}
			</footer>
		</section>
	);
}

function describe(it: Collection): string {
	const most = it.classes.filter((entry) => entry.freed > 0).slice(0, 3);
	return (
		`Collection ${it.number} kept ${formatCount(it.survivors)} and freed ${formatCount(it.freed)}` +
		(most.length > 0 ? ` (${most.map((entry) => `${formatCount(entry.freed)} ${entry.class}`).join(", ")})` : "") +
		`. Its longest pause was ${formatSeconds(it.longestPauseSeconds)}.`
	);
}

export function MemoryView() {
	const { selected } = useShell();
	const command = useCommand();
	const collections = usePoll<{ collections: Collection[] }>("/api/collections", seldom).data?.collections ?? [];
	const last = collections.at(-1);
	return (
		<>
			<section className="pane wide">
				{selected === undefined ? (
					<p className="empty graph">Select an object, and this shows why it is alive.</p>
				) : (
					<ReferenceGraph key={selected} id={selected} />
				)}
				<div className="toolbar ruled">
					<h2>Collections</h2>
					<span role="status" className="summary">
						{last ? describe(last) : "There has been none yet."}
					</span>
					<button className="push" onClick={() => void command("/api/collections")}>
						Collect now
					</button>
				</div>
				<div className="plots">
					<CollectionPlot
						collections={collections}
						describe={describe}
						format={formatCount}
						least={4}
						series={[
							["Kept", "kept", (it) => it.survivors],
							["Freed", "freed", (it) => it.freed],
						]}
					/>
					<CollectionPlot
						collections={collections}
						describe={describe}
						format={formatSeconds}
						least={1e-4}
						series={[
							["Marking", "marking", (it) => it.markSeconds],
							["Freeing", "freed", (it) => it.purgeSeconds],
						]}
					/>
				</div>
			</section>
			<Census />
		</>
	);
}
