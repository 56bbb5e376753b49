import { colorOf } from "../format";
import type { Property, TypeDetails } from "../types";

const bytesPerLine = 64;
const maxLines = 64;

interface Block {
	offset: number;
	size: number;
	name: string;
	property?: Property;
}

/** Covers the type with its properties and the gaps between them. Bit fields of one byte share a block. */
function cover(type: TypeDetails): Block[] {
	const blocks: Block[] = [];
	let end = 0;
	const fillTo = (offset: number) => {
		if (offset > end) {
			const isHeader = end === 0 && type.defaults !== undefined;
			blocks.push({ offset: end, size: offset - end, name: isHeader ? "Object header, and unreflected" : "" });
		}
	};
	for (const property of [...(type.properties ?? [])].sort((a, b) => a.offset - b.offset)) {
		const last = blocks.at(-1);
		if (last && property.offset < end) {
			last.name += `, ${property.name}`;
			continue;
		}
		fillTo(property.offset);
		blocks.push({ offset: property.offset, size: property.size, name: property.name, property });
		end = property.offset + property.size;
	}
	fillTo(type.size ?? 0);
	return blocks;
}

function Line({ blocks, start }: { blocks: Block[]; start: number }) {
	const end = start + bytesPerLine;
	return (
		<div className="bytes">
			<code className="dim">{start}</code>
			<div>
				{blocks
					.filter((it) => it.offset < end && it.offset + it.size > start)
					.map((it) => {
						const size = Math.min(end, it.offset + it.size) - Math.max(start, it.offset);
						const backgroundColor = it.property && colorOf(it.property.type, 32);
						return (
							<span
								key={it.offset}
								className={it.property ? (it.property.traced ? "traced" : "") : "gap"}
								style={{ width: `${(100 * size) / bytesPerLine}%`, backgroundColor }}
								title={`${it.property?.type ?? ""} ${it.name || "Padding, or unreflected"}: ${it.size} bytes at ${it.offset}`}
							>
								{size > 1 && it.name}
							</span>
						);
					})}
			</div>
		</div>
	);
}

/** Where a type's properties lie, and which of them the collector reads. */
export function Layout({ type }: { type: TypeDetails }) {
	const blocks = cover(type);
	const size = type.size ?? 0;
	const reflected = blocks.reduce((sum, it) => sum + (it.property ? it.size : 0), 0);
	const lines = Array.from(
		{ length: Math.min(maxLines, Math.ceil(size / bytesPerLine)) },
		(_, it) => it * bytesPerLine,
	);
	return (
		<>
			<h3>
				{size} bytes, aligned to {type.alignment}
			</h3>
			<p className="dim">
				{reflected} are reflected. Each line is {bytesPerLine} bytes. Hatched bytes are padding or unreflected
				members, and a bar marks what the collector traces.
			</p>
			{lines.map((start) => (
				<Line key={start} blocks={blocks} start={start} />
			))}
			<div className="columns">
				<table>
					<thead>
						<tr>
							<th className="number">Offset</th>
							<th className="number">Size</th>
							<th>Property</th>
						</tr>
					</thead>
					<tbody>
						{blocks
							.filter((it) => it.property)
							.map((it) => (
								<tr key={it.offset}>
									<td className="number">{it.offset}</td>
									<td className="number">{it.size}</td>
									<td>
										{it.name} <code className="type">{it.property?.type}</code>
									</td>
								</tr>
							))}
					</tbody>
				</table>
				<div>
					<h3>Token stream</h3>
					<pre>{type.tokenStream?.length ? type.tokenStream : "It holds no references."}</pre>
				</div>
			</div>
		</>
	);
}
