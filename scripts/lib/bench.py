"""Builds and runs the bench_* programs, and reports their rows. scripts/bench starts it."""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

Row = dict[str, Any]
ROOT = Path(__file__).resolve().parents[2]
BENCHMARKS = ROOT / "benchmarks"
HEADINGS = ["Work", "Ours", "Peer", "Peer's", "Ratio", "At most", ""]


def find_programs(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("bench_*") if path.is_file() and os.access(path, os.X_OK))


def commands_of(area: str, build: Path) -> list[list[str]]:
    """A compiled program takes no arguments, and a script takes the build folder."""
    compiled = [[str(path)] for path in find_programs(build / "benchmarks" / area)]
    return compiled + [[str(path), str(build)] for path in find_programs(BENCHMARKS / area)]


def collect_rows(command: list[str], rows: list[Row]) -> bool:
    print(f"Running {Path(command[0]).name}", file=sys.stderr, flush=True)
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True, errors="replace")
    succeeded = result.returncode == 0
    for line in result.stdout.splitlines():
        if not line.startswith("{"):
            print(line, file=sys.stderr)
            continue
        try:
            rows.append(json.loads(line))
        except json.JSONDecodeError:
            print(f"This row is not JSON: {line}", file=sys.stderr)
            succeeded = False
    return succeeded


def is_miss(row: Row) -> bool:
    return row["target"] is not None and row["ratio"] > row["target"]


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def cells_of(row: Row) -> list[str]:
    def cost(key: str) -> str:
        return f"{number(row[key])} {row.get('unit', '')}".strip() if key in row else ""

    target = "" if row["target"] is None else f"{row['target']:g}"
    mark = "MISSED" if is_miss(row) else ""
    return [row["name"], cost("ours"), row["peer"], cost("theirs"), number(row["ratio"]), target, mark]


def format_table(rows: list[Row], markdown: bool) -> str:
    lines = [HEADINGS] + [cells_of(row) for row in rows]
    if markdown:
        lines.insert(1, ["---", "---:", "---", "---:", "---:", "---:", "---"])
        return "\n".join("| " + " | ".join(line) + " |" for line in lines)
    widths = [max(map(len, column)) for column in zip(*lines)]
    return "\n".join("  ".join(cell.ljust(width) for cell, width in zip(line, widths)).rstrip() for line in lines)


def count_targets(rows: list[Row]) -> str:
    targeted = sum(row["target"] is not None for row in rows)
    return f"{targeted - sum(map(is_miss, rows))} of {targeted} targets are met."


def update_docs(rows: list[Row]) -> None:
    page = ROOT / "docs/performance.md"
    figures = f"{format_table(rows, True)}\n\n{count_targets(rows)}"
    page.write_text(re.sub(r"(?ms)^\| Work \|.*?targets are met\.", lambda _: figures, page.read_text(), count=1))
    # Debian's matplotlib belongs to Debian's Python, which need not be the first on PATH.
    chart = ["/usr/bin/python3", str(ROOT / "scripts/lib/chart.py"), str(ROOT / "docs/images/performance.svg")]
    subprocess.run(chart, input=json.dumps(rows), text=True, check=True)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--json", type=Path, metavar="FILE")
    parser.add_argument("--only", default="", metavar="PATTERN")
    parser.add_argument("--markdown", action="store_true")
    parser.add_argument("--build-only", action="store_true")
    parser.add_argument("--update-docs", action="store_true")
    arguments = parser.parse_args()
    if arguments.update_docs and arguments.only:
        parser.error("--update-docs replaces the whole table, so it cannot go with --only")

    areas = sorted(path.parent.name for path in BENCHMARKS.glob("*/CMakeLists.txt"))
    try:
        arguments.areas = [area for area in areas if re.search(arguments.only, area)]
    except re.error as error:
        parser.error(f"--only {arguments.only} is not a regular expression: {error}")
    if not arguments.areas:
        parser.error(f"--only {arguments.only} matches none of: {', '.join(areas)}")
    if arguments.json and (arguments.json.is_dir() or not os.access(arguments.json.parent, os.W_OK)):
        parser.error(f"cannot write {arguments.json}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    targets = [f"benchmarks/{area}/all" for area in arguments.areas]
    status = subprocess.run(["cmake", "--build", arguments.build, "--target", *targets], stdout=sys.stderr).returncode
    if status != 0 or arguments.build_only:
        return status

    rows: list[Row] = []
    commands = [command for area in arguments.areas for command in commands_of(area, arguments.build)]
    failed = [Path(command[0]).name for command in commands if not collect_rows(command, rows)]

    print(format_table(rows, arguments.markdown))
    print(f"\n{count_targets(rows)}")
    if "reflection" in arguments.areas and "EnTT_DIR-NOTFOUND" in (arguments.build / "CMakeCache.txt").read_text():
        print("This run lacks EnTT, so the rows against the best peer flatter ZConstruct.")
    if arguments.json:
        arguments.json.write_text(json.dumps(rows, indent=2) + "\n")
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    elif arguments.update_docs:
        update_docs(rows)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
