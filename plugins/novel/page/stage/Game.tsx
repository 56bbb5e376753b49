import "./game.css";

import { type CSSProperties, type KeyboardEvent, type MouseEvent, useEffect, useRef, useState } from "react";

import { Reading, type ReadingState } from "./Reading";
import { Scenery } from "./Scenery";
import { Slots } from "./Slots";
import { recall, remember } from "./storage";
import { TextBox, useTyping } from "./TextBox";
import { Toolbar } from "./Toolbar";
import type { Look, View } from "./types";
import { useSound } from "./useSound";
import { wordsFor } from "./words";

export interface GameProps {
	/** In the editor, the id of the node to start at. Another one starts the game afresh. */
	from?: string;

	/** Leaves out the title screen, as `from` does. */
	autoStart?: boolean;

	/** Whenever this changes, the game shows what has been edited. */
	refresh?: unknown;
	onView?: (view: View) => void;
}

function useReading({ from, autoStart, refresh, onView }: GameProps): [Reading | undefined, ReadingState] {
	const [reading, setReading] = useState<Reading>();
	const [state, setState] = useState<ReadingState>({ isBusy: true });
	const startsAtOnce = from !== undefined || autoStart === true;
	useEffect(() => {
		const opened = new Reading(from, setState);
		opened.open(startsAtOnce ? [] : navigator.languages, startsAtOnce);
		setReading(opened);
		const release = () => void opened.release();
		addEventListener("pagehide", release);
		return () => {
			removeEventListener("pagehide", release);
			opened.close();
		};
	}, [from, startsAtOnce]);

	const last = useRef<{ refresh: unknown; view?: View }>({ refresh });
	useEffect(() => {
		const before = last.current;
		const view = state.frame?.view;
		last.current = { refresh, view };
		if (!Object.is(refresh, before.refresh)) {
			reading?.refresh();
		}
		if (view && view !== before.view) {
			onView?.(view);
			if (!startsAtOnce && state.story && view.status !== "failed") {
				remember(`${state.story.id}/last`, view.status === "ended" ? "" : view.saved);
			}
		}
	});
	return [reading, state];
}

function styleOf(look: Look): CSSProperties {
	return { "--ink": look.textColor, "--box": look.boxColor, "--size": look.fontSize } as CSSProperties;
}

/** Among the choices, or the buttons of whatever covers the stage. With none, it scrolls a long line. */
function moveFocus(game: Element, step: 1 | -1): void {
	const buttons = [...game.querySelectorAll<HTMLElement>(":is(.novel-choices, .novel-cover) button:enabled")];
	if (buttons.length === 0) {
		const box = game.querySelector(".novel-box");
		box?.scrollBy(0, (step * box.clientHeight) / 2);
		return;
	}
	const present = buttons.findIndex((it) => it === document.activeElement);
	buttons.at(present < 0 ? Math.min(step, 0) : (present + step) % buttons.length)?.focus();
}

/** Plays the story that the page's program serves, and fills its container. */
export function Game(props: GameProps) {
	const [reading, { story, frame, isBusy, trouble }] = useReading(props);
	const [dialog, setDialog] = useState<"save" | "load">();
	const [isMuted, setMuted] = useState(() => recall("muted") === "true");
	const [isTyping, finishTyping] = useTyping(frame, story?.look.lettersPerSecond ?? 0);
	useSound(frame, isMuted);

	const root = useRef<HTMLDivElement>(null);
	const takeKeys = () => root.current?.focus({ preventScroll: true });
	useEffect(() => {
		if (!document.activeElement?.matches("input, textarea")) {
			takeKeys();
		}
	}, []);

	const words = wordsFor(story?.language);
	const view = frame?.view;
	const hasTitle = props.from === undefined && !props.autoStart;
	const status = trouble ? "failed" : (view?.status ?? (story && hasTitle ? "title" : "opening"));
	const isPlaying = status === "click" || status === "choice";
	const last = status === "title" && story ? recall(`${story.id}/last`) : undefined;

	const start = (saved?: string) => (isBusy ? undefined : reading?.start(saved));
	const mute = () => {
		remember("muted", String(!isMuted));
		setMuted(!isMuted);
	};
	const closeDialog = () => {
		setDialog(undefined);
		takeKeys();
	};
	const goOn = () => {
		if (isTyping) {
			finishTyping();
		} else if (status === "click") {
			reading?.advance();
		}
	};

	// A choice may appear under the pointer of a reader who is clicking quickly through the lines.
	const choose = ({ detail: clicksInARow }: MouseEvent, index: number) => {
		if (clicksInARow <= 1) {
			reading?.advance(index);
		}
	};

	// A button that was pressed may vanish, and would take the keyboard's focus with it.
	const onClick = ({ target }: MouseEvent) => {
		if (!dialog && !(target instanceof Element && target.closest("select"))) {
			takeKeys();
		}
	};
	const findShortcut = ({ code, target, currentTarget }: KeyboardEvent): (() => void) | undefined => {
		if (code === "ArrowDown" || code === "ArrowUp") {
			return () => moveFocus(currentTarget, code === "ArrowDown" ? 1 : -1);
		}
		if (dialog) {
			return code === "Escape" ? closeDialog : undefined;
		}
		const choice = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1;
		if (status === "choice" && !isTyping && view?.choices[choice] !== undefined) {
			return () => {
				takeKeys();
				reading?.advance(choice);
			};
		}
		if (["Space", "Enter", "NumpadEnter", "ArrowRight"].includes(code) && target === currentTarget) {
			return status === "title" ? () => start(last === "" ? undefined : last) : goOn;
		}
		return {
			KeyS: () => setDialog(isPlaying ? "save" : undefined),
			KeyL: () => setDialog(story && "load"),
			KeyM: mute,
		}[code];
	};
	const onKeyDown = (event: KeyboardEvent) => {
		const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement;
		const shortcut = isTaken ? undefined : findShortcut(event);
		if (shortcut) {
			event.preventDefault();
			event.stopPropagation();
			shortcut();
		}
	};

	const loadButton = story && <button onClick={() => setDialog("load")}>{words.load}</button>;
	return (
		<div
			ref={root}
			className="novel-game"
			tabIndex={0}
			lang={story?.language}
			style={story && styleOf(story.look)}
			data-status={status}
			data-typing={isTyping}
			aria-busy={isBusy}
			onClickCapture={onClick}
			onKeyDown={onKeyDown}
		>
			<div className="novel-stage">
				<div className="novel-play" inert={dialog !== undefined || !isPlaying} onClick={goOn}>
					{frame && <Scenery frame={frame} isMuted={isMuted} />}
					<div className="novel-words" aria-live="polite">
						{status === "choice" && !isTyping && (
							<div className="novel-choices">
								{view?.choices.map((label, index) => (
									<button key={index} dir="auto" onClick={(event) => choose(event, index)}>
										{label || "…"}
									</button>
								))}
							</div>
						)}
						{isPlaying && story && view?.line && (
							<TextBox line={view.line} lettersPerSecond={story.look.lettersPerSecond} />
						)}
					</div>
					{status === "click" && !isTyping && !isBusy && (
						<button className="novel-next" aria-label={words.next} />
					)}
					<div className="novel-notices" role="status">
						{frame?.hadExpired && <p>{words.expired}</p>}
						{frame && frame.unusable.length > 0 && (
							<p className="novel-error">
								{words.unusable} {frame.unusable.join(", ")}
							</p>
						)}
					</div>
				</div>
				{!dialog && status === "title" && (
					<section className="novel-cover novel-title">
						<h1 dir="auto">{story?.title}</h1>
						<nav>
							{last && <button onClick={() => start(last)}>{words.resume}</button>}
							<button onClick={() => start()}>{words.start}</button>
							{loadButton}
						</nav>
						<small>{story?.version}</small>
					</section>
				)}
				{!dialog && status === "ended" && (
					<section className="novel-cover novel-title">
						<h1>{words.end}</h1>
						<nav>
							<button onClick={() => start()}>{words.again}</button>
							{loadButton}
						</nav>
					</section>
				)}
				{!dialog && status === "failed" && (
					<section className="novel-cover">
						<h2>{trouble?.wasLoading ? words.notLoaded : words.trouble}</h2>
						<p role="alert" className="novel-error">
							{trouble?.message ?? view?.error}
						</p>
						<nav>
							{trouble && <button onClick={trouble.retry}>{words.retry}</button>}
							{trouble && story && (view ?? hasTitle) ? (
								<button onClick={() => reading?.dismissTrouble()}>{words.close}</button>
							) : (
								story && <button onClick={() => start()}>{words.again}</button>
							)}
							{loadButton}
						</nav>
					</section>
				)}
				{story && !dialog && (
					<Toolbar
						story={story}
						isMuted={isMuted}
						onMute={mute}
						onLanguage={(code) => {
							reading?.setLanguage(code);
							takeKeys();
						}}
						onSave={isPlaying ? () => setDialog("save") : undefined}
						onLoad={isPlaying ? () => setDialog("load") : undefined}
					/>
				)}
				{story && dialog && (
					<Slots
						story={story}
						view={dialog === "save" ? view : undefined}
						onLoad={(saved) => reading?.start(saved)}
						onClose={closeDialog}
					/>
				)}
				{isBusy && <div className="novel-wait" />}
			</div>
			{hasTitle && story && <title>{story.title}</title>}
		</div>
	);
}
