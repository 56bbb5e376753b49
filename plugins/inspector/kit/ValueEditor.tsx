import { query } from "./api";
import { type Commit, DragInput, TextInput } from "./inputs";
import { Picker } from "./Picker";
import type { Choice, Field } from "./types";

interface EditorProps {
	field: Field;

	/** Its name for a screen reader: the label, after those of its holders. */
	name: string;

	/** The function, if the field is a parameter. */
	parameterOf?: string;
	set: (field: Field, value: string, label?: string) => Promise<boolean>;
	onCancel: () => void;
	onNavigate?: (id: number) => void;
}

function ReferenceEditor({ field, name, parameterOf, set, onNavigate }: EditorProps) {
	const { target } = field;
	const extra = (filter: string): Choice[] => {
		if (filter.startsWith("/")) {
			return [{ value: filter, label: filter, detail: "by path" }];
		}
		return field.clearable && "none".includes(filter.toLowerCase()) ? [{ value: "None", label: "None" }] : [];
	};
	const route = `/api/objects/${field.object}/choices`;
	return (
		<>
			<Picker
				label={name}
				disabled={!!field.readOnly}
				extra={extra}
				text={(field.kind === "instanced" ? target?.class : target?.name) ?? field.value ?? "None"}
				source={(filter) => query(route, { path: field.path, function: parameterOf, filter })}
				onPick={(choice) => void set(field, choice.value, choice.label)}
			/>
			{target && onNavigate && (
				<button
					type="button"
					className="icon"
					title={`Go to ${target.name}`}
					aria-label={`Go to ${target.name}`}
					onClick={() => onNavigate(target.id)}
				>
					→
				</button>
			)}
		</>
	);
}

function FlagsEditor({ field, name, set }: EditorProps) {
	const bits = BigInt(field.value ?? 0);
	return (
		<div className="flags" role="group" aria-label={name}>
			{field.options?.map((option) => {
				const mask = BigInt(option.value);
				const on = (bits & mask) === mask;
				return (
					<button
						key={option.label}
						type="button"
						aria-pressed={on}
						title={option.tooltip}
						disabled={!!field.readOnly}
						onClick={() => void set(field, String(on ? bits & ~mask : bits | mask))}
					>
						{option.label}
					</button>
				);
			})}
		</div>
	);
}

function ColorSwatch({ field, name, set }: EditorProps) {
	const linear = field.type === "FLinearColor";
	const toByte = (value: number) => (linear ? Math.round(Math.min(1, Math.max(0, value)) ** (1 / 2.2) * 255) : value);
	const fromByte = (byte: number) => (linear ? ((byte / 255) ** 2.2).toFixed(4) : byte);
	const channels = ["R", "G", "B"];
	const hex = channels.map((it) => toByte(Number(field.parts?.find((part) => part.label === it)?.value)));
	const commit: Commit = (color) => {
		const bytes = channels.map((it, at) => `${it}=${fromByte(parseInt(color.slice(1 + 2 * at, 3 + 2 * at), 16))}`);
		return set(field, `(${bytes.join(",")})`);
	};
	return (
		<DragInput
			type="color"
			label={name}
			readOnly={!!field.readOnly}
			commit={commit}
			value={"#" + hex.map((byte) => byte.toString(16).padStart(2, "0")).join("")}
		/>
	);
}

function VectorEditor(props: EditorProps) {
	const { field, name } = props;
	const isColor = field.type === "FColor" || field.type === "FLinearColor";
	const order = (part: Field) => (isColor ? "RGBA".indexOf(part.label) : 0);
	return (
		<>
			{isColor && <ColorSwatch {...props} />}
			{[...(field.parts ?? [])]
				.sort((a, b) => order(a) - order(b))
				.map((part) => (
					<label key={part.path} className="axis" title={part.label}>
						<span aria-hidden>{part.label[0]}</span>
						<ValueEditor {...props} field={{ ...part, min: undefined }} name={`${name} ${part.label}`} />
					</label>
				))}
		</>
	);
}

function TextEditor({ field, name, set, onCancel }: EditorProps) {
	const value = field.value ?? "";
	const shared = { value, readOnly: !!field.readOnly, commit: (text: string) => set(field, text) };
	const min = parseFloat(field.min ?? "");
	const max = parseFloat(field.max ?? "");
	const isNumber = field.kind === "integer" || field.kind === "float";
	const fineStep = field.kind === "float" && max > min ? 10 ** Math.floor(Math.log10((max - min) / 100)) : 1;
	return (
		<>
			<TextInput
				{...shared}
				label={name}
				onCancel={onCancel}
				step={isNumber ? Math.min(1, fineStep * 10) : undefined}
				multiLine={field.multiLine === true || value.includes("\n")}
			/>
			{max > min && (
				<DragInput {...shared} type="range" label={`${name} slider`} min={min} max={max} step={fineStep} />
			)}
			{field.units && <span className="dim">{field.units}</span>}
		</>
	);
}

/** The control for a field's own value. A struct or a container has only a summary. */
export function ValueEditor(props: EditorProps) {
	const { field, name, set } = props;
	const { options, value = "" } = field;
	switch (field.kind) {
		case "bool":
			return (
				<input
					type="checkbox"
					aria-label={name}
					checked={value === "true"}
					disabled={!!field.readOnly}
					data-untouched
					onChange={(event) => void set(field, String(event.target.checked))}
				/>
			);
		case "object":
		case "class":
		case "instanced":
			return <ReferenceEditor {...props} />;
		case "flags":
			return <FlagsEditor {...props} />;
		case "vector":
			return <VectorEditor {...props} />;
		case "struct":
			return (
				<span className="summary" title={value}>
					{value}
				</span>
			);
		case "optional":
			return <span className="summary">{field.count ? "Set" : "Not set"}</span>;
		case "array":
		case "set":
		case "map":
			return <span className="summary">{field.count === 1 ? "1 element" : `${field.count ?? 0} elements`}</span>;
		default:
			return options ? (
				<select
					aria-label={name}
					value={value}
					disabled={!!field.readOnly}
					onChange={(event) => void set(field, event.target.value)}
				>
					{!options.some((it) => it.value === value) && <option disabled>{value}</option>}
					{options.map((it) => (
						<option key={it.value} value={it.value} title={it.tooltip}>
							{it.label}
						</option>
					))}
				</select>
			) : (
				<TextEditor {...props} />
			);
	}
}
