"""Builds and runs the suites in build/coverage, and reports the lines that ran. scripts/coverage describes its use."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/coverage"
PROFILES = BUILD / "profiles"

# For each file, whether each of its lines of code ran.
Lines = dict[Path, dict[int, bool]]


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def find_suites(pattern: str) -> list[str]:
    tests = json.loads(output_of("ctest", "--test-dir", BUILD, "--show-only=json-v1"))["tests"]
    targets = output_of("cmake", "--build", BUILD, "--target", "help")
    names = (test["name"] for test in tests)
    return [name for name in names if f"\n{name}_tests:" in targets and re.search(pattern, name)]


def run_suites(suites: list[str]) -> bool:
    # With zht's cache left from an earlier run, the code that fills it would not run.
    for folder in (PROFILES, BUILD / "tests/header_tool/scratch"):
        shutil.rmtree(folder, ignore_errors=True)
    # %c maps the counters to the file, so a process that a test expects to abort is counted too.
    environment = {**os.environ, "LLVM_PROFILE_FILE": f"{PROFILES}/%m%c.profraw"}
    command = ["ctest", "--test-dir", str(BUILD), "--output-on-failure", "-R", f"^({'|'.join(suites)})$"]
    return subprocess.run(command, env=environment).returncode == 0


def read_lines(suites: list[str], paths: list[Path]) -> Lines:
    merged = PROFILES / "merged.profdata"
    output_of("llvm-profdata-19", "merge", "--sparse", "--output", merged, *PROFILES.glob("*.profraw"))
    names = ["zht", "libZConstruct*.so", *(f"{suite}_tests" for suite in suites)]
    programs = [f"--object={path}" for name in names for path in BUILD.rglob(name) if path.is_file()]
    report = output_of("llvm-cov-19", "export", "--format=lcov", "--skip-functions", "--skip-branches",
                       f"--instr-profile={merged}", *programs, "--sources", *paths)
    lines: Lines = {}
    for record in report.split("SF:")[1:]:
        counts = re.findall(r"^DA:(\d+),(\d+)", record, re.MULTILINE)
        lines[Path(record.partition("\n")[0])] = {int(number): count != "0" for number, count in counts}
    return lines


def print_missed(lines: Lines) -> None:
    for file, ran in sorted(lines.items()):
        text = file.read_text(encoding="utf-8").split("\n")
        for number in sorted(ran):
            if not ran[number]:
                print(f"{file.relative_to(ROOT)}:{number}: {text[number - 1]}")


def print_totals(lines: Lines, path: Path) -> None:
    parts: dict[Path, list[bool]] = defaultdict(list)
    for file, ran in lines.items():
        if file.is_relative_to(path):
            for part in {path, path.joinpath(*file.relative_to(path).parts[:1])}:
                parts[part] += ran.values()
    for part, results in sorted(parts.items()):
        if results:
            print(f"{sum(results) / len(results):6.1%} {sum(results):6} of {len(results):<6} {part.relative_to(ROOT)}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/coverage")
    parser.add_argument("--only", default="", metavar="PATTERN")
    parser.add_argument("--missed", action="store_true")
    parser.add_argument("paths", nargs="*", metavar="PATH", default=[ROOT / "header_tool", ROOT / "core_object"])
    arguments = parser.parse_args()

    paths = [Path(os.environ.get("CALLER_DIR", "."), path).resolve() for path in arguments.paths]
    for path in paths:
        if not path.exists() or not path.is_relative_to(ROOT):
            parser.error(f"{path} is no file or folder of the checkout")
    try:
        suites = find_suites(arguments.only)
    except re.error as error:
        parser.error(f"--only: {error}")
    if not suites:
        parser.error(f"no suite matches '{arguments.only}'")

    if subprocess.run(["cmake", "--build", BUILD, "--target", *(f"{suite}_tests" for suite in suites)]).returncode:
        return 1
    passed = run_suites(suites)
    lines = read_lines(suites, paths)
    if arguments.missed:
        print_missed(lines)
    for path in paths:
        print_totals(lines, path)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
