import { api, query } from "@zconstruct/kit";

import type { Slot, Story, View } from "./types";

export const slotNumbers = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Undefined also where the browser allows no storage. */
export function recall(key: string): string | undefined {
	try {
		return localStorage.getItem(`novel/${key}`) ?? undefined;
	} catch {
		return undefined;
	}
}

/** Returns whether the browser has kept it. */
export function remember(key: string, value: string): boolean {
	try {
		localStorage.setItem(`novel/${key}`, value);
		return true;
	} catch {
		return false;
	}
}

/** The slots in use: the program's if it has any, and otherwise this browser's. */
export async function listSlots(story: Story): Promise<Slot[]> {
	if (story.hasSlots) {
		return (await api.get<{ slots: Slot[] }>(query("/api/slots", { language: story.language }))).slots;
	}
	return slotNumbers.flatMap((slot) => {
		const key = `${story.id}/slot${slot}`;
		const saved = recall(key);
		return saved ? { slot, saved, note: recall(`${key}/note`) ?? "", time: recall(`${key}/time`) ?? "" } : [];
	});
}

export async function saveSlot(story: Story, slot: number, { saved, line }: View): Promise<void> {
	if (story.hasSlots) {
		await api.fetch("PUT", `/api/slots/${slot}`, { saved });
		return;
	}
	const key = `${story.id}/slot${slot}`;
	if (!remember(key, saved)) {
		throw new Error("The game was not saved: this browser's storage is full or switched off.");
	}
	remember(`${key}/note`, line?.text ?? "");
	remember(`${key}/time`, new Date().toISOString());
}
