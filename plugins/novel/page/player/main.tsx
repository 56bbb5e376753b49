import "./player.css";

import { createRoot } from "react-dom/client";

import { Game } from "../stage/Game";

const root = document.getElementById("root");
if (root) {
	createRoot(root).render(<Game />);
}
