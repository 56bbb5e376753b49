// The answers of FDetailsService. docs/inspector-api.md describes each member.

export interface ObjectSummary {
	id: number;
	name: string;
	class: string;
}

export interface Choice {
	value: string;
	label: string;
	detail?: string;
	tooltip?: string;
}

export type FieldKind =
	| "bool"
	| "integer"
	| "float"
	| "string"
	| "enum"
	| "flags"
	| "object"
	| "class"
	| "instanced"
	| "vector"
	| "struct"
	| "array"
	| "set"
	| "map"
	| "optional";

export interface Field {
	object: number;
	path: string;
	label: string;
	kind: FieldKind;
	type: string;
	value?: string;
	tooltip?: string;
	readOnly?: string;
	warning?: string;
	modified?: boolean;
	min?: string;
	max?: string;
	units?: string;
	multiLine?: boolean;
	options?: Choice[];
	target?: ObjectSummary | null;
	clearable?: boolean;
	expandable?: boolean;
	count?: number;
	resizable?: boolean;
	first?: number;
	parts?: Field[];
	key?: Field;
	category?: string;
	advanced?: boolean;
	exposed?: boolean;
}

export interface ObjectDetails extends ObjectSummary {
	path: string;
	fields: Field[];
	outer?: ObjectSummary | null;
	inners?: ObjectSummary[];
	innerCount?: number;
}

export interface CallableFunction {
	name: string;
	label: string;
	owner: string;
	signature: string;
	tooltip: string;
	parameters: Field[];
}
