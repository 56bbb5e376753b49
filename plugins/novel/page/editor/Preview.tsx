import { useCallback, useRef, useState } from "react";

import { Game } from "../stage/Game";
import type { View } from "../stage/types";
import { useStudio } from "./studio";

interface PreviewProps {
	from?: number;

	/** Changes with the story, so that an edit shows at once. */
	revision?: string;
	onMove: (at?: { graph: number; node: number }) => void;
	onClose: () => void;
}

export function Preview({ from, revision, onMove, onClose }: PreviewProps) {
	const { play } = useStudio();
	const [variables, setVariables] = useState<View["variables"]>();
	const lastNode = useRef<View["node"]>(undefined);
	const onView = useCallback(
		({ graph, node, variables }: View) => {
			setVariables(variables);
			// A view also comes after each edit, which must not pull the writer away from it.
			if (node !== lastNode.current) {
				lastNode.current = node;
				onMove(graph && node ? { graph: Number(graph), node: Number(node) } : undefined);
			}
		},
		[onMove],
	);
	return (
		<section className="preview" aria-label="Preview">
			<div className="bar">
				<h2>Preview</h2>
				<button type="button" onClick={() => play(from)}>
					Restart
				</button>
				<button type="button" onClick={onClose}>
					Stop
				</button>
			</div>
			<div className="preview-stage">
				<Game autoStart from={from?.toString()} refresh={revision} onView={onView} />
			</div>
			{!!variables?.length && (
				<ul className="preview-variables" aria-label="Variables now">
					{variables.map(({ name, value }, index) => (
						<li key={index}>
							<span className="dim">{name}</span> {value}
						</li>
					))}
				</ul>
			)}
		</section>
	);
}
