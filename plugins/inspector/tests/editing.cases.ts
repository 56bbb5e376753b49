import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";

import type { Choice } from "@zconstruct/kit";
import { eventually, Program } from "@zconstruct/testing";

import { Remote } from "./support";

describe("Editing", () => {
	let program: Program;
	let boiler: Remote;
	let untouched: unknown;
	const undo = () => program.post("/api/history/undo");
	const choices = async (parameters: string) =>
		(await program.get<{ choices: Choice[] }>(`${boiler.route}/choices?${parameters}`)).choices.map(
			(it) => it.label,
		);

	before(async () => {
		program = await Program.start("workshop");
		boiler = await Remote.find(program, "Boiler");
		untouched = await boiler.fields();
	});
	after(() => program.stop());

	// So every case also shows that undo takes back all that it did.
	afterEach(async () => {
		while ((await program.get<{ undo: string | null }>("/api/history")).undo) {
			await undo();
		}
		assert.deepEqual(await boiler.fields(), untouched);
	});

	test("describes fields from their metadata", async () => {
		const { Pressure, Fuel, Serial, Wick, Patent, Model, Bolts } = await boiler.fields();
		assert.deepEqual(Pressure, {
			object: boiler.id,
			path: "Pressure",
			label: "Pressure",
			kind: "integer",
			type: "int32",
			value: "40",
			tooltip: "Above 100 the boiler bursts.",
			min: "0",
			max: "100",
			units: "psi",
			category: "Boiler",
			advanced: false,
			exposed: true,
		});
		assert.deepEqual(
			Fuel?.options?.map((it) => it.label),
			["Coal", "Lamp oil"],
		);
		assert.deepEqual([Serial?.advanced, Wick, Patent, Bolts?.exposed], [true, undefined, undefined, false]);
		assert.match(Model?.warning ?? "", /Machine has no property named bLitt/);
	});

	test("sets each sort of value, marks it as modified, and resets it", async () => {
		const cases: [string, string | number | boolean, string][] = [
			["Title", ' "Ж" (1.000000)\\\n', ' "Ж" (1.000000)\\\n'],
			["Maker", "Newcomen", "Newcomen"],
			["Notes", "Oil weekly", "Oil weekly"],
			["Serial", "9007199254740992", "9007199254740993"],
			["Pressure", 7, "7"],
			["bSealed", true, "true"],
			["bLit", false, "false"],
			["Fuel", " oil ", "Oil"],
			["Safety", "Guard|Alarm", "6"],
			["Safety", 0, "0"],
			["Size.Y", 0.25, "0.25"],
			["Size", "(Z=10)", "(X=2,Y=1,Z=10)"],
			["Rating.Grade", 5, "5"],
			["Dials.2", -4, "-4"],
			["Stock.1", 8, "8"],
			["SpareKind", "Belt", "/Script/Workshop.Belt"],
		];
		for (const [path, given, shown] of cases) {
			const original = await boiler.value(path);
			await boiler.edit(path, given);
			const field = (await boiler.fields())[path];
			assert.deepEqual([field?.value, field?.modified], [shown, true], path);
			await boiler.edit(path, undefined, "reset");
			assert.equal(await boiler.value(path), original, path);
		}
	});

	test("refuses a bad value beside its field, and changes nothing", async () => {
		const cases: [string, unknown, RegExp, string?][] = [
			["Pressure", "12x", /^expected an integer/],
			["Pressure", 1.5, /expected an integer/],
			["Pressure", "99999999999", /expected an integer/],
			["Pressure", [1], /needs a "value"/],
			["Pressure", undefined, /needs a "value"/],
			["Pressure", 1, /not "twist"/, "twist"],
			["Pressure", 1, /no container/, "add"],
			["Size.X", "nan", /finite/],
			["Size", "(X=5,Y=oops)", /oops/],
			["Title", "a\0b", /null character/],
			["Maker", "Tesla", /one of Watt, Newcomen/],
			["Maker", "x".repeat(5000), /./],
			["Fuel", "Magic", /one of Coal, Oil/],
			["Fuel", "EFuel(9)", /one of Coal, Oil/],
			["Built", 1, /read-only/],
			["Model", 2, /EditDefaultsOnly/],
			["Bolts", 1, /no Edit specifier/, "add"],
			["Rating.Inspector", "me", /read-only/],
			["Rating", '(Inspector="me")', /has parts/],
			["Feeds", "/Script/Workshop.Gear", /Machine/],
			["Feeds", "#99999", /gone/],
			["SpareKind", "None", /NoClear/],
			["SpareKind", "Machine", /does not fit/],
			["Drive", "Part", /abstract/],
			["Drive", "Bolt", /subclass of Part/],
			["Crew.2", "x", /no part "2"/],
			["Crew.0", 5, /index in it/, "move"],
			["Dials.0", 0, /fixed size/, "remove"],
			["Stock.1:key", "coal", /like that already/],
			["Presure", 1, /nothing named "Presure"/],
			["", 1, /nothing named/],
		];
		for (const [path, value, reason, action] of cases) {
			await boiler.refuses(path, value, reason, action);
		}
	});

	test("clamps, and says so", async () => {
		assert.equal(await boiler.edit("Pressure", 250), "Clamped to 100, the most.");
		assert.equal(await boiler.edit("Pressure", -1), "Clamped to 0, the least.");
		await boiler.edit("Rating.Grade", 10);
		assert.deepEqual([await boiler.value("Pressure"), await boiler.value("Rating.Grade")], ["0", "9"]);
	});

	test("heeds edit conditions and CanEditChange", async () => {
		await boiler.refuses("Wick", 1, /It needs Fuel ==/);
		await boiler.edit("Fuel", "Oil");
		assert.equal(await boiler.value("Wick"), "0.1");
		await boiler.edit("Pressure", 76);
		assert.equal(await boiler.value("Wick"), undefined);
		await boiler.edit("bLit", false);
		await boiler.refuses("Fuel", "Coal", /It needs bLit/);
		await boiler.edit("bSealed", true);
		await boiler.refuses("Pressure", 1, /CanEditChange/);
	});

	test("runs PreEditChange and PostEditChangeProperty around edits, undo and redo", async () => {
		await boiler.edit("Pressure", 63);
		await boiler.edit("Pressure", 63);
		await undo();
		await program.post("/api/history/redo");
		await boiler.edit("Rating.Grade", 1);
		const change = (from: number, to: number) =>
			`before Pressure: pressure ${from}\nafter Pressure in Pressure: pressure ${to}\n`;
		const last = "before Rating: pressure 63\nafter Grade in Rating: pressure 63\n";
		await eventually(() =>
			assert.ok(program.output.endsWith(change(40, 63) + change(63, 40) + change(40, 63) + last)),
		);
		assert.equal((await program.request("POST", "/api/history/redo")).status, 409);
	});

	test("changes the shape of containers", async () => {
		const cases: [string, string, string | number | undefined, string[]][] = [
			["Crew", "add", undefined, ["Ada", "Brunel", ""]],
			["Crew.0", "move", 2, ["Brunel", "", "Ada"]],
			["Crew.1", "remove", undefined, ["Brunel", "Ada"]],
			["Crew", "clear", undefined, []],
			["Stock", "add", undefined, ["Coal=12", "Oil=3", "None=0"]],
			["Stock.2:key", "set", "Tar", ["Coal=12", "Oil=3", "Tar=0"]],
			["Stock.0", "remove", undefined, ["Oil=3", "Tar=0"]],
			["Shifts", "add", 4, ["4"]],
			["Shifts.0", "set", 6, ["6"]],
			["Trials", "add", 5, ['5=(Grade=3,Inspector="Board of Trade")']],
			["Trials.0:key", "set", 2, ['2=(Grade=3,Inspector="Board of Trade")']],
			["Trials.0.Grade", "set", 1, ['2=(Grade=1,Inspector="Board of Trade")']],
			["Price", "add", undefined, ["0"]],
			["Price.0", "set", 2.5, ["2.5"]],
			["Price.0", "remove", undefined, []],
		];
		for (const [path, action, value, elements] of cases) {
			await boiler.edit(path, value, action);
			assert.deepEqual(await boiler.elements(path.split(".")[0] ?? ""), elements, `${action} ${path}`);
		}
		await boiler.refuses("Shifts", 6, /has "6" already/, "add");
	});

	test("offers the objects and classes that fit", async () => {
		assert.deepEqual(await choices("path=Feeds"), ["<b>Scrap", "Boiler", "Loom"]);
		assert.deepEqual(await choices("path=Other&function=Describe&filter=oo"), ["Loom"]);
		assert.deepEqual(await choices("path=Drive"), ["Belt", "Gear"]);
		await boiler.edit("Feeds", `#${boiler.id}`);
		assert.equal((await boiler.fields()).Feeds?.target?.name, "Boiler");
	});

	test("makes instanced objects, and keeps a replaced one for undo", async () => {
		await boiler.edit("Spares", undefined, "add");
		await boiler.edit("Spares.0", "Gear");
		const gear = new Remote(program, (await boiler.fields())["Spares.0"]?.target?.id ?? 0);
		await gear.edit("Teeth", 31);
		await boiler.edit("Spares.0", "Belt");
		await program.post("/api/collections");
		await undo();
		assert.equal((await boiler.fields())["Spares.0"]?.target?.id, gear.id);
		assert.equal(await gear.value("Teeth"), "31");

		await boiler.edit("Drive", "Belt");
		await boiler.edit("Drive", undefined, "reset");
		assert.match((await boiler.value("Drive")) ?? "", /Boiler.Drive$/);
	});

	test("calls a function with arguments, or says which is wrong", async () => {
		assert.deepEqual(await boiler.call("Stoke", { Amount: 5, With: "Oil" }), { ReturnValue: "50" });
		assert.deepEqual(await boiler.call("Stoke", { Amount: -10 }), { ReturnValue: "40" });
		const described = await boiler.call("Describe", { Other: `#${boiler.id}`, Where: "(Y=3)" });
		assert.deepEqual(described, { Words: "Boiler at 3" });
		for (const [given, field] of [
			[{}, "Amount"],
			[{ Amount: 1, With: "Peat" }, "With"],
			[{ Amont: 1 }, "Amont"],
		]) {
			const body = { function: "Stoke", arguments: given };
			const answer = await program.request<{ field: string }>("POST", `${boiler.route}/call`, body);
			assert.deepEqual([answer.status, answer.body.field], [400, field]);
		}
	});
});
