import { useState } from "react";

import { ObjectList } from "./ObjectList";
import { ObjectPanel } from "./ObjectPanel";

export function ObjectsView() {
	const [all, setAll] = useState(false);
	return (
		<>
			<section className="pane wide table-list">
				<ObjectList label="objects" route="/api/objects" all={all}>
					<label>
						<input type="checkbox" checked={all} onChange={(event) => setAll(event.target.checked)} />
						Types, packages and defaults too
					</label>
				</ObjectList>
			</section>
			<ObjectPanel />
		</>
	);
}
