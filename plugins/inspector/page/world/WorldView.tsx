import { type KeyboardEvent, useRef, useState } from "react";

import { type ObjectSummary, Picker, query, usePoll } from "@zconstruct/kit";

import { ObjectList } from "../objects/ObjectList";
import { ObjectPanel } from "../objects/ObjectPanel";
import { often, useCommand, useShell } from "../shell";
import type { World } from "../types";
import { EditorBar } from "./EditorBar";
import { type Point, SceneView } from "./SceneView";

export function WorldView({ isEditor }: { isEditor: boolean }) {
	const { selected, select } = useShell();
	const command = useCommand();
	const [chosen, setChosen] = useState<number>();
	const centre = useRef<Point>({ x: 0, y: 0 });
	const worlds = usePoll<{ worlds: World[] }>("/api/worlds", often * 2).data?.worlds ?? [];
	const world = worlds.find((it) => it.type === "play") ?? worlds.find((it) => it.id === chosen) ?? worlds[0];
	if (!world) {
		return null;
	}

	const editing = world.type === "editor";
	const route = `/api/worlds/${world.id}`;
	const place = async (path: string) => {
		const placed = await command<ObjectSummary>("/api/editor/actors", { class: path, ...centre.current });
		select(placed?.id ?? selected);
	};
	const remove = async () => {
		if (selected !== undefined && (await command(`/api/editor/actors/${selected}`, {}, "DELETE"))) {
			select(undefined);
		}
	};
	const onKeyDown = (event: KeyboardEvent) => {
		if (editing && event.key === "Delete") {
			void remove();
		}
	};
	return (
		<>
			<section className="pane narrow" aria-label="Outliner">
				<div className="toolbar">
					{editing ? (
						<>
							<Picker
								label="Place an actor"
								text="Place an actor"
								onPick={(it) => void place(it.value)}
								source={(filter) => query("/api/editor/classes", { filter })}
							/>
							<button disabled={selected === undefined} onClick={() => void remove()}>
								Delete
							</button>
						</>
					) : worlds.length > 1 && !isEditor ? (
						<select
							aria-label="World"
							value={world.id}
							onChange={(event) => setChosen(Number(event.target.value))}
						>
							{worlds.map((it, index) => (
								<option key={it.id} value={it.id}>
									{index}: {it.name}
								</option>
							))}
						</select>
					) : (
						<h2>{world.name}</h2>
					)}
				</div>
				<ObjectList key={world.id} label="actors" route={`${route}/actors`} onKeyDown={onKeyDown} />
			</section>
			<section className="pane wide">
				<div className="toolbar">
					{isEditor && <EditorBar />}
					{!editing && (
						<>
							<button
								aria-pressed={world.paused}
								onClick={() => void command(`${route}/pause`, { paused: !world.paused })}
							>
								Pause
							</button>
							<span className="dim number">{world.seconds.toFixed(1)} s</span>
						</>
					)}
				</div>
				<SceneView
					key={world.name}
					route={`${route}/scene`}
					centre={centre}
					onKeyDown={onKeyDown}
					onMove={editing ? (id, offset) => command(`/api/editor/actors/${id}/move`, offset) : undefined}
				/>
			</section>
			<ObjectPanel />
		</>
	);
}
