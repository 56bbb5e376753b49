import { useEffect } from "react";

import { Picker, query, usePoll } from "@zconstruct/kit";

import { seldom, useCommand, useShell } from "../shell";
import type { EditorState } from "../types";

/** Opens, saves and plays the map. */
export function EditorBar() {
	const { select } = useShell();
	const command = useCommand();
	const { data: editor } = usePoll<EditorState>("/api/editor", seldom);
	const change = async (path: string, body?: object) => {
		if (await command(`/api/editor/${path}`, body)) {
			select(undefined);
		}
	};
	const open = (map: string) => {
		if (!editor?.unsaved || confirm("The map has unsaved changes. Discard them?")) {
			void change("open", { map, discard: editor?.unsaved });
		}
	};
	const save = (ask: boolean) => {
		const map =
			ask || !editor?.map ? prompt("Save the map as", editor?.map.length ? editor.map : "/Game/Maps/") : "";
		if (map !== null) {
			void command("/api/editor/save", { map });
		}
	};
	useEffect(() => {
		const onKeyDown = (event: KeyboardEvent) => {
			if ((event.ctrlKey || event.metaKey) && event.key === "s") {
				event.preventDefault();
				save(false);
			}
		};
		addEventListener("keydown", onKeyDown);
		return () => removeEventListener("keydown", onKeyDown);
	});
	if (!editor) {
		return null;
	}
	return (
		<>
			<Picker
				label="Open a map"
				text={editor.map || "Untitled"}
				disabled={editor.playing}
				source={(filter) => query("/api/editor/maps", { filter })}
				onPick={(it) => open(it.value)}
				extra={(filter) => (filter ? [] : [{ value: "/Engine/Maps/Entry", label: "New map" }])}
			/>
			<button title="Ctrl+S" disabled={editor.playing} onClick={() => save(false)}>
				Save
			</button>
			<button disabled={editor.playing} onClick={() => save(true)}>
				Save as
			</button>
			{editor.unsaved && <span className="warning">Unsaved</span>}
			<button className="primary push" onClick={() => void change(editor.playing ? "stop" : "play")}>
				{editor.playing ? "Stop" : "Play"}
			</button>
		</>
	);
}
