import { placeOf, useStudio } from "./studio";
import type { Problem, Problems } from "./types";

/** The CSS class for the worst of them. */
export function severityOf(problems: Problem[]): "error" | "warning" | undefined {
	if (problems.length === 0) {
		return undefined;
	}
	return problems.some((it) => it.isError) ? "error" : "warning";
}

export function ProblemsButton(props: { problems: Problems; isOpen: boolean; onClick: () => void }) {
	const { total, problems } = props.problems;
	return (
		<button type="button" aria-expanded={props.isOpen} onClick={props.onClick}>
			Problems <span className={`count ${severityOf(problems) ?? ""}`}>{total}</span>
		</button>
	);
}

/** A line that leads to what it is about. */
export function ProblemLink({ problem, onFollow }: { problem: Problem; onFollow?: () => void }) {
	const { project, go } = useStudio();
	const follow = () => {
		onFollow?.();
		go(placeOf(problem, project));
	};
	return (
		<button type="button" className="row problem" onClick={follow}>
			<b className={severityOf([problem])}>{problem.isError ? "Error" : "Warning"}</b>
			<span>{problem.message}</span>
			<span className="dim">{problem.place}</span>
		</button>
	);
}

export function ProblemList({ problems: { total, problems } }: { problems: Problems }) {
	return (
		<section className="problems" aria-label="Problems">
			{problems.map((problem, index) => (
				<ProblemLink key={index} problem={problem} />
			))}
			{total === 0 && <p className="empty">The story has no problems.</p>}
			{total > problems.length && (
				<p className="empty">{total - problems.length} more will show as you mend these.</p>
			)}
		</section>
	);
}

/** Those of one node, exit, character or variable, for its form. */
export function ProblemsOf({ id }: { id: number }) {
	const own = useStudio().problems.filter((it) => it.subject === id);
	return own.map((it, index) => (
		<p key={index} className={`note ${severityOf([it]) ?? ""}`}>
			{it.message}
		</p>
	));
}
