// What every view may ask of the page around it.

import { createContext, useContext } from "react";

import { api, messageOf } from "@zconstruct/kit";

/** Milliseconds between looks at what changes all the time, and at the rest. */
export const often = 250;
export const seldom = 1000;

export interface Shell {
	selected?: number;
	select: (id: number | undefined) => void;
	showType: (idOrName: number | string) => void;

	/** Opens the Memory view at "why is this alive?". */
	explain: (id: number) => void;
	report: (message: string) => void;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
	const shell = useContext(ShellContext);
	if (!shell) {
		throw new Error("A view is drawn outside the App.");
	}
	return shell;
}

/** A function that sends a change. It reports a failure, and then resolves to undefined. */
export function useCommand() {
	const { report } = useShell();
	return <T>(path: string, body?: object, method = "POST"): Promise<T | undefined> =>
		api.send<T>(method, path, body).catch((error: unknown) => {
			report(messageOf(error));
			return undefined;
		});
}
