// Support for node:test cases that drive a real program and its page. docs/plugin-pages.md describes it.

export { closeBrowser, openPage, screenshot } from "./browser";
export { type Answer, cleanUp, eventually, Program, scratchFolder, setting } from "./program";
