import { type KeyboardEvent, useMemo, useState } from "react";

import { usePoll } from "@zconstruct/kit";

import { formatCount } from "../format";
import { useShell } from "../shell";
import { Tabs } from "../Tabs";
import type { TypeSummary } from "../types";
import { VirtualList } from "../VirtualList";
import { TypePage } from "./TypePage";

const kinds = ["Classes", "Structs", "Enums"] as const;

interface Row {
	type: TypeSummary;
	depth: number;
	hasChildren: boolean;
	matches: boolean;
}

/** Parents before children. With a filter, only the matches and their ancestors. */
function flatten(types: TypeSummary[], filter: string, closed: Set<number>): Row[] {
	const children = new Map<number | null, TypeSummary[]>();
	for (const type of types) {
		children.set(type.parent, [...(children.get(type.parent) ?? []), type]);
	}
	const visit = (type: TypeSummary, depth: number): Row[] => {
		const below = closed.has(type.id) && !filter ? [] : (children.get(type.id) ?? []);
		const rows = below.flatMap((it) => visit(it, depth + 1));
		const matches = `${type.cppName} ${type.path}`.toLowerCase().includes(filter.toLowerCase());
		return matches || rows.length > 0
			? [{ type, depth, hasChildren: children.has(type.id), matches }, ...rows]
			: [];
	};
	return (children.get(null) ?? []).flatMap((it) => visit(it, 0));
}

export function TypesView({ type = "Object" }: { type?: string }) {
	const { showType } = useShell();
	const [kind, setKind] = useState<(typeof kinds)[number]>("Classes");
	const [filter, setFilter] = useState("");
	const [closed, setClosed] = useState(new Set<number>());
	const key = kind.toLowerCase();
	const types = usePoll<Partial<Record<string, TypeSummary[]>>>(`/api/${key}`).data?.[key];
	const rows = useMemo(() => flatten(types ?? [], filter, closed), [types, filter, closed]);
	const active = rows.findIndex((it) => String(it.type.id) === type || it.type.name === type);
	const setOpen = (id: number, open: boolean) =>
		setClosed(new Set(open ? [...closed].filter((it) => it !== id) : [...closed, id]));

	const onKeyDown = (event: KeyboardEvent) => {
		const current = rows[active];
		if (current && (event.key === "ArrowLeft" || event.key === "ArrowRight")) {
			setOpen(current.type.id, event.key === "ArrowRight");
		}
	};
	const row = (index: number) => {
		const it = rows[index];
		return (
			it && (
				<>
					<b
						aria-hidden
						style={{ marginLeft: it.depth * 12 }}
						onClick={() => setOpen(it.type.id, closed.has(it.type.id))}
					>
						{it.hasChildren && (closed.has(it.type.id) && !filter ? "▸" : "▾")}
					</b>
					<span className={it.matches ? "" : "faint"}>{it.type.cppName}</span>
				</>
			)
		);
	};
	const show = (it?: Row) => it && showType(it.type.id);
	return (
		<>
			<section className="pane narrow">
				<Tabs label="Kinds of type" tabs={kinds} current={kind} onChange={setKind} />
				<input
					type="search"
					aria-label="Search types"
					placeholder="Search by name or module"
					value={filter}
					onChange={(event) => setFilter(event.target.value)}
					onKeyDown={(event) => event.key === "Enter" && show(rows.find((it) => it.matches))}
				/>
				<VirtualList
					label={key}
					count={rows.length}
					active={active}
					reveal={type}
					row={row}
					onKeyDown={onKeyDown}
					onActivate={(index) => show(rows[index])}
				/>
				<footer>
					{formatCount(types?.length ?? 0)} {key}
				</footer>
			</section>
			<TypePage type={type} />
		</>
	);
}
