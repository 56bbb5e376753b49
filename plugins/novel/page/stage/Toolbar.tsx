import type { Story } from "./types";
import { wordsFor } from "./words";

interface Props {
	story: Story;
	isMuted: boolean;
	onMute: () => void;
	onLanguage: (code: string) => void;

	/** Each button shows only if it has something to do. */
	onSave?: () => void;
	onLoad?: () => void;
}

export function Toolbar({ story, isMuted, onMute, onLanguage, onSave, onLoad }: Props) {
	const words = wordsFor(story.language);
	return (
		<div className="novel-toolbar">
			{onSave && (
				<button title={`${words.save} (S)`} onClick={onSave}>
					{words.save}
				</button>
			)}
			{onLoad && (
				<button title={`${words.load} (L)`} onClick={onLoad}>
					{words.load}
				</button>
			)}
			{story.languages.length > 1 && (
				<select
					aria-label={words.language}
					value={story.language}
					onChange={(it) => onLanguage(it.target.value)}
				>
					{story.languages.map(({ code, name }) => (
						<option key={code} value={code}>
							{name || code}
						</option>
					))}
				</select>
			)}
			<button aria-label={words.mute} title={`${words.mute} (M)`} aria-pressed={isMuted} onClick={onMute}>
				<svg viewBox="0 0 24 24" aria-hidden>
					<path d="M3 9.5h3.5L11 5.5v13l-4.5-4H3z" fill="currentColor" />
					<path d={isMuted ? "m15.5 9 6 6m0-6-6 6" : "M15 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12"} />
				</svg>
			</button>
		</div>
	);
}
