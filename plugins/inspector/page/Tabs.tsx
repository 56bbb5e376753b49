import type { KeyboardEvent } from "react";

interface TabsProps<T extends string> {
	label: string;
	tabs: readonly T[];
	current: T;
	onChange: (tab: T) => void;
}

/** One stop for the Tab key, with the arrows moving between its tabs. */
export function Tabs<T extends string>({ label, tabs, current, onChange }: TabsProps<T>) {
	const onKeyDown = (event: KeyboardEvent) => {
		const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
		const index = (tabs.indexOf(current) + (step ?? 0)) % tabs.length;
		if (step !== undefined) {
			event.currentTarget.querySelectorAll("button")[index]?.focus();
			onChange(tabs[index] ?? current);
		}
	};
	return (
		<div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
			{tabs.map((tab) => (
				<button
					key={tab}
					role="tab"
					aria-selected={tab === current}
					tabIndex={tab === current ? 0 : -1}
					onClick={() => onChange(tab)}
				>
					{tab}
				</button>
			))}
		</div>
	);
}
