// What the pages of plugins share. docs/plugin-pages.md describes it.

import "./theme.css";
import "./details.css";

export { api, ApiError, messageOf, query } from "./api";
export { DetailsPanel } from "./DetailsPanel";
export { FunctionsPanel } from "./FunctionsPanel";
export { TextInput, TypingPause } from "./inputs";
export { Picker } from "./Picker";
export type { Choice, Field, ObjectDetails, ObjectSummary } from "./types";
export { UndoButtons } from "./UndoButtons";
export { type Polled, usePoll } from "./usePoll";
