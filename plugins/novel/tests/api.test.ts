import { afterEach } from "node:test";

import { cleanUp } from "@zconstruct/testing";

import "./story.cases";
import "./editing.cases";
import "./files.cases";
import "./export.cases";
import "./hosting.cases";

afterEach(cleanUp);
