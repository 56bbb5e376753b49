import { type ComponentType, useCallback, useEffect, useMemo, useState } from "react";

import { messageOf, TypingPause, UndoButtons, usePoll } from "@zconstruct/kit";

import { ExportDialog } from "./ExportDialog";
import { StoryView } from "./graph/StoryView";
import { Preview } from "./Preview";
import { ProblemList, ProblemsButton } from "./ProblemList";
import { Banner, SaveState } from "./Saving";
import { type Place, type Studio, StudioContext, type Tab, tabs } from "./studio";
import type { Problems, Project, Status } from "./types";
import { AssetsView } from "./views/AssetsView";
import { CharactersView, SettingsView, VariablesView } from "./views/PartViews";
import { TranslationsView } from "./views/TranslationsView";

const views: Record<Tab, ComponentType> = {
	Story: StoryView,
	Characters: CharactersView,
	Variables: VariablesView,
	Assets: AssetsView,
	Translations: TranslationsView,
	Settings: SettingsView,
};

const noProblems: Problems = { total: 0, problems: [] };

export function App() {
	const [place, setPlace] = useState<Place>({ tab: "Story", selected: [] });
	const [refusal, setRefusal] = useState<string>();
	const [run, setRun] = useState<{ count: number; from?: number }>();
	const [playing, setPlaying] = useState<number>();
	const [showsProblems, setShowsProblems] = useState(false);
	const [isExporting, setIsExporting] = useState(false);

	// Files can also be copied straight into the assets folder.
	const period = place.tab === "Assets" ? 2000 : Infinity;
	const status = usePoll<Status>("/api/status", 1000);
	const { data: project } = usePoll<Project>("/api/project", period);
	const { data: problems = noProblems } = usePoll<Problems>("/api/problems", period);

	const actions = useMemo<Pick<Studio, "go" | "select" | "attempt" | "play">>(
		() => ({
			go: (next) => setPlace(({ tab, graph }) => ({ tab, graph, selected: [], ...next })),
			select: (change) => setPlace(({ tab, graph, selected }) => ({ tab, graph, selected: change(selected) })),
			attempt: (request) => {
				setRefusal(undefined);
				return request.catch((error: unknown) => {
					setRefusal(messageOf(error));
					return undefined;
				});
			},
			play: (from) => setRun((last) => ({ count: (last?.count ?? 0) + 1, from })),
		}),
		[],
	);
	const follow = useCallback((at?: { graph: number; node: number }) => {
		setPlaying(at?.node);
		if (at) {
			setPlace(({ tab, selected }) => ({ tab, selected, graph: at.graph, reveal: { id: at.node } }));
		}
	}, []);
	const studio = useMemo(
		() => project && { ...actions, project, place, problems: problems.problems, playing: run && playing },
		[actions, project, place, problems, playing, run],
	);
	useEffect(() => {
		document.title = project ? `${project.title} – Novel` : "Novel";
	}, [project]);

	if (!studio) {
		return <Banner status={status} />;
	}
	const View = views[place.tab];
	return (
		<StudioContext value={studio}>
			<div className="editor">
				<header>
					<h1>{studio.project.title}</h1>
					<nav aria-label="Parts of the project">
						{tabs.map((tab) => (
							<button
								key={tab}
								type="button"
								aria-current={tab === place.tab}
								onClick={() => actions.go({ tab })}
							>
								{tab}
							</button>
						))}
					</nav>
					<SaveState status={status} />
					<UndoButtons onError={setRefusal} />
					<ProblemsButton
						problems={problems}
						isOpen={showsProblems}
						onClick={() => setShowsProblems(!showsProblems)}
					/>
					<button
						type="button"
						title="Play the story from its beginning"
						className="play"
						onClick={() => actions.play()}
					>
						Play
					</button>
					<button type="button" className="primary" onClick={() => setIsExporting(true)}>
						Export…
					</button>
				</header>
				<Banner status={status} />
				<main className={run ? "with-preview" : undefined}>
					<TypingPause value={1000}>
						<View />
					</TypingPause>
					{run && (
						<Preview
							key={run.count}
							from={run.from}
							revision={status.data?.revision}
							onMove={follow}
							onClose={() => setRun(undefined)}
						/>
					)}
					{showsProblems && <ProblemList problems={problems} />}
				</main>
				{refusal && (
					<div className="toast">
						<p role="alert">{refusal}</p>
						<button type="button" onClick={() => setRefusal(undefined)}>
							Dismiss
						</button>
					</div>
				)}
				{isExporting && <ExportDialog onClose={() => setIsExporting(false)} />}
			</div>
		</StudioContext>
	);
}
