"""Draws benchmark rows, read as JSON from standard input, against their targets. bench.py starts it."""

import json
import sys
from typing import Any

import matplotlib  # type: ignore[import]
from matplotlib.figure import Figure  # type: ignore[import]

MET, MISSED, INK = "#3b7dbf", "#d1432f", "#222222"


def draw(rows: list[dict[str, Any]], path: str) -> None:
    # Text stays text and ids stay the same, so that the file is small and diffs well.
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "chart", "font.size": 8})
    figure = Figure(figsize=(10, 1 + 0.24 * len(rows)), layout="constrained")
    axes = figure.subplots()
    places = range(len(rows))
    ratios = [row["ratio"] for row in rows]
    colours = [MISSED if row["ratio"] > row["target"] else MET for row in rows]
    axes.barh(places, [ratio - 1 for ratio in ratios], left=1, height=0.6, color=colours)
    axes.scatter([row["target"] for row in rows], places, marker="|", s=110, color=INK, zorder=3, label="at most")
    for place, row in zip(places, rows):
        text = f" {row['ratio']:.3g}" + (" missed" if row["ratio"] > row["target"] else "")
        axes.text(1, place, text, va="center", color=colours[place], transform=axes.get_yaxis_transform())
    axes.axvline(1, color=INK, linewidth=0.6)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.set_xlabel("our cost over the peer's: lower is better")
    axes.set_yticks(places, [f"{row['name']} / {row['peer']}" for row in rows])
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.legend(loc="lower left")
    figure.savefig(path, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    draw([row for row in json.load(sys.stdin) if row["target"] is not None], sys.argv[1])
