import { type KeyboardEvent, useRef, useState } from "react";

import { api, ApiError, messageOf } from "./api";
import type { CallableFunction, Field } from "./types";
import { usePoll } from "./usePoll";
import { ValueEditor } from "./ValueEditor";

interface Outcome {
	text: string;
	isError?: boolean;
	field?: string;
}

function CallForm({ id, callable }: { id: number; callable: CallableFunction }) {
	const values = useRef(new Map(callable.parameters.map((it) => [it.path, it.value])));
	const [shown, setShown] = useState<Record<string, string>>({});
	const [outcome, setOutcome] = useState<Outcome>();
	const set = (field: Field, value: string, label = value) => {
		values.current.set(field.path, value);
		setShown((old) => ({ ...old, [field.path]: label }));
		return Promise.resolve(true);
	};
	const call = async () => {
		try {
			const body = { function: callable.name, arguments: Object.fromEntries(values.current) };
			const { results } = await api.post<{ results: Record<string, string> }>(`/api/objects/${id}/call`, body);
			const lines = Object.entries(results).map(([name, value]) =>
				name === "ReturnValue" ? `Returned ${value}` : `${name} = ${value}`,
			);
			setOutcome({ text: lines.join("\n") || "Called." });
		} catch (error) {
			setOutcome({
				text: messageOf(error),
				isError: true,
				field: error instanceof ApiError ? error.field : undefined,
			});
		}
	};
	const onKeyDown = (event: KeyboardEvent) => {
		if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
			void call();
		}
	};
	return (
		<div className="call" role="group" aria-label={callable.name} onKeyDown={onKeyDown}>
			<code>{callable.signature}</code>
			{callable.tooltip && <p className="dim">{callable.tooltip}</p>}
			{callable.parameters.map((it) => (
				<div key={it.path} className="field">
					<div className="field-label" title={it.type}>
						<span>{it.label}</span>
					</div>
					<div className="field-value">
						<ValueEditor
							field={it.path in shown ? { ...it, value: shown[it.path], target: null } : it}
							name={it.label}
							parameterOf={callable.name}
							set={set}
							onCancel={() => setOutcome(undefined)}
						/>
					</div>
					{outcome?.field === it.path && (
						<p role="alert" className="error">
							{outcome.text}
						</p>
					)}
				</div>
			))}
			<div className="call-result">
				<button type="button" className="primary" onClick={() => void call()}>
					Call {callable.label}
				</button>
				<output className={outcome?.isError ? "error" : ""}>{outcome?.field ? "" : outcome?.text}</output>
			</div>
		</div>
	);
}

/** A form for each function of an object. It needs bAllowCalls in the program's FDetailsRules. */
export function FunctionsPanel({ id }: { id: number }) {
	const { data, error } = usePoll<{ functions: CallableFunction[] }>(`/api/objects/${id}/functions`);
	if (error ?? data?.functions.length === 0) {
		return <p className="empty">{error?.message ?? "It has no functions to call."}</p>;
	}
	const owners = [...new Set(data?.functions.map((it) => it.owner))];
	return (
		<div className="details">
			{owners.map((owner) => (
				<details key={owner} open={owner === owners[0]}>
					<summary>{owner}</summary>
					{data?.functions
						.filter((it) => it.owner === owner)
						.map((it) => (
							<CallForm key={`${id}:${it.name}`} id={id} callable={it} />
						))}
				</details>
			))}
		</div>
	);
}
