import { type KeyboardEvent, useId, useState } from "react";

import type { Graph, StoryNode } from "../types";
import { nameOf } from "./layout";

const maxShown = 8;

interface NodeFinderProps {
	label: string;
	graph: Graph;

	/** Left out of the list, which then begins with the nodes nearest to it. */
	near?: StoryNode;
	onPick: (node: StoryNode) => void;
}

function search({ graph, near }: NodeFinderProps, text: string): StoryNode[] {
	const wanted = text.trim().toLowerCase();
	const found = graph.nodes.filter(
		(it) => it !== near && `${it.label}: ${it.summary}`.toLowerCase().includes(wanted),
	);
	const distance = (it: StoryNode) => (near ? Math.hypot(it.x - near.x, it.y - near.y) : it.x);
	return found.sort((a, b) => distance(a) - distance(b));
}

function bringIntoView(menu: HTMLElement | null) {
	menu?.scrollIntoView({ block: "nearest" });
}

/** Picks one of a graph's nodes by some of its words. */
export function NodeFinder(props: NodeFinderProps) {
	const [text, setText] = useState<string>();
	const [active, setActive] = useState(0);
	const id = useId();
	const found = text === undefined ? [] : search(props, text);
	const shown = found.slice(0, maxShown);
	const open = (next?: string) => {
		setText(next);
		setActive(0);
	};
	const pick = (node: StoryNode) => {
		open();
		props.onPick(node);
	};
	const onKeyDown = (event: KeyboardEvent) => {
		if (event.key === "ArrowDown" || event.key === "ArrowUp") {
			event.preventDefault();
			setText(text ?? "");
			setActive(Math.max(0, Math.min(shown.length - 1, active + (event.key === "ArrowDown" ? 1 : -1))));
		} else if (event.key === "Enter" && shown[active]) {
			event.preventDefault();
			pick(shown[active]);
		} else if (event.key === "Escape") {
			open();
		}
	};
	return (
		<div className="picker finder">
			<input
				role="combobox"
				aria-label={props.label}
				placeholder={`${props.label}…`}
				value={text ?? ""}
				aria-expanded={text !== undefined}
				aria-controls={id}
				aria-activedescendant={shown[active] && `${id}-${active}`}
				onClick={() => open(text ?? "")}
				onChange={({ target }) => open(target.value)}
				onBlur={() => open()}
				onKeyDown={onKeyDown}
			/>
			{text !== undefined && (
				<div ref={bringIntoView} className="picker-menu" onMouseDown={(event) => event.preventDefault()}>
					<div role="listbox" id={id} tabIndex={-1}>
						{shown.map((node, index) => (
							<div
								key={node.id}
								id={`${id}-${index}`}
								role="option"
								aria-selected={index === active}
								onClick={() => pick(node)}
							>
								{nameOf(node)}
							</div>
						))}
					</div>
					{found.length === 0 && <p className="dim">No node has these words.</p>}
					{found.length > maxShown && (
						<p className="dim">{found.length - maxShown} more. Type to narrow them down.</p>
					)}
				</div>
			)}
		</div>
	);
}
