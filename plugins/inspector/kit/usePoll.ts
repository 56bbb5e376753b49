import { useEffect, useState } from "react";

import { api, ApiError, messageOf } from "./api";

export interface Polled<T> {
	/** The last good answer, which stays while another path is loading. */
	data?: T;
	error?: ApiError;
}

/** GETs the path now, after each change that this page sends, and every `period` ms while the page is in view. */
export function usePoll<T>(path: string | undefined, period = Infinity): Polled<T> {
	const [state, setState] = useState<Polled<T> & { text?: string }>({});
	useEffect(() => {
		if (path === undefined) {
			return undefined;
		}
		let timer: number | undefined;
		let latest = 0;
		const schedule = () => {
			if (period < Infinity) {
				timer = window.setTimeout(() => (document.hidden ? schedule() : void load()), period);
			}
		};
		const load = async () => {
			clearTimeout(timer);
			const mine = ++latest;
			const outcome = await api
				.fetch("GET", path)
				.then((response) => response.text())
				.catch((error: unknown) => (error instanceof ApiError ? error : new ApiError(messageOf(error), 0)));
			if (mine !== latest) {
				return;
			}
			if (outcome instanceof ApiError) {
				setState((old) => ({ data: old.data, error: outcome }));
			} else {
				setState((old) => (old.text === outcome ? old : { data: JSON.parse(outcome) as T, text: outcome }));
			}
			schedule();
		};
		void load();
		const stopListening = api.onChange(load);
		return () => {
			++latest;
			clearTimeout(timer);
			stopListening();
		};
	}, [path, period]);
	return path === undefined ? {} : state;
}
