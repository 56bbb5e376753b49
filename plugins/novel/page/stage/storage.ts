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

/** A damaged one is listed too, so that loading it can say what is wrong. */
function parseSlot(slot: number, text: string): Slot {
	try {
		const { saved, note, time } = JSON.parse(text) as Record<string, unknown>;
		if (typeof saved === "string" && saved !== "" && typeof note === "string" && typeof time === "string") {
			return { slot, saved, note, time };
		}
	} catch {
		// It is reported like any other damage.
	}
	return { slot, saved: " ", note: "?", time: "" };
}

/** The slots in use: the program's if it has any, and otherwise this browser's. */
export async function listSlots(story: Story): Promise<Slot[]> {
	if (story.hasSlots) {
		return (await api.get<{ slots: Slot[] }>(query("/api/slots", { language: story.language }))).slots;
	}
	return slotNumbers.flatMap((slot) => {
		const text = recall(`${story.id}/slot${slot}`);
		return text === undefined ? [] : parseSlot(slot, text);
	});
}

export async function saveSlot(story: Story, slot: number, { saved, line }: View): Promise<void> {
	if (story.hasSlots) {
		await api.fetch("PUT", `/api/slots/${slot}`, { saved });
		return;
	}
	const entry = { saved, note: line?.text ?? "", time: new Date().toISOString() };
	if (!remember(`${story.id}/slot${slot}`, JSON.stringify(entry))) {
		throw new Error("The game was not saved: this browser's storage is full or switched off.");
	}
}
