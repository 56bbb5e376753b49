import { roundStep } from "../format";
import type { Box } from "../types";

export interface Size {
	width: number;
	height: number;
}

/** Looks down on (x, y), with X to the right and Y down the screen. The scale is in pixels for each unit. */
export interface Camera {
	x: number;
	y: number;
	scale: number;
}

export function frame(bounds: Box | null, size: Size): Camera {
	const [left, top, right, bottom] = bounds ?? [0, 0, 0, 0];
	const scale = Math.min((size.width - 110) / (right - left), (size.height - 110) / (bottom - top));
	return { x: (left + right) / 2, y: (top + bottom) / 2, scale: scale > 0 && scale < Infinity ? scale : 0.5 };
}

/** What is in view, and `margin` times as much again on each side. */
export function windowOf(camera: Camera, size: Size, margin = 0): Box {
	const halfWidth = (size.width * (0.5 + margin)) / camera.scale;
	const halfHeight = (size.height * (0.5 + margin)) / camera.scale;
	return [camera.x - halfWidth, camera.y - halfHeight, camera.x + halfWidth, camera.y + halfHeight];
}

/** Keeps in place the point that is (dx, dy) pixels from the middle. */
export function zoom(camera: Camera, factor: number, dx = 0, dy = 0): Camera {
	const scale = Math.max(1e-6, Math.min(1e4, camera.scale * factor));
	const shift = 1 / camera.scale - 1 / scale;
	return { x: camera.x + dx * shift, y: camera.y + dy * shift, scale };
}

export function gridStep(camera: Camera): number {
	return roundStep(56 / camera.scale);
}

/** What moves are multiples of: a power of ten that is a few pixels long. */
export function snapStep(camera: Camera): number {
	return 10 ** Math.ceil(Math.log10(3 / camera.scale));
}

export function snap(camera: Camera, length: number): number {
	return Number((Math.round(length / snapStep(camera)) * snapStep(camera)).toPrecision(12));
}
