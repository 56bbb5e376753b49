import { useState } from "react";

import { DetailsPanel, usePoll } from "@zconstruct/kit";

import { useShell } from "../shell";
import { Tabs } from "../Tabs";
import type { Member, TypeDetails, TypeSummary } from "../types";
import { Layout } from "./Layout";

const allTabs = ["Members", "Defaults", "Layout"] as const;

function Tags({ flags = [], meta = {} }: { flags?: string[]; meta?: Record<string, string> }) {
	const entries = Object.entries(meta).filter(([key]) => !/^(ModuleRelativePath|IncludePath)$/.test(key));
	return (
		<div className="chips">
			{flags.map((it) => (
				<span key={it} className="tag flag">
					{it}
				</span>
			))}
			{entries.map(([key, value]) => (
				<span key={key} className="tag">
					{key}
					{value && `=${value}`}
				</span>
			))}
		</div>
	);
}

function Members({ type }: { type: TypeDetails }) {
	const [inherited, setInherited] = useState(false);
	const shown = <T extends Member>(all: T[] = []) => all.filter((it) => inherited || it.owner === type.name);
	const from = (it: Member) => it.owner !== type.name && <div className="dim">from {it.owner}</div>;
	const [properties, functions] = [shown(type.properties), shown(type.functions)];
	return (
		<>
			{!!type.ancestors?.length && (
				<label>
					<input
						type="checkbox"
						checked={inherited}
						onChange={(event) => setInherited(event.target.checked)}
					/>
					Inherited members too
				</label>
			)}
			{properties.length > 0 && (
				<table>
					<thead>
						<tr>
							<th>Property</th>
							<th>Type</th>
							<th>Default</th>
							<th>Notes</th>
						</tr>
					</thead>
					<tbody>
						{properties.map((it) => (
							<tr key={`${it.owner}.${it.name}`}>
								<th>
									{it.name}
									{from(it)}
								</th>
								<td>
									<code className="type">{it.type}</code>
								</td>
								<td className="wrap">
									<code>{it.default}</code>
								</td>
								<td>
									{it.docs}
									<Tags flags={it.flags} meta={it.meta} />
								</td>
							</tr>
						))}
					</tbody>
				</table>
			)}
			{functions.length > 0 && (
				<table>
					<thead>
						<tr>
							<th>Function</th>
							<th>Notes</th>
						</tr>
					</thead>
					<tbody>
						{functions.map((it) => (
							<tr key={`${it.owner}.${it.name}`}>
								<td>
									<code>{it.signature}</code>
									{from(it)}
								</td>
								<td>
									{it.docs}
									<Tags flags={it.flags} />
								</td>
							</tr>
						))}
					</tbody>
				</table>
			)}
			{type.enumerators ? (
				<table>
					<thead>
						<tr>
							<th>Enumerator</th>
							<th>Value</th>
							<th>Notes</th>
						</tr>
					</thead>
					<tbody>
						{type.enumerators.map((it) => (
							<tr key={it.name}>
								<th>{it.name}</th>
								<td>{it.value}</td>
								<td>{it.docs}</td>
							</tr>
						))}
					</tbody>
				</table>
			) : (
				properties.length + functions.length === 0 && <p className="empty">It declares no reflected members.</p>
			)}
		</>
	);
}

export function TypePage({ type }: { type: string }) {
	const { showType } = useShell();
	const [wanted, setTab] = useState<(typeof allTabs)[number]>("Members");
	const { data, error } = usePoll<TypeDetails>(`/api/types/${encodeURIComponent(type)}`);
	if (error ?? !data) {
		return (
			<section className="pane wide">
				<p className="empty">{error?.message}</p>
			</section>
		);
	}
	const tabs = allTabs.filter((it) => ({ Members: true, Defaults: !!data.defaults, Layout: !data.enumerators })[it]);
	const tab = tabs.includes(wanted) ? wanted : "Members";
	const link = (it: TypeSummary, before: string) => (
		<span key={it.id} className="dim">
			{before}{" "}
			<button className="link" onClick={() => showType(it.id)}>
				{it.cppName}
			</button>
		</span>
	);
	return (
		<section className="pane wide" aria-label="Type">
			<div className="heading">
				<div className="row">
					<h2>{data.cppName}</h2>
					{data.ancestors?.map((it) => link(it, "›"))}
					{data.interfaces?.map((it) => link(it, "implements"))}
					<code className="dim push">{data.path}</code>
				</div>
				{data.docs && <p>{data.docs}</p>}
				<Tags flags={data.flags} meta={data.meta} />
			</div>
			<Tabs label="Parts of the type" tabs={tabs} current={tab} onChange={setTab} />
			<div className={tab === "Defaults" ? "scroll" : "scroll padded"} tabIndex={0}>
				{tab === "Members" && <Members type={data} />}
				{tab === "Defaults" && data.defaults && <DetailsPanel id={data.defaults.id} searchable />}
				{tab === "Layout" && <Layout type={data} />}
			</div>
		</section>
	);
}
