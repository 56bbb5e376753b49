import { createContext, useContext } from "react";

import type { Located, Problem, Project } from "./types";

export const tabs = ["Story", "Characters", "Variables", "Assets", "Translations", "Settings"] as const;
export type Tab = (typeof tabs)[number];

/** Where the writer is. */
export interface Place {
	tab: Tab;

	/** What the Story tab shows. It stays while another tab is open. */
	graph?: number;
	selected: number[];

	/** Asks the graph to bring that node or exit into view. Each new object asks once. */
	reveal?: { id: number };

	/** Asks the form of what is selected to take the keyboard. Each new object asks once. */
	focus?: object;
}

/** What every part of the page shares. */
export interface Studio {
	project: Project;
	problems: Problem[];
	place: Place;
	go: (place: Partial<Place>) => void;

	/** Replaces the selection with what the function makes of it. */
	select: (change: (selected: number[]) => number[]) => void;

	/** Shows a request's refusal, and resolves to undefined after one. */
	attempt: <T>(request: Promise<T>) => Promise<T | undefined>;

	/** From a node, or else from the beginning. */
	play: (from?: number) => void;

	/** The node at which the preview stands. */
	playing?: number;
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
	const studio = useContext(StudioContext);
	if (!studio) {
		throw new Error("useStudio needs a StudioContext.");
	}
	return studio;
}

export function placeOf({ graph, subject }: Located, project: Project): Partial<Place> {
	const selected = [subject];
	if (graph !== null) {
		return { tab: "Story", graph, selected, reveal: { id: subject } };
	}
	const lists = [
		["Characters", project.characters],
		["Variables", project.variables],
		["Assets", project.assets],
	] as const;
	return { tab: lists.find(([, list]) => list.some((it) => it.id === subject))?.[0] ?? "Settings", selected };
}
