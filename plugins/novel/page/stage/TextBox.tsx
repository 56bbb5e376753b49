import { useEffect, useState } from "react";

import type { Frame } from "./Reading";
import type { Line } from "./types";

/** Marks stay with their letter. */
function lettersOf(text: string): string[] {
	return text.match(/.\p{M}*/gsu) ?? [];
}

/** Whether the frame's line is still appearing, and the function that completes it. */
export function useTyping(frame: Frame | undefined, lettersPerSecond: number): [boolean, () => void] {
	const [typed, setTyped] = useState<Frame>();
	const isAnimated = lettersPerSecond > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
	const text = isAnimated && frame?.hasNewLine && frame !== typed ? frame.view.line?.text : undefined;
	useEffect(() => {
		if (text === undefined) {
			return undefined;
		}
		const timer = setTimeout(() => setTyped(frame), (1000 * lettersOf(text).length) / lettersPerSecond);
		return () => clearTimeout(timer);
	}, [frame, text, lettersPerSecond]);
	return [text !== undefined, () => setTyped(frame)];
}

/** The whole line is laid out from the start, so that no word jumps and a screen reader hears it once. */
export function TextBox({ line, lettersPerSecond }: { line: Line; lettersPerSecond: number }) {
	return (
		<div key={line.speaker + line.text} className="novel-box" dir="auto">
			{line.speaker && (
				<p className="novel-speaker" style={{ color: line.color }}>
					{line.speaker}
				</p>
			)}
			<p className="novel-line">
				{lettersOf(line.text).map((letter, index) => (
					<span key={index} style={{ animationDelay: `${index / (lettersPerSecond || 1)}s` }}>
						{letter}
					</span>
				))}
			</p>
		</div>
	);
}
