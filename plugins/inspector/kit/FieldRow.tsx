import { type CSSProperties, useState } from "react";

import { api, messageOf } from "./api";
import type { Field } from "./types";
import { ValueEditor } from "./ValueEditor";

/** The size of the program's pages of elements. */
const pageSize = 100;

/** What every row of one panel shares. */
export interface Tree {
	isOpen: (field: Field) => boolean;

	/** With the first element to show, or null to close it. */
	open: (field: Field, first: number | null) => void;
	onNavigate?: (id: number) => void;
}

interface RowProps {
	field: Field;
	tree: Tree;
	depth: number;
	holder?: Field;
	holderName?: string;
	index?: number;
}

function Action({ icon, label, onClick }: { icon: string; label: string; onClick: () => unknown }) {
	return (
		<button type="button" className="icon" title={label} aria-label={label} onClick={onClick}>
			{icon}
		</button>
	);
}

function Pager({ field, tree }: { field: Field; tree: Tree }) {
	const { first = 0, count = 0 } = field;
	const last = Math.min(first + pageSize, count) - 1;
	return (
		<div className="pager">
			<button type="button" disabled={first === 0} onClick={() => tree.open(field, first - pageSize)}>
				Previous
			</button>
			<span className="dim">
				{first} to {last} of {count}
			</span>
			<button type="button" disabled={last === count - 1} onClick={() => tree.open(field, last + 1)}>
				Next
			</button>
		</div>
	);
}

export function FieldRow({ field, tree, depth, holder, holderName, index = 0 }: RowProps) {
	const [message, setMessage] = useState<{ text: string; isError: boolean }>();
	const edit = async (target: Field, action: string, value?: string) => {
		try {
			const body = { path: target.path, action, value };
			const { note } = await api.post<{ note: string }>(`/api/objects/${target.object}/edit`, body);
			setMessage(note ? { text: note, isError: false } : undefined);
			return true;
		} catch (error) {
			setMessage({ text: messageOf(error), isError: true });
			return false;
		}
	};
	const name = holderName ? `${holderName} ${field.label}` : field.label;
	const editor = {
		set: (target: Field, value: string) => edit(target, "set", value),
		onCancel: () => setMessage(undefined),
		onNavigate: tree.onNavigate,
	};
	const open = field.expandable === true && tree.isOpen(field);
	const writable = !field.readOnly;
	const canGrow = writable && field.resizable && (field.kind !== "optional" || !field.count);
	const inArray = writable && holder?.kind === "array" && holder.resizable;
	const tooltip = [field.tooltip, `${field.type} ${field.path}`, field.readOnly && `Read-only. ${field.readOnly}`];
	const parts = open ? field.parts?.filter((part) => part.exposed !== false) : undefined;
	const add = async () => {
		await edit(field, "add");
		tree.open(field, Math.floor((field.count ?? 0) / pageSize) * pageSize);
	};
	return (
		<>
			<div className={writable ? "field" : "field locked"} style={{ "--depth": depth } as CSSProperties}>
				<div className="field-label" title={tooltip.filter(Boolean).join("\n")}>
					{field.expandable && (
						<button
							type="button"
							className="twisty"
							aria-expanded={open}
							aria-label={`Parts of ${name}`}
							onClick={() => tree.open(field, open ? null : 0)}
						/>
					)}
					{field.key ? (
						<ValueEditor {...editor} field={field.key} name={`${name} key`} />
					) : (
						<span>{field.label}</span>
					)}
				</div>
				<div className="field-value">
					<ValueEditor {...editor} field={field} name={name} />
					{canGrow && <Action icon="+" label={`Add to ${name}`} onClick={add} />}
					{writable && field.resizable && field.kind !== "optional" && !!field.count && (
						<Action icon="∅" label={`Empty ${name}`} onClick={() => edit(field, "clear")} />
					)}
					{inArray && index > 0 && (
						<Action
							icon="↑"
							label={`Move ${name} up`}
							onClick={() => edit(field, "move", String(index - 1))}
						/>
					)}
					{writable && holder?.resizable && (
						<Action icon="×" label={`Remove ${name}`} onClick={() => edit(field, "remove")} />
					)}
				</div>
				<div className="field-reset">
					{field.modified && <Action icon="↺" label={`Reset ${name}`} onClick={() => edit(field, "reset")} />}
				</div>
				{message && (
					<p role="alert" className={message.isError ? "error" : "warning"}>
						{message.text}
					</p>
				)}
				{field.warning && <p className="warning">{field.warning}</p>}
			</div>
			{parts?.map((part, at) => (
				<FieldRow
					key={`${part.object}:${part.path}`}
					field={part}
					tree={tree}
					depth={depth + 1}
					holder={field}
					holderName={name}
					index={(field.first ?? 0) + at}
				/>
			))}
			{parts && (field.count ?? 0) > pageSize && <Pager field={field} tree={tree} />}
		</>
	);
}
