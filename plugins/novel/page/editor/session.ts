// The program refuses a change from a tab that has not seen the latest one. This is the page's half of that rule.

import { api } from "@zconstruct/kit";

import type { Status } from "./types";

// crypto.randomUUID is missing on a hosted page without TLS.
const tab = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Call it before reading anything else, so that all that the page shows is at least as new as its revision. */
export async function beginSession(): Promise<void> {
	const { revision } = await api.get<Status>("/api/status");
	api.headers["If-Match"] = revision;
	api.headers["Novel-Tab"] = tab;
}

/** Whether a change would get 412. */
export function isStale(status: Status): boolean {
	return status.revision !== api.headers["If-Match"] && status.lastTab !== tab;
}
