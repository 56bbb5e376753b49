import { useCallback, useState } from "react";

/** A ref for an element, and that element's size. */
export function useSize() {
	const [size, setSize] = useState({ width: 0, height: 0 });
	const ref = useCallback((element: Element | null) => {
		const observer = new ResizeObserver(() => {
			setSize({ width: element?.clientWidth ?? 0, height: element?.clientHeight ?? 0 });
		});
		if (element) {
			observer.observe(element);
		}
		return () => observer.disconnect();
	}, []);
	return [ref, size] as const;
}
