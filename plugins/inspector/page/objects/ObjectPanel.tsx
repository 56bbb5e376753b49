import { useState } from "react";

import { DetailsPanel, FunctionsPanel, type ObjectDetails, type ObjectSummary } from "@zconstruct/kit";

import { formatCount } from "../format";
import { often, useShell } from "../shell";
import { Tabs } from "../Tabs";

const tabs = ["Properties", "Functions"] as const;

function Heading({ object }: { object: ObjectDetails }) {
	const { select, showType, explain } = useShell();
	const chip = (it: ObjectSummary, prefix = "") => (
		<button key={it.id} className="chip" title={it.class} onClick={() => select(it.id)}>
			{prefix}
			{it.name}
		</button>
	);
	const more = (object.innerCount ?? 0) - (object.inners?.length ?? 0);
	return (
		<div className="heading">
			<div className="row">
				<h2 title={object.path}>{object.name}</h2>
				<button className="link" title="Show the class" onClick={() => showType(object.class)}>
					{object.class}
				</button>
				<button className="push" onClick={() => explain(object.id)}>
					Why alive?
				</button>
			</div>
			<div className="chips">
				{object.outer && chip(object.outer, "↑ ")}
				{object.inners?.map((it) => chip(it))}
				{more > 0 && <span className="dim">and {formatCount(more)} more</span>}
			</div>
		</div>
	);
}

/** The selected object's properties and functions. */
export function ObjectPanel() {
	const { selected, select } = useShell();
	const [tab, setTab] = useState<(typeof tabs)[number]>("Properties");
	return (
		<section className="pane side" aria-label="Details">
			<Tabs label="Details" tabs={tabs} current={tab} onChange={setTab} />
			<div className="scroll">
				{selected === undefined ? (
					<p className="empty">Select an object to see and edit it.</p>
				) : tab === "Functions" ? (
					<FunctionsPanel key={selected} id={selected} />
				) : (
					<DetailsPanel
						id={selected}
						period={often}
						searchable
						onNavigate={select}
						header={(object) => <Heading object={object} />}
					/>
				)}
			</div>
		</section>
	);
}
