// Inputs that show the program's live value until the user changes them, and then commit once.

import { type ChangeEvent, createContext, type KeyboardEvent, useContext, useEffect, useRef, useState } from "react";

/** Resolves to whether the value was accepted. */
export type Commit = (value: string) => Promise<boolean>;

interface InputProps {
	label: string;
	value: string;
	commit: Commit;
	readOnly?: boolean;
}

interface TextInputProps extends InputProps {
	multiLine?: boolean;

	/** What the up and down arrows add. */
	step?: number;
	onCancel?: () => void;
}

/** Within it, text other than a number is also committed when typing pauses for that many milliseconds. */
export const TypingPause = createContext(Infinity);

/** Commits on Enter or on leaving. Text that is refused stays, to be corrected or dropped with Escape. */
export function TextInput({ label, value, commit, readOnly, multiLine, step, onCancel }: TextInputProps) {
	const [draft, setDraft] = useState<string>();
	const [refused, setRefused] = useState<string>();
	const sent = useRef<string>(undefined);
	const pause = useContext(TypingPause);
	const timer = useRef<number>(undefined);
	const send = async (text: string | undefined) => {
		clearTimeout(timer.current);
		if (text === undefined || text === sent.current) {
			return;
		}
		sent.current = text;
		const accepted = await commit(text);
		sent.current = undefined;
		setRefused(accepted ? undefined : text);
		setDraft((now) => (accepted && now === text ? undefined : now));
	};
	const onKeyDown = (event: KeyboardEvent) => {
		const number = Number(draft ?? value);
		if (event.key === "Enter" && !event.nativeEvent.isComposing && (!multiLine || event.ctrlKey || event.metaKey)) {
			void send(draft);
		} else if (event.key === "Escape") {
			clearTimeout(timer.current);
			setDraft(undefined);
			onCancel?.();
		} else if (step && !readOnly && /^Arrow(Up|Down)$/.test(event.key) && Math.abs(number) < 1e12) {
			event.preventDefault();
			const next = String(Number((number + (event.key === "ArrowUp" ? step : -step)).toPrecision(13)));
			setDraft(next);
			void send(next);
		}
	};
	const onChange = ({ target: { value: text } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
		setDraft(text);
		clearTimeout(timer.current);
		if (!step && pause < Infinity) {
			// The draft stays, so that the caret does not move.
			timer.current = window.setTimeout(() => void commit(text), pause);
		}
	};
	const shared = {
		"aria-label": label,
		"aria-invalid": draft !== undefined && draft === refused,
		// With nothing typed, Ctrl+Z is the program's undo and not the browser's.
		"data-untouched": draft === undefined || undefined,
		value: draft ?? value,
		readOnly,
		onKeyDown,
		onChange,
		onBlur: () => void send(draft === refused ? undefined : draft),
	};
	return multiLine ? <textarea rows={3} {...shared} /> : <input spellCheck={false} autoComplete="off" {...shared} />;
}

interface DragInputProps extends InputProps {
	type: "range" | "color";
	min?: number;
	max?: number;
	step?: number;
}

/** Commits when the drag ends, which is the native change event and not React's. */
export function DragInput({ label, value, commit, readOnly, ...rest }: DragInputProps) {
	const [draft, setDraft] = useState<string>();
	const element = useRef<HTMLInputElement>(null);
	useEffect(() => {
		const input = element.current;
		const finish = () => void commit(input?.value ?? "").then(() => setDraft(undefined));
		input?.addEventListener("change", finish);
		return () => input?.removeEventListener("change", finish);
	});
	return (
		<input
			ref={element}
			aria-label={label}
			value={draft ?? value}
			disabled={readOnly}
			data-untouched
			onChange={(event) => setDraft(event.target.value)}
			{...rest}
		/>
	);
}
