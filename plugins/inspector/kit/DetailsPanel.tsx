import { type ReactNode, useState } from "react";

import { query } from "./api";
import { FieldRow, type Tree } from "./FieldRow";
import type { Field, ObjectDetails } from "./types";
import { usePoll } from "./usePoll";

interface DetailsPanelProps {
	/** From FDetailsService::GetId. */
	id: number;

	/** Starts with every struct, container and instanced object open. */
	expanded?: boolean;
	searchable?: boolean;

	/** Milliseconds between looks at the program. Without it, the panel follows only this page's changes. */
	period?: number;

	/** Drawn above the fields. */
	header?: (details: ObjectDetails) => ReactNode;

	/** Gives each reference a button that leads to its object. */
	onNavigate?: (id: number) => void;
}

const unexposed = "Other properties";

function keyOf(field: Field): string {
	return `${field.object}:${field.path}`;
}

function groupByCategory(fields: Field[]): [string, Field[]][] {
	const groups = new Map<string, Field[]>();
	for (const field of [...fields.filter((it) => it.exposed), ...fields.filter((it) => !it.exposed)]) {
		const category = field.exposed ? (field.category ?? "").replaceAll("|", " › ") : unexposed;
		groups.set(category, [...(groups.get(category) ?? []), field]);
	}
	return [...groups];
}

function Panel({ id, expanded = false, searchable, period, header, onNavigate }: DetailsPanelProps) {
	const [firsts, setFirsts] = useState<Record<string, number | null>>({});
	const [filter, setFilter] = useState("");
	const opened = Object.entries(firsts).flatMap(([key, first]) => (first === null ? [] : [`${key}@${first}`]));
	const open = [...(expanded ? ["*"] : []), ...opened].join(",");
	const { data, error } = usePoll<ObjectDetails>(query(`/api/objects/${id}`, { open }), period);
	if (error?.status === 410) {
		return (
			<p role="status" className="empty">
				{data?.name ?? "This object"} is gone: it was destroyed or collected.
			</p>
		);
	}
	if (!data) {
		return error ? (
			<p role="alert" className="empty error">
				{error.message}
			</p>
		) : null;
	}

	const tree: Tree = {
		isOpen: (field) => (keyOf(field) in firsts ? firsts[keyOf(field)] !== null : expanded && !!field.parts),
		open: (field, first) => setFirsts((old) => ({ ...old, [keyOf(field)]: first })),
		onNavigate,
	};
	const rows = (fields: Field[]) => fields.map((it) => <FieldRow key={keyOf(it)} field={it} tree={tree} depth={0} />);
	const matches = (field: Field) => `${field.label} ${field.path}`.toLowerCase().includes(filter.toLowerCase());
	const groups = groupByCategory(data.fields.filter(matches));
	return (
		<div className="details">
			{header?.(data)}
			{searchable && data.fields.length > 0 && (
				<input
					type="search"
					aria-label="Filter properties"
					placeholder="Filter properties"
					value={filter}
					onChange={(event) => setFilter(event.target.value)}
				/>
			)}
			{groups.map(([category, fields]) => (
				<details key={category} open={category !== unexposed || groups.length === 1 || filter !== ""}>
					<summary>{category}</summary>
					{rows(fields.filter((it) => !it.advanced))}
					{fields.some((it) => it.advanced) && (
						<details className="advanced" open={filter !== ""}>
							<summary>Advanced</summary>
							{rows(fields.filter((it) => it.advanced))}
						</details>
					)}
				</details>
			))}
			{groups.length === 0 && (
				<p className="empty">{filter ? "No property matches." : "It has no properties."}</p>
			)}
		</div>
	);
}

/** A form for one object, made from its metadata. It needs an FDetailsService in the program. */
export function DetailsPanel(props: DetailsPanelProps) {
	return <Panel key={props.id} {...props} />;
}
