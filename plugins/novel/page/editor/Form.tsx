import { DetailsPanel } from "@zconstruct/kit";

import { ProblemsOf } from "./ProblemList";
import { useStudio } from "./studio";

const answered = new WeakSet();

/** Prefers a field that is typed into. A node without fields leaves the keyboard to the buttons beside its form. */
function focusForm(form: Element | null | undefined) {
	const text = form?.querySelector<HTMLInputElement>(".field:not(.locked) :is(textarea, input[autocomplete])");
	const first = form?.querySelector<HTMLElement>(".field-value :is(button, select, input)");
	if (text instanceof HTMLTextAreaElement) {
		text.focus();
		text.setSelectionRange(text.value.length, text.value.length);
	} else if (text && text === first) {
		text.focus();
		text.select();
	} else {
		(first ?? form?.parentElement?.querySelector("button"))?.focus();
	}
}

/** The editable properties of any part of the story, and what is wrong with it. */
export function Form({ id }: { id: number }) {
	const { focus, selected } = useStudio().place;
	const takeKeyboard = (marker: HTMLElement | null) => {
		if (marker && focus && selected[0] === id && !answered.has(focus)) {
			answered.add(focus);
			focusForm(marker.parentElement);
		}
	};
	// The header is drawn along with the fields, once they have arrived.
	return (
		<>
			<DetailsPanel id={id} expanded header={() => <span hidden ref={takeKeyboard} />} />
			<ProblemsOf id={id} />
		</>
	);
}
