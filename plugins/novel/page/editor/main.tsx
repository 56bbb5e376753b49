import { createRoot } from "react-dom/client";

import { messageOf } from "@zconstruct/kit";
import "@xyflow/react/dist/style.css";
import "./style.css";
import "./graph/graph.css";
import "./views/views.css";

import { App } from "./App";
import { beginSession } from "./session";

const root = createRoot(document.body.appendChild(document.createElement("div")));
beginSession().then(
	() => root.render(<App />),
	(error: unknown) =>
		root.render(
			<p role="alert" className="empty error">
				{messageOf(error)}
			</p>,
		),
);
