import { useCallback, useEffect, useMemo, useState } from "react";

import { api, messageOf, UndoButtons, usePoll } from "@zconstruct/kit";

import { BootView } from "./boot/BootView";
import { formatCount } from "./format";
import { MemoryView } from "./memory/MemoryView";
import { ObjectsView } from "./objects/ObjectsView";
import { seldom, type Shell, ShellContext } from "./shell";
import { Tabs } from "./Tabs";
import type { Status } from "./types";
import { TypesView } from "./types/TypesView";
import { WorldView } from "./world/WorldView";

const allViews = ["World", "Objects", "Types", "Memory", "Boot"] as const;
type View = (typeof allViews)[number];

interface Place {
	view?: string;
	object?: string;
	type?: string;
}

/** Where the user is lives in the URL's hash, so that reloading and the Back button work. */
function usePlace(): [Place, (change: Place) => void] {
	const read = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1))) as Place;
	const [place, setPlace] = useState(read);
	useEffect(() => {
		const follow = () => setPlace(read());
		addEventListener("popstate", follow);
		return () => removeEventListener("popstate", follow);
	}, []);
	const go = useCallback((change: Place) => {
		const next = { ...read(), ...change };
		const hash = "#" + new URLSearchParams(Object.entries(next).filter(([, value]) => value)).toString();
		history[next.view === read().view ? "replaceState" : "pushState"](null, "", hash);
		setPlace(next);
	}, []);
	return [place, go];
}

function useShortcuts(views: readonly View[], go: (change: Place) => void) {
	useEffect(() => {
		const onKeyDown = (event: KeyboardEvent) => {
			const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
			const view = views[Number(event.key) - 1];
			if (isTyping || event.ctrlKey || event.metaKey || event.altKey) {
				return;
			}
			if (view) {
				go({ view });
			} else if (event.key === "/") {
				event.preventDefault();
				document.querySelector<HTMLElement>("input[type=search]")?.focus();
			}
		};
		addEventListener("keydown", onKeyDown);
		return () => removeEventListener("keydown", onKeyDown);
	});
}

export function App() {
	const { data: status, error } = usePoll<Status>("/api/", seldom);
	const [place, go] = usePlace();
	const [message, report] = useState("");
	const has = (route: string) => status?.routes.includes(route) ?? false;
	const views = allViews.filter((it) => it !== "World" || has("GET /api/worlds"));
	const view = views.find((it) => it === place.view) ?? views[0] ?? "Objects";
	const shell = useMemo<Shell>(
		() => ({
			selected: place.object ? Number(place.object) : undefined,
			select: (id) => go({ object: id?.toString() }),
			showType: (type) => go({ view: "Types", type: String(type) }),
			explain: (id) => go({ view: "Memory", object: String(id) }),
			report,
		}),
		[place.object, go],
	);
	useShortcuts(views, go);
	useEffect(() => api.onChange(() => report("")), []);
	useEffect(() => {
		document.title = status ? `${status.program} – Inspector` : "Inspector";
	}, [status]);

	const problem =
		error?.status === 401
			? "This link's token is not the program's. Open the link that it printed when it last started."
			: error?.message;
	if (!status) {
		return (
			<p role="status" className="empty">
				{problem ?? "Waiting for the program…"}
			</p>
		);
	}
	const resume = () => api.post("/api/continue").catch((failure: unknown) => report(messageOf(failure)));
	return (
		<ShellContext value={shell}>
			<div className="app">
				<header>
					<h1>{status.program}</h1>
					<Tabs label="Views" tabs={views} current={view} onChange={(it) => go({ view: it })} />
					{status.frame > 0 && <span className="dim number">Frame {formatCount(status.frame)}</span>}
					<UndoButtons onError={report} period={seldom} />
					{has("POST /api/continue") && (
						<button className="primary" onClick={() => void resume()}>
							Continue
						</button>
					)}
				</header>
				{problem && (
					<p role="alert" className="banner">
						{problem}
					</p>
				)}
				{message && !problem && (
					<p role="alert" className="banner">
						{message} <button onClick={() => report("")}>Dismiss</button>
					</p>
				)}
				<main role="tabpanel" aria-label={view}>
					{view === "World" && <WorldView isEditor={has("GET /api/editor")} />}
					{view === "Objects" && <ObjectsView />}
					{view === "Types" && <TypesView type={place.type} />}
					{view === "Memory" && <MemoryView />}
					{view === "Boot" && <BootView />}
				</main>
			</div>
		</ShellContext>
	);
}
