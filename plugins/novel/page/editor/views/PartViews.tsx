import type { ReactNode } from "react";

import { api, type ObjectDetails, query, usePoll } from "@zconstruct/kit";

import { Form } from "../Form";
import { useStudio } from "../studio";
import type { Created } from "../types";
import { AssetPreview } from "./AssetPreview";

interface PartsProps {
	/** "character", which also names the route that makes one. */
	noun: string;
	about: string;
	parts: { id: number; name: string; mark: ReactNode }[];
	extra?: (id: number) => ReactNode;
}

/** A list, and the form of the part that is selected in it. */
function Parts({ noun, about, parts, extra }: PartsProps) {
	const { place, go, attempt } = useStudio();
	const part = parts.find((it) => it.id === place.selected[0]) ?? parts[0];
	const add = async () => {
		const made = await attempt(api.post<Created>(`/api/${noun}s`));
		if (made) {
			go({ selected: [made.id], focus: {} });
		}
	};
	return (
		<>
			<nav className="list" aria-label={`The ${noun}s`}>
				{parts.map(({ id, name, mark }) => (
					<button
						key={id}
						type="button"
						className="row"
						aria-current={id === part?.id}
						onClick={() => go({ selected: [id] })}
					>
						{name} {mark}
					</button>
				))}
				<button type="button" className="add" onClick={() => void add()}>
					New {noun}
				</button>
			</nav>
			<section className={`work sheet ${noun}`}>
				<div className="bar">
					<h2>{part?.name ?? `There are no ${noun}s yet`}</h2>
					{part && (
						<button type="button" onClick={() => void attempt(api.send("DELETE", `/api/parts/${part.id}`))}>
							Delete
						</button>
					)}
				</div>
				<p className="note dim">{about}</p>
				{part && <Form id={part.id} />}
				{part && extra?.(part.id)}
			</section>
		</>
	);
}

function Sprites({ character }: { character: number }) {
	const { assets } = useStudio().project;
	const { data } = usePoll<ObjectDetails>(query(`/api/objects/${character}`, { open: "*" }));
	const sprites = data?.fields.find((it) => it.path === "Sprites")?.parts ?? [];
	return (
		<div className="cards">
			{sprites.map(({ path, parts: [name, picture] = [] }) => {
				const asset = assets.find((it) => it.path === picture?.value);
				return (
					asset && (
						<figure key={path} className="card">
							<AssetPreview key={asset.id} asset={asset} />
							<figcaption>{name?.value}</figcaption>
						</figure>
					)
				);
			})}
		</div>
	);
}

export function CharactersView() {
	const { characters } = useStudio().project;
	return (
		<Parts
			noun="character"
			about="A character speaks lines, and can stand on the stage. A sprite is one of their looks: upload its picture under Assets, then add it here."
			parts={characters.map((it) => ({
				...it,
				mark: <span className="swatch" style={{ background: it.color }} />,
			}))}
			extra={(id) => <Sprites key={id} character={id} />}
		/>
	);
}

export function VariablesView() {
	const { variables } = useStudio().project;
	return (
		<Parts
			noun="variable"
			about="A variable is something that the story remembers, such as whether the reader took the key. A Set variable node changes it, and a condition on an exit asks about it."
			parts={variables.map((it) => ({ ...it, mark: <span className="dim">{it.value}</span> }))}
		/>
	);
}

export function SettingsView() {
	const { project } = useStudio();
	return (
		<section className="work sheet settings">
			<div className="bar">
				<h2>Settings</h2>
			</div>
			<p className="note dim">This story is saved in {project.folder}</p>
			<Form id={project.id} />
		</section>
	);
}
