import { roundStep, ticks } from "../format";
import type { Collection } from "../types";
import { useSize } from "../useSize";

const margin = { left: 62, right: 12, top: 30, bottom: 24 };

interface PlotProps {
	collections: Collection[];

	/** Stacked from the bottom: a name, a CSS class and a value. */
	series: [string, string, (collection: Collection) => number][];

	/** The least that the axis reaches. */
	least: number;
	format: (value: number) => string;
	describe: (collection: Collection) => string;
}

/** One stacked bar for each collection. */
export function CollectionPlot({ collections, series, least, format, describe }: PlotProps) {
	const [measure, { width, height }] = useSize();
	const sumTo = (it: Collection, end: number) =>
		series.slice(0, end).reduce((sum, [, , value]) => sum + value(it), 0);
	const highest = Math.max(least, ...collections.map((it) => sumTo(it, series.length)));
	const step = roundStep(highest / 4);
	const top = Math.ceil(highest / step) * step;
	const y = (value: number) => height - margin.bottom - (value / top) * (height - margin.top - margin.bottom);
	const slot = (width - margin.left - margin.right) / Math.max(12, collections.length);
	const labelEvery = Math.ceil(30 / slot);
	return (
		<div ref={measure} className="plot">
			{width > 0 && (
				<svg role="img" aria-label={`${series.map(([name]) => name).join(" and ")} in each collection`}>
					{series.map(([name, style], index) => (
						<g key={name} transform={`translate(${margin.left + index * 90} 8)`}>
							<rect className={style} width={9} height={9} rx={2} />
							<text x={14} y={9}>
								{name}
							</text>
						</g>
					))}
					{ticks(0, top, step).map((value) => (
						<g key={value} transform={`translate(${margin.left} ${Math.round(y(value)) + 0.5})`}>
							<line x2={width - margin.left - margin.right} />
							<text x={-6} y={4} textAnchor="end">
								{format(value)}
							</text>
						</g>
					))}
					{collections.map((it, index) => (
						<g key={it.number} className="bar" transform={`translate(${margin.left + index * slot} 0)`}>
							<title>{describe(it)}</title>
							{series.map(([name, style, value], level) => (
								<rect
									key={name}
									className={style}
									x={slot * 0.15}
									width={slot * 0.7}
									y={y(sumTo(it, level + 1))}
									height={y(0) - y(value(it))}
								/>
							))}
							{index % labelEvery === 0 && (
								<text x={slot / 2} y={height - 8} textAnchor="middle">
									{it.number}
								</text>
							)}
						</g>
					))}
				</svg>
			)}
		</div>
	);
}
