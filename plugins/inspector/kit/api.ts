/** A refusal by the program. The status is 0 if it did not answer at all. */
export class ApiError extends Error {
	constructor(
		message: string,
		readonly status: number,
		readonly field?: string,
	) {
		super(message);
	}
}

export function messageOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}

/** The path with those of the parameters that have a value. */
export function query(path: string, parameters: Record<string, string | number | undefined>): string {
	const given = Object.entries(parameters).filter(([, value]) => value !== undefined && value !== "");
	const text = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join("&");
	return text ? `${path}?${text}` : path;
}

const listeners = new Set<() => unknown>();

/** The page's way to its program, with the token from the page's own link. Each call throws an ApiError. */
export const api = {
	/** Sent with every request. */
	headers: {} as Record<string, string>,

	/** For an answer that is not JSON. A Blob is sent as it is, and any other body as JSON. */
	async fetch(method: string, path: string, body?: Blob | object, options?: RequestInit): Promise<Response> {
		const token = new URLSearchParams(location.search).get("token") ?? "";
		const response = await fetch(path, {
			...options,
			method,
			headers: { ...api.headers, Authorization: `Bearer ${encodeURIComponent(token)}` },
			body: body instanceof Blob || body === undefined ? body : JSON.stringify(body),
		}).catch(() => {
			throw new ApiError("The program does not answer. It may have ended.", 0);
		});
		if (!response.ok) {
			const refusal = (await response.json().catch(() => ({}))) as { error?: string; field?: string };
			throw new ApiError(refusal.error ?? response.statusText, response.status, refusal.field);
		}
		return response;
	},

	async get<T>(path: string): Promise<T> {
		return (await api.fetch("GET", path)).json() as Promise<T>;
	},

	/** Changes something, and resolves once every usePoll has asked again. */
	async send<T>(method: string, path: string, body: Blob | object = {}): Promise<T> {
		try {
			return (await (await api.fetch(method, path, body)).json()) as T;
		} finally {
			await Promise.all([...listeners].map((listener) => listener()));
		}
	},

	post<T>(path: string, body?: Blob | object): Promise<T> {
		return api.send<T>("POST", path, body);
	},

	/** Runs after each send. Returns the function that ends that. */
	onChange(listener: () => unknown): () => void {
		listeners.add(listener);
		return () => listeners.delete(listener);
	},
};
