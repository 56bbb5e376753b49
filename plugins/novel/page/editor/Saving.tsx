import type { Polled } from "@zconstruct/kit";

import { isStale } from "./session";
import type { Status } from "./types";

const words: Record<Status["saving"], string> = { saved: "Saved", pending: "Saving…", failed: "Not saved" };

export function SaveState({ status: { data, error } }: { status: Polled<Status> }) {
	const isCutOff = error ?? (data && isStale(data));
	return (
		<span role="status" className={`save-state ${isCutOff || data?.saving === "failed" ? "error" : "dim"}`}>
			{isCutOff ? "Not saving" : data && words[data.saving]}
		</span>
	);
}

/** Says why changes are not reaching the project, if they are not. */
export function Banner({ status: { data, error } }: { status: Polled<Status> }) {
	if (error) {
		return (
			<div role="alert" className="banner">
				{error.message} Start the editor again if it has, and open the link that it prints.
			</div>
		);
	}
	if (data && isStale(data)) {
		return (
			<div role="alert" className="banner">
				The story has been changed in another tab. To keep that work safe, nothing that you change here is
				saved.
				<button type="button" onClick={() => location.reload()}>
					Reload
				</button>
			</div>
		);
	}
	return data?.notice ? (
		<div role="alert" className="banner">
			{data.notice}
		</div>
	) : null;
}
