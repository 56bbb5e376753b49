import { messageOf } from "@zconstruct/kit";
import { useEffect, useState } from "react";

import { listSlots, saveSlot, slotNumbers } from "./storage";
import type { Slot, Story, View } from "./types";
import { wordsFor } from "./words";

interface Props {
	story: Story;

	/** What to save. Without it, the dialog loads. */
	view?: View;
	onLoad: (saved: string) => void;
	onClose: () => void;
}

function formatTime(time: string): string {
	const date = new Date(time);
	return isNaN(date.getTime()) ? "" : date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function Slots({ story, view, onLoad, onClose }: Props) {
	const words = wordsFor(story.language);
	const [slots, setSlots] = useState<Slot[]>();
	const [error, setError] = useState("");
	const [toReplace, setToReplace] = useState<number>();
	useEffect(() => {
		listSlots(story).then(setSlots, (cause: unknown) => setError(messageOf(cause)));
	}, [story]);

	const pick = (slot: number, used?: Slot) => {
		if (view && (!used || toReplace === slot)) {
			saveSlot(story, slot, view).then(onClose, (cause: unknown) => setError(messageOf(cause)));
		} else if (view) {
			setToReplace(slot);
		} else if (used) {
			onClose();
			onLoad(used.saved);
		}
	};
	const title = view ? words.save : words.load;
	return (
		<section className="novel-cover novel-slots" role="dialog" aria-label={title}>
			<header>
				<h2>{title}</h2>
				<button autoFocus onClick={onClose}>
					{words.close}
				</button>
			</header>
			{error && (
				<p role="alert" className="novel-error">
					{error}
				</p>
			)}
			<div>
				{slots &&
					slotNumbers.map((slot) => {
						const used = slots.find((it) => it.slot === slot);
						return (
							<button key={slot} disabled={!view && !used} onClick={() => pick(slot, used)}>
								<small>
									{words.slot} {slot} <time>{used && formatTime(used.time)}</time>
								</small>
								{toReplace === slot ? (
									<span className="novel-error">{words.replace}</span>
								) : (
									<span dir="auto">{used ? used.note : <i>{words.empty}</i>}</span>
								)}
							</button>
						);
					})}
			</div>
		</section>
	);
}
