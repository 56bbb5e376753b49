import { createRoot } from "react-dom/client";

import "@zconstruct/kit";
import "./style.css";
import "./views.css";

import { App } from "./App";

createRoot(document.body.appendChild(document.createElement("div"))).render(<App />);
