import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { Program } from "@zconstruct/testing";

import type { Collection, References, Span, TypeDetails, TypeSummary } from "../page/types";
import { type Listing, Remote } from "./support";

describe("Looking at a program", () => {
	let program: Program;
	before(async () => (program = await Program.start("workshop")));
	after(() => program.stop());

	test("lists classes with their parents, and describes one", async () => {
		const { classes } = await program.get<{ classes: TypeSummary[] }>("/api/classes");
		const named = (name: string) => classes.find((it) => it.cppName === name);
		assert.equal(named("UGear")?.parent, named("UPart")?.id);
		assert.equal(named("AActor"), undefined, "a plain program does not link the framework");

		const machine = await program.get<TypeDetails>("/api/types/Machine");
		const feeds = machine.properties?.find((it) => it.name === "Feeds");
		assert.equal(machine.docs, "A machine with a field of every sort.");
		assert.equal(machine.properties?.find((it) => it.name === "Size")?.default, "(X=2,Y=1,Z=1.5)");
		assert.deepEqual([feeds?.size, feeds?.traced], [8, true]);
		assert.match(machine.tokenStream ?? "", new RegExp(`${feeds?.offset ?? "none"}.*Feeds`));
		assert.match(machine.functions?.[0]?.signature ?? "", /^int32 Stoke\(int32 Amount, EFuel With = .*Coal\)$/);
		assert.equal((await program.get<TypeDetails>("/api/types/ESafety")).enumerators?.[2]?.value, "4");
		assert.equal((await program.request("GET", "/api/types/Machin")).status, 404);
	});

	test("says why an object is alive, and that it is gone once collected", async () => {
		const loom = await Remote.find(program, "Loom");
		const { chain, referrers } = await program.get<References>(`${loom.route}/references`);
		assert.deepEqual(
			chain.map((it) => `${it.heldBy} ${it.name}`),
			["AddToRoot Boiler", "Feeds Loom"],
		);
		assert.deepEqual(
			referrers.map((it) => `${it.name}.${it.through}`),
			["Boiler.Feeds"],
		);

		await loom.edit("Pressure", 1);
		const boiler = await Remote.find(program, "Boiler");
		await boiler.edit("Feeds", "None");
		assert.deepEqual((await program.get<References>(`${loom.route}/references`)).chain, []);
		const { collections } = await program.post<{ collections: Collection[] }>("/api/collections");
		assert.equal(collections.at(-1)?.classes.find((it) => it.class === "Machine")?.freed, 2);

		await boiler.call("MakeBolts", { Count: 300 });
		await program.get("/api/objects?limit=1000");
		assert.equal((await program.request("GET", loom.route)).status, 410);
		assert.equal((await program.request("POST", `${loom.route}/edit`, { path: "Pressure", value: 2 })).status, 410);
		assert.equal((await program.request("GET", "/api/objects/123456")).status, 404);
		for (const reason of [/Cannot undo "Edit Feeds of Boiler".*Loom/, /Loom is gone/, /nothing to undo/]) {
			assert.match((await program.request("POST", "/api/history/undo")).body.error, reason);
		}
	});

	test("lists objects a page at a time", async () => {
		await (await Remote.find(program, "Boiler")).call("MakeBolts", { Count: 300 });
		await program.post("/api/collections");
		const page = await program.get<Listing>("/api/objects?class=Bolt&offset=290&limit=50");
		assert.deepEqual([page.total, page.objects.length], [300, 10]);
		assert.equal((await program.get<Listing>("/api/objects?filter=machine+OILER")).total, 1);
	});

	test("gives the boot trace of a program that recorded one", async () => {
		const { spans } = await program.get<{ spans: Span[] }>("/api/boot");
		assert.ok(spans.some((it) => it.subject === "Workshop" && it.seconds > 0));
	});
});
