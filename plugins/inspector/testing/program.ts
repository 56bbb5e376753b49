import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { type OutgoingHttpHeaders, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export interface Answer<T> {
	status: number;
	body: T;
}

/** An environment variable that zconstruct_add_page_test sets. */
export function setting(name: string): string {
	const value = process.env[name];
	assert.ok(value, `${name} is not set. Run this through ctest.`);
	return value;
}

const atExit: (() => void)[] = [];
process.on("exit", cleanUp);

/** Ends every program and removes every scratch folder. A program that a failed case left running keeps Node alive. */
export function cleanUp(): void {
	for (const step of atExit.splice(0).reverse()) {
		step();
	}
}

/** A new folder that goes when the tests end. It may start as a copy of a folder of the source tree. */
export function scratchFolder(copyOf?: string): string {
	const folder = mkdtempSync(join(tmpdir(), "zconstruct-"));
	atExit.push(() => rmSync(folder, { recursive: true, force: true }));
	if (copyOf) {
		cpSync(join(setting("SOURCE_ROOT"), copyOf), folder, { recursive: true });
	}
	return folder;
}

/** Runs the check until it stops throwing. After a minute it throws what the check last did. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
	for (const deadline = Date.now() + 60_000; ;) {
		try {
			return await check();
		} catch (error) {
			if (Date.now() > deadline) {
				throw error;
			}
			await sleep(20);
		}
	}
}

/** A program under test that serves on loopback. */
export class Program {
	/** All that it has printed, on either stream. */
	output = "";
	link = "";

	/** Resolves to its exit code, or to null if a signal ended it. */
	readonly ended: Promise<number | null>;
	private readonly child: ChildProcess;

	/** Runs the executable of a CMake target. */
	constructor(target: string, parameters: string[] = []) {
		this.child = spawn(setting(`PROGRAM_${target}`), parameters, { stdio: ["ignore", "pipe", "pipe"] });
		atExit.push(() => this.child.kill("SIGKILL"));
		for (const stream of [this.child.stdout, this.child.stderr]) {
			stream?.setEncoding("utf8").on("data", (text: string) => (this.output += text));
		}
		this.ended = new Promise((resolve) => this.child.on("close", resolve));
	}

	/** Runs it, and waits until it has printed its link. */
	static async start(target: string, parameters: string[] = []): Promise<Program> {
		const program = new Program(target, parameters);
		const link = await eventually(() => {
			const found = /http:\/\/127\.\S+(?=\s)/.exec(program.output)?.[0];
			assert.ok(
				found ?? program.child.exitCode ?? program.child.signalCode,
				`There is no link in:\n${program.output}`,
			);
			return found;
		});
		assert.ok(link, `${target} has ended:\n${program.output}`);
		program.link = link;
		return program;
	}

	get token(): string {
		return new URL(this.link).searchParams.get("token") ?? "";
	}

	/** Sends a request with the token. A header given as "" is left out, and a body that is an object goes as JSON. */
	request<T = { error: string }>(
		method: string,
		path: string,
		body?: string | Buffer | object,
		headers: OutgoingHttpHeaders = {},
	): Promise<Answer<T>> {
		const all = Object.entries({ Authorization: `Bearer ${this.token}`, ...headers }).filter(([, it]) => it !== "");
		const { hostname, port } = new URL(this.link);
		return new Promise((resolve, reject) => {
			const options = { hostname, port, path, method, headers: Object.fromEntries(all), agent: false };
			const sent = request(options, (response) => {
				let text = "";
				response.setEncoding("utf8").on("data", (part: string) => (text += part));
				response.on("end", () => {
					const isJson = response.headers["content-type"] === "application/json";
					resolve({ status: response.statusCode ?? 0, body: (isJson ? JSON.parse(text) : text) as T });
				});
			});
			sent.on("error", (error) => reject(new Error(`${method} ${path}: ${error.message}\n${this.output}`)));
			sent.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
		});
	}

	/** These two fail unless the status is 200. */
	get<T>(path: string): Promise<T> {
		return this.succeed<T>("GET", path);
	}

	post<T>(path: string, body: object = {}): Promise<T> {
		return this.succeed<T>("POST", path, body);
	}

	/** Ends it. With SIGTERM it must exit with 0, which also says that no sanitizer found a fault. */
	async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
		this.child.kill(signal);
		const code = await this.ended;
		assert.ok(code === 0 || signal === "SIGKILL", `It ended with ${String(code)}:\n${this.output}`);
	}

	private async succeed<T>(method: string, path: string, body?: object): Promise<T> {
		const answer = await this.request<T>(method, path, body);
		assert.equal(answer.status, 200, `${method} ${path}: ${JSON.stringify(answer.body)}`);
		return answer.body;
	}
}
