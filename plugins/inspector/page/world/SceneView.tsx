import { type KeyboardEvent, type PointerEvent, type RefObject, useEffect, useState } from "react";

import { query, usePoll } from "@zconstruct/kit";

import { colorOf, formatCount, ticks } from "../format";
import { useShell } from "../shell";
import type { Scene, Shape } from "../types";
import { useSize } from "../useSize";
import { type Camera, frame, gridStep, type Size, snap, snapStep, windowOf, zoom } from "./camera";

export interface Point {
	x: number;
	y: number;
}

interface SceneViewProps {
	route: string;

	/** Receives the point in the middle of the view. */
	centre: RefObject<Point>;
	onKeyDown: (event: KeyboardEvent) => void;

	/** Given if actors can be moved. */
	onMove?: (id: number, offset: Point) => Promise<unknown>;
}

/** A drag of an actor, or else of the view. */
interface Drag {
	from: Point;
	camera: Camera;
	id?: number;
	offset?: Point;
	hasEnded?: boolean;
}

function Grid({ camera, size }: { camera: Camera; size: Size }) {
	const [left, top, right, bottom] = windowOf(camera, size);
	return (
		<g className="grid" aria-hidden>
			{ticks(left, right, gridStep(camera)).map((x) => (
				<g key={x} transform={`translate(${Math.round((x - left) * camera.scale) + 0.5} 0)`}>
					<line y2={size.height} className={x === 0 ? "zero" : ""} />
					<text x={4} y={13}>
						{x}
					</text>
				</g>
			))}
			{ticks(top, bottom, gridStep(camera)).map((y) => (
				<g key={y} transform={`translate(0 ${Math.round((y - top) * camera.scale) + 0.5})`}>
					<line x2={size.width} className={y === 0 ? "zero" : ""} />
					<text x={4} y={-4}>
						{y}
					</text>
				</g>
			))}
		</g>
	);
}

function Mark({ shape, at, scale, isSelected }: { shape: Shape; at: Point; scale: number; isSelected: boolean }) {
	const [left, top, right, bottom] = shape.box;
	const [width, height] = [(right - left) * scale, (bottom - top) * scale];
	return (
		<g
			data-id={shape.id}
			className={`shape ${shape.kind} ${isSelected ? "selected" : ""}`}
			transform={`translate(${at.x} ${at.y})`}
			color={colorOf(shape.class)}
		>
			<title>{`${shape.name} (${shape.class})`}</title>
			{Math.max(width, height) < 12 ? (
				<circle r={6} />
			) : (
				<rect x={-width / 2} y={-height / 2} width={Math.max(width, 2)} height={Math.max(height, 2)} rx={2} />
			)}
			{shape.yaw !== 0 && <line x2={14} transform={`rotate(${shape.yaw})`} />}
			{isSelected && <text y={-Math.max(height / 2, 6) - 7}>{shape.name}</text>}
		</g>
	);
}

function Legend({ scene }: { scene: Scene }) {
	const classes = [...new Set(scene.shapes.map((it) => it.class))].sort().slice(0, 8);
	return (
		<>
			{classes.map((it) => (
				<span key={it}>
					<i style={{ background: colorOf(it) }} /> {it}
				</span>
			))}
			{scene.total > scene.shapes.length && (
				<span className="warning">
					{formatCount(scene.shapes.length)} of {formatCount(scene.total)}: zoom in
				</span>
			)}
		</>
	);
}

/** The bounds of a world's scene proxies, from above. */
export function SceneView({ route, centre, onKeyDown, onMove }: SceneViewProps) {
	const { selected, select } = useShell();
	const [measure, size] = useSize();
	const [placed, setCamera] = useState<Camera>();
	const [drag, setDrag] = useState<Drag>();
	const inView = placed && windowOf(drag?.camera ?? placed, size, 0.25).join(",");
	const { data: scene } = usePoll<Scene>(query(route, { window: inView }), onMove ? 500 : 100);
	const camera = placed ?? frame(scene?.bounds ?? null, size);
	useEffect(() => {
		centre.current = { x: snap(camera, camera.x), y: snap(camera, camera.y) };
		if (!placed && scene && size.width > 0) {
			setCamera(camera);
		}
	}, [centre, camera, placed, scene, size]);

	const startDrag = (event: PointerEvent) => {
		const id = Number((event.target as Element).closest("[data-id]")?.getAttribute("data-id")) || undefined;
		event.currentTarget.setPointerCapture(event.pointerId);
		select(id ?? selected);
		setDrag({ from: { x: event.clientX, y: event.clientY }, camera, id: onMove && id });
	};
	const continueDrag = (event: PointerEvent) => {
		if (!drag || drag.hasEnded) {
			return;
		}
		const [x, y] = [(event.clientX - drag.from.x) / camera.scale, (event.clientY - drag.from.y) / camera.scale];
		if (drag.id === undefined) {
			setCamera({ ...camera, x: drag.camera.x - x, y: drag.camera.y - y });
		} else if (drag.offset ?? Math.hypot(x, y) * camera.scale > 4) {
			setDrag({ ...drag, offset: { x: snap(camera, x), y: snap(camera, y) } });
		}
	};
	const endDrag = async () => {
		if (drag?.id !== undefined && drag.offset) {
			setDrag({ ...drag, hasEnded: true });
			await onMove?.(drag.id, drag.offset);
		}
		setDrag(undefined);
	};
	const steer = (event: KeyboardEvent) => {
		const x = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
		const y = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
		if ((x || y) && event.shiftKey && selected !== undefined) {
			void onMove?.(selected, { x: x * snapStep(camera), y: y * snapStep(camera) });
		} else if (x || y) {
			setCamera({ ...camera, x: camera.x + x * gridStep(camera), y: camera.y + y * gridStep(camera) });
		} else if (["+", "=", "-"].includes(event.key) && !event.ctrlKey) {
			setCamera(zoom(camera, event.key === "-" ? 0.8 : 1.25));
		} else if (event.key === "f" && !event.ctrlKey) {
			setCamera(frame(scene?.bounds ?? null, size));
		}
		onKeyDown(event);
	};

	const toScreen = ({ id, box }: Shape): Point => {
		const offset = (drag?.id === id ? drag.offset : undefined) ?? { x: 0, y: 0 };
		return {
			x: ((box[0] + box[2]) / 2 + offset.x - camera.x) * camera.scale + size.width / 2,
			y: ((box[1] + box[3]) / 2 + offset.y - camera.y) * camera.scale + size.height / 2,
		};
	};
	// The largest first, so that a floor does not hide what stands on it.
	const area = ({ box }: Shape) => (box[2] - box[0]) * (box[3] - box[1]);
	const shapes = [...(scene?.shapes ?? [])].sort((a, b) => area(b) - area(a));
	const hint = `Arrows pan, + and − zoom, F shows all${onMove ? ", Shift and an arrow moves the selected actor" : ""}`;
	return (
		<>
			<div
				ref={measure}
				className={onMove ? "scene editable" : "scene"}
				role="application"
				aria-label="Scene"
				aria-description={hint}
				tabIndex={0}
				onKeyDown={steer}
				onPointerDown={startDrag}
				onPointerMove={continueDrag}
				onPointerUp={() => void endDrag()}
				onPointerCancel={() => setDrag(undefined)}
				onWheel={(event) => {
					const { left, top } = event.currentTarget.getBoundingClientRect();
					const [dx, dy] = [event.clientX - left - size.width / 2, event.clientY - top - size.height / 2];
					setCamera(zoom(camera, event.deltaY > 0 ? 0.85 : 1 / 0.85, dx, dy));
				}}
			>
				<svg>
					<Grid camera={camera} size={size} />
					{shapes.map((it, index) => (
						<Mark
							key={index}
							shape={it}
							at={toScreen(it)}
							scale={camera.scale}
							isSelected={it.id === selected}
						/>
					))}
				</svg>
				<p className="hint">{hint}</p>
			</div>
			<footer>
				{scene && <Legend scene={scene} />}
				<button className="link push" onClick={() => setCamera(frame(scene?.bounds ?? null, size))}>
					Show all
				</button>
			</footer>
		</>
	);
}
