export function formatCount(count: number): string {
	return count.toLocaleString("en");
}

export function formatSeconds(seconds: number): string {
	const [scale, unit] = seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
	return seconds === 0 ? "0" : `${Number((seconds * scale).toPrecision(3))} ${unit}`;
}

export function formatBytes(bytes: number): string {
	const [scale, unit] = bytes >= 2 ** 20 ? [2 ** 20, "MiB"] : bytes >= 1024 ? [1024, "KiB"] : [1, "B"];
	return `${(bytes / scale).toFixed(bytes < 10 * scale && scale > 1 ? 1 : 0)} ${unit}`;
}

/** The least of 1, 2 or 5 times a power of ten that is at least `least`. */
export function roundStep(least: number): number {
	const power = 10 ** Math.floor(Math.log10(least));
	return power * ([1, 2, 5].find((it) => it * power >= least) ?? 10);
}

/** The multiples of the step from `from` to `to`. */
export function ticks(from: number, to: number, step: number): number[] {
	const first = Math.ceil(from / step);
	const length = Math.min(200, Math.floor(to / step + 1e-9) - first + 1);
	return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

const hues = new Map<string, number>();

/** The same colour for the same name in every view. Each new name gets a hue far from the last few. */
export function colorOf(name: string, lightness = 66): string {
	const hue = hues.get(name) ?? (210 + hues.size * 137.5) % 360;
	hues.set(name, hue);
	return `hsl(${hue} ${lightness > 50 ? 70 : 38}% ${lightness}%)`;
}
