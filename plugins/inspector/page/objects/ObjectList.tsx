import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useState } from "react";

import { query, usePoll } from "@zconstruct/kit";

import { colorOf, formatCount } from "../format";
import { seldom, useShell } from "../shell";
import type { ObjectPage } from "../types";
import { VirtualList } from "../VirtualList";

/** Rows are fetched in runs of this many, with one to spare on each side of those in view. */
const run = 64;

interface ObjectListProps {
	/** A plural, such as "actors". */
	label: string;
	route: string;
	all?: boolean;
	onKeyDown?: (event: KeyboardEvent) => void;

	/** Controls to put beside the count. */
	children?: ReactNode;
}

/** The objects of a route that answers a page at a time. It holds only those near the view. */
export function ObjectList({ label, route, all, onKeyDown, children }: ObjectListProps) {
	const { selected, select } = useShell();
	const [filter, setFilter] = useState("");
	const [offset, setOffset] = useState(0);
	const [limit, setLimit] = useState(run * 3);
	const onView = useCallback((first: number, length: number) => {
		setOffset(Math.max(0, Math.floor(first / run) - 1) * run);
		setLimit((Math.ceil(length / run) + 3) * run);
	}, []);

	// A key may lead to a row that has not come yet.
	const [awaited, setAwaited] = useState<number>();
	const path = query(route, { filter, offset, limit, find: selected, all: all ? "true" : undefined });
	const { data } = usePoll<ObjectPage>(path, seldom);
	const at = (index: number) => data?.objects[index - data.offset];
	const arrived = awaited === undefined ? undefined : at(awaited);
	useEffect(() => {
		if (arrived) {
			setAwaited(undefined);
			select(arrived.id);
		}
	}, [arrived, select]);

	const total = data?.total ?? 0;
	const loaded = data?.objects.findIndex((it) => it.id === selected) ?? -1;
	const far = data?.found !== undefined && data.found >= 0 && !at(data.found) ? data.found : -1;
	const row = (index: number) => {
		const object = at(index);
		return (
			object && (
				<>
					<i style={{ background: colorOf(object.class), marginLeft: (object.depth ?? 0) * 14 }} />
					<span>{object.name}</span>
					<span className="dim">{object.class}</span>
					{object.outer !== undefined && <span className="dim outer">{object.outer}</span>}
				</>
			)
		);
	};
	return (
		<>
			<input
				type="search"
				aria-label={`Search ${label}`}
				placeholder="Search by name or class"
				value={filter}
				onChange={(event) => {
					setFilter(event.target.value);
					setAwaited(undefined);
				}}
			/>
			<VirtualList
				label={label}
				count={total}
				row={row}
				reveal={selected}
				onView={onView}
				onKeyDown={onKeyDown}
				active={awaited ?? (data && loaded >= 0 ? data.offset + loaded : far)}
				onActivate={setAwaited}
			/>
			<footer>
				<span role="status">
					{formatCount(total)} {total === 1 ? label.slice(0, -1) : label}
				</span>
				{children}
			</footer>
		</>
	);
}
