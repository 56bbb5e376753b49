import { useCallback, useEffect } from "react";

import { api, messageOf } from "./api";
import { usePoll } from "./usePoll";

type Direction = "undo" | "redo";

function isTyping(target: EventTarget | null): boolean {
	return target instanceof Element && target.matches(":is(input, textarea, [contenteditable]):not([data-untouched])");
}

/** Undo and redo for the program's FUndoHistory, also on Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. */
export function UndoButtons({ onError, period }: { onError: (message: string) => void; period?: number }) {
	const { data } = usePoll<Record<Direction, string | null>>("/api/history", period);
	const run = useCallback(
		(direction: Direction) => {
			api.post(`/api/history/${direction}`).catch((error: unknown) => onError(messageOf(error)));
		},
		[onError],
	);
	useEffect(() => {
		const onKeyDown = (event: KeyboardEvent) => {
			// The code serves keyboards whose letters are not Latin.
			const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
			if ((event.ctrlKey || event.metaKey) && (key === "KeyZ" || key === "KeyY") && !isTyping(event.target)) {
				event.preventDefault();
				run(key === "KeyY" || event.shiftKey ? "redo" : "undo");
			}
		};
		addEventListener("keydown", onKeyDown);
		return () => removeEventListener("keydown", onKeyDown);
	}, [run]);
	return (
		<>
			<button
				type="button"
				disabled={!data?.undo}
				title={`${data?.undo ?? "Nothing to undo"} (Ctrl+Z)`}
				onClick={() => run("undo")}
			>
				Undo
			</button>
			<button
				type="button"
				disabled={!data?.redo}
				title={`${data?.redo ?? "Nothing to redo"} (Ctrl+Y)`}
				onClick={() => run("redo")}
			>
				Redo
			</button>
		</>
	);
}
