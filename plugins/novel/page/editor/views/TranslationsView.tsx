import { useState } from "react";

import { api, query, TextInput, usePoll } from "@zconstruct/kit";

import { placeOf, useStudio } from "../studio";
import type { Language, TextRow, Texts } from "../types";
import { NewLanguage } from "./NewLanguage";

const pageSize = 50;

interface RowProps {
	row: TextRow;
	language: Language;

	/** With the row as it is typed into, and with nothing when it is left. */
	hold: (row?: TextRow) => void;
}

function Row({ row, language, hold }: RowProps) {
	const { project, go, attempt } = useStudio();
	const commit = async (text: string) =>
		!!(await attempt(api.post("/api/texts", { key: row.key, language: language.code, text })));
	return (
		<tr className={row.text ? undefined : "missing"}>
			<td>
				<div dir="auto">{row.source}</div>
				<button type="button" tabIndex={-1} className="link" onClick={() => go(placeOf(row, project))}>
					{row.place}
				</button>
			</td>
			<td
				lang={language.code}
				onChange={({ target }) => target instanceof HTMLTextAreaElement && hold({ ...row, text: target.value })}
				onBlur={() => hold()}
			>
				<TextInput multiLine label={`${row.source} in ${language.name}`} value={row.text} commit={commit} />
			</td>
		</tr>
	);
}

function Table({ source, language }: { source: Language; language: Language }) {
	const { attempt } = useStudio();
	const [first, setFirst] = useState(0);
	const [onlyMissing, setOnlyMissing] = useState(false);
	const { code, name } = language;
	const { data } = usePoll<Texts>(
		query("/api/texts", { language: code, first, count: pageSize, missing: String(onlyMissing) }),
	);
	const total = data?.total ?? 0;

	// A row stops being missing with its first saved word, and must not vanish while it is typed.
	const [held, setHeld] = useState<{ row: TextRow; index: number }>();
	const rows = [...(data?.rows ?? [])];
	if (held && rows.every((it) => it.key !== held.row.key)) {
		rows.splice(held.index, 0, held.row);
	}
	return (
		<section className="work">
			<div className="bar">
				<h2>{name}</h2>
				{language !== source && (
					<>
						<label>
							<input
								type="checkbox"
								checked={onlyMissing}
								data-untouched
								onChange={({ target }) => {
									setOnlyMissing(target.checked);
									setFirst(0);
								}}
							/>{" "}
							Only what is missing
						</label>
						<button
							type="button"
							onClick={() =>
								void attempt(api.send("DELETE", `/api/languages/${encodeURIComponent(code)}`))
							}
						>
							Delete language
						</button>
					</>
				)}
			</div>
			<p className="note dim">
				{language === source
					? "This is the language that you write in. Proofread it here, or add a language to translate into."
					: `Where a translation is missing, the reader sees the text in ${source.name}.`}
			</p>
			<table className="texts">
				<thead>
					<tr>
						<th>{source.name}</th>
						<th>{name}</th>
					</tr>
				</thead>
				<tbody>
					{rows.map((row, index) => (
						<Row
							key={row.key}
							row={row}
							language={language}
							hold={(it) => setHeld(it && { row: it, index })}
						/>
					))}
				</tbody>
			</table>
			{data?.total === 0 && (
				<p className="empty">{onlyMissing ? "Everything is translated." : "The story has no text yet."}</p>
			)}
			{(first > 0 || total > pageSize) && (
				<div className="pager">
					<button type="button" disabled={first === 0} onClick={() => setFirst(first - pageSize)}>
						Previous
					</button>
					<span className="dim">
						{Math.min(first + 1, total)} to {Math.min(first + pageSize, total)} of {total}
					</span>
					<button
						type="button"
						disabled={first + pageSize >= total}
						onClick={() => setFirst(first + pageSize)}
					>
						Next
					</button>
				</div>
			)}
		</section>
	);
}

export function TranslationsView() {
	const [code, setCode] = useState<string>();
	const { languages = [] } = usePoll<Texts>("/api/texts?count=1").data ?? {};
	const [source, firstTranslation] = languages;
	if (!source) {
		return null;
	}
	const language = languages.find((it) => it.code === code) ?? firstTranslation ?? source;
	return (
		<>
			<nav className="list" aria-label="Languages">
				{languages.map((it) => (
					<button
						key={it.code}
						type="button"
						className="row"
						aria-current={it === language}
						onClick={() => setCode(it.code)}
					>
						{it.name} {it.missing > 0 && <span className="warning">{it.missing} missing</span>}
					</button>
				))}
				<NewLanguage taken={languages.map((it) => it.code)} onAdded={setCode} />
			</nav>
			<Table key={language.code} source={source} language={language} />
		</>
	);
}
