import { useRef } from "react";

import { api, TextInput } from "@zconstruct/kit";

import { useStudio } from "../studio";
import type { Condition, Exit, Variable } from "../types";

const comparisons = Object.entries({
	Equal: "is",
	NotEqual: "is not",
	Less: "is less than",
	LessOrEqual: "is at most",
	Greater: "is more than",
	GreaterOrEqual: "is at least",
});

function conditionOn({ id, type, value }: Variable): Condition {
	return { variable: id, comparison: "Equal", value: type === "Bool" ? "true" : value };
}

interface RowProps {
	name: string;
	condition: Condition;

	/** With nothing, it removes the condition. Resolves to whether the change was accepted. */
	replace: (...next: Condition[]) => Promise<boolean>;
}

function Row({ name, condition, replace }: RowProps) {
	const { variables } = useStudio().project;
	const type = variables.find((it) => it.id === condition.variable)?.type;
	const offered = type === "Int" || type === "Float" ? comparisons : comparisons.slice(0, 2);
	const setValue = (value: string) => replace({ ...condition, value });
	return (
		<div className="inline condition-row" role="group" aria-label={name}>
			<select
				aria-label="Variable"
				value={condition.variable ?? ""}
				onChange={({ target }) =>
					void replace(...variables.filter((it) => it.id === Number(target.value)).map(conditionOn))
				}
			>
				<option hidden />
				{variables.map((it) => (
					<option key={it.id} value={it.id}>
						{it.name}
					</option>
				))}
			</select>
			<select
				aria-label="Comparison"
				value={condition.comparison}
				onChange={({ target }) => void replace({ ...condition, comparison: target.value })}
			>
				<option
					hidden
					value={offered.some(([it]) => it === condition.comparison) ? "" : condition.comparison}
				/>
				{offered.map(([value, words]) => (
					<option key={value} value={value}>
						{words}
					</option>
				))}
			</select>
			{type === "Bool" && ["true", "false"].includes(condition.value) ? (
				<select
					aria-label="Value"
					value={condition.value}
					onChange={({ target }) => void setValue(target.value)}
				>
					<option>true</option>
					<option>false</option>
				</select>
			) : (
				<TextInput key={condition.variable} label="Value" value={condition.value} commit={setValue} />
			)}
			<button type="button" className="icon" title="Remove" aria-label="Remove" onClick={() => void replace()}>
				×
			</button>
		</div>
	);
}

export function Conditions({ exit: { id, conditions } }: { exit: Exit }) {
	const { project, attempt, go } = useStudio();

	// Leaving a value by pressing a button makes two changes, and the second must build on the first.
	const underWay = useRef<Condition[]>(undefined);
	const change = async (edit: (old: Condition[]) => Condition[]) => {
		const next = (underWay.current = edit(underWay.current ?? conditions));
		const answer = await attempt(api.post(`/api/exits/${id}/conditions`, { conditions: next }));
		underWay.current = underWay.current === next ? undefined : underWay.current;
		return answer !== undefined;
	};
	const unused = project.variables.find((variable) => conditions.every((it) => it.variable !== variable.id));
	const offered = unused ?? project.variables[0];
	return (
		<section aria-label="Conditions">
			<h3>{conditions.length > 1 ? "Only if all of these hold" : "Only if"}</h3>
			{conditions.map((condition, index) => (
				<Row
					key={`${index} of ${conditions.length}`}
					name={`Condition ${index + 1}`}
					condition={condition}
					replace={(...next) => change((old) => old.flatMap((it, at) => (at === index ? next : [it])))}
				/>
			))}
			{conditions.length === 0 && <p className="note dim">With no condition, this exit is always open.</p>}
			<p className="note">
				{offered ? (
					<button
						type="button"
						className="add"
						onClick={() => void change((old) => [...old, conditionOn(offered)])}
					>
						Add a condition
					</button>
				) : (
					<>
						<button type="button" className="link" onClick={() => go({ tab: "Variables" })}>
							Make a variable
						</button>{" "}
						for a condition to ask about.
					</>
				)}
			</p>
		</section>
	);
}
