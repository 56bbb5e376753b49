import { type SubmitEvent, useState } from "react";

import { api } from "@zconstruct/kit";

import { useStudio } from "../studio";

const commonCodes = "ar cs de en es fr hi id it ja ko nl pl pt pt-BR ru sv th tr uk vi zh-Hans zh-Hant".split(" ");

function nameIn(language: string, code: string): string {
	const name = new Intl.DisplayNames([language], { type: "language" }).of(code) ?? code;
	return name.charAt(0).toUpperCase() + name.slice(1);
}

export function NewLanguage({ taken, onAdded }: { taken: string[]; onAdded: (code: string) => void }) {
	const { attempt } = useStudio();
	const [draft, setDraft] = useState<{ code: string; name: string }>();
	const offered = commonCodes
		.filter((code) => !taken.includes(code))
		.map((code) => ({ code, english: nameIn("en", code) }))
		.sort((a, b) => a.english.localeCompare(b.english));
	const submit = async (event: SubmitEvent) => {
		event.preventDefault();
		if (draft && (await attempt(api.post("/api/languages", draft)))) {
			onAdded(draft.code.trim());
			setDraft(undefined);
		}
	};
	if (!draft) {
		return (
			<button type="button" className="add" onClick={() => setDraft({ code: "", name: "" })}>
				New language
			</button>
		);
	}
	return (
		<form className="new-language" onSubmit={(event) => void submit(event)}>
			<select
				autoFocus
				aria-label="Language"
				value={offered.find((it) => it.code === draft.code)?.code ?? ""}
				onChange={({ target: { value: code } }) => setDraft({ code, name: code && nameIn(code, code) })}
			>
				<option value="">Choose, or type below</option>
				{offered.map(({ code, english }) => (
					<option key={code} value={code}>
						{english}
					</option>
				))}
			</select>
			<label>
				Name in the reader's menu
				<input
					required
					value={draft.name}
					onChange={({ target }) => setDraft({ ...draft, name: target.value })}
				/>
			</label>
			<label>
				Short code, such as fr
				<input
					required
					value={draft.code}
					onChange={({ target }) => setDraft({ ...draft, code: target.value })}
				/>
			</label>
			<div className="buttons">
				<button type="button" onClick={() => setDraft(undefined)}>
					Cancel
				</button>
				<button className="primary">Add</button>
			</div>
		</form>
	);
}
