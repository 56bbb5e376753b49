import assert from "node:assert/strict";
import { after, test } from "node:test";

import { closeBrowser, openPage, Program } from "@zconstruct/testing";

after(closeBrowser);

test("The link opens the page", async () => {
	const program = await Program.start("workshop");
	assert.equal(await (await openPage(program.link)).title(), "Inspector");
	await program.stop();
});
