import { api } from "@zconstruct/kit";

import { useStudio } from "../studio";
import type { Created } from "../types";

export function useGraphEdits(graph: number) {
	const { attempt, go, select } = useStudio();
	return {
		connect: async (from: number, to: number) => {
			const exit = await attempt(api.post<Created>(`/api/graphs/${graph}/exits`, { from, to }));
			if (exit) {
				go({ selected: [exit.id], focus: {} });
			}
		},
		remove: async (ids: number[]) => {
			if (await attempt(api.post(`/api/graphs/${graph}/delete`, { ids }))) {
				select((old) => old.filter((it) => !ids.includes(it)));
			}
		},
	};
}
