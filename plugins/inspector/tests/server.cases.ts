import assert from "node:assert/strict";
import type { OutgoingHttpHeaders } from "node:http";
import { connect } from "node:net";
import { after, before, describe, test } from "node:test";

import { Program } from "@zconstruct/testing";

/** Sends bytes as they are, and gives the status of the answer. */
function sendRaw(program: Program, text: string): Promise<number> {
	const { hostname, port } = new URL(program.link);
	return new Promise((resolve, reject) => {
		const socket = connect(Number(port), hostname, () => socket.end(text));
		socket.once("data", (answer) => resolve(Number(answer.toString().split(" ")[1]))).on("error", reject);
		socket.on("close", () => resolve(0));
	});
}

describe("The inspector's server", () => {
	let program: Program;
	before(async () => (program = await Program.start("workshop")));
	after(() => program.stop());

	test("prints a link with a token of its own for each run", async () => {
		const other = await Program.start("workshop");
		assert.match(program.link, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
		assert.notEqual(other.token, program.token);
		await other.post("/api/continue");
		assert.equal(await other.ended, 0);
		assert.match(other.output, /continued with pressure 40/);
	});

	test("says so when its port is taken", async () => {
		const other = new Program("workshop", [new URL(program.link).port]);
		assert.equal(await other.ended, 1);
		assert.match(other.output, /cannot listen on port \d+ of 127\.0\.0\.1: Address already in use/);
	});

	test("answers only the bearer of the token, from its own page", async () => {
		const { host, port } = new URL(program.link);
		const cases: [string, OutgoingHttpHeaders, number][] = [
			["/api/classes", {}, 200],
			["/api/classes", { Host: `localhost:${port}`, Origin: `http://localhost:${port}` }, 200],
			["/api/classes", { Origin: `http://${host}` }, 200],
			["/", { Authorization: "" }, 200],
			["/api/classes", { Authorization: "" }, 401],
			["/api/nothing", { Authorization: "" }, 401],
			[`/api/classes?token=${program.token}`, { Authorization: "" }, 401],
			["/api/classes", { Authorization: "Bearer " + "0".repeat(32) }, 401],
			["/api/classes", { Authorization: `Bearer ${program.token.slice(0, -1)}` }, 401],
			["/api/classes", { Authorization: program.token }, 401],
			["/api/classes", { Host: "elsewhere.test" }, 403],
			["/api/classes", { Host: `127.0.0.1.elsewhere.test:${port}` }, 403],
			["/", { Host: "elsewhere.test" }, 403],
			["/api/classes", { Origin: "http://elsewhere.test" }, 403],
			["/api/classes", { Origin: "http://127.0.0.1:1" }, 403],
			["/api/classes", { Origin: "null" }, 403],
			["/api/nothing", {}, 404],
			["/../CMakeLists.txt", {}, 404],
			["/api/history/undo", {}, 405],
			["/api/objects?limit=-1", {}, 400],
		];
		for (const [path, headers, status] of cases) {
			const answer = await program.request("GET", path, undefined, headers);
			assert.equal(answer.status, status, `${path} with ${JSON.stringify(headers)}`);
		}
	});

	test("refuses a request that is too large or malformed, and carries on", async () => {
		const cases: [string, OutgoingHttpHeaders, number][] = [
			[" ".repeat(2 << 20), {}, 413],
			["{}", { "Transfer-Encoding": "chunked" }, 411],
			["{}", { "Content-Encoding": "gzip" }, 415],
			["{oops", {}, 400],
			["[]", {}, 400],
			['{"a":' + "[".repeat(100_000), {}, 400],
			["\uFEFF{}\r\n", {}, 200],
		];
		for (const [body, headers, status] of cases) {
			assert.equal(
				(await program.request("POST", "/api/collections", body, headers)).status,
				status,
				body.slice(0, 9),
			);
		}
		const head = `POST /api/collections HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${program.token}\r\n`;
		assert.equal(await sendRaw(program, head + "\r\n"), 200);
		assert.equal(await sendRaw(program, head + "Filler: x\r\n".repeat(5000) + "\r\n"), 400);
		assert.equal(await sendRaw(program, head + "Content-Length: 9\r\n\r\n{}"), 400);
		assert.equal(await sendRaw(program, head + "Host: elsewhere.test\r\n\r\n"), 403);
	});
});

test("A server of one's own has its own address, token, uploads and public routes", async () => {
	const program = await Program.start("workshop", ["own"]);
	assert.match(program.link, /^http:\/\/127\.0\.0\.2:\d+\/\?token=chosen$/);
	const upload = "a\0b".repeat(1 << 20);
	assert.ok((await program.request<string>("PUT", "/api/files/a.png", upload)).body === upload);
	assert.equal((await program.request("PUT", "/api/files/a.png", upload + "c")).status, 413);
	assert.equal((await program.request("PUT", "/api/files/..%2Fa.png", "x")).status, 404);
	const open = await program.request("GET", "/api/open", undefined, { Authorization: "", Host: "story.test" });
	assert.deepEqual(open, { status: 200, body: "to all" });

	await program.post("/api/busy");
	assert.equal((await program.request("GET", "/api/open")).status, 503);
	await program.stop();
});
