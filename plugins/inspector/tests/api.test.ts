// The API of a plain program.

import "./server.cases";
import "./editing.cases";
import "./reflection.cases";
