"""Usage: compile_alone.py FOLDER... -- CLANG FLAG...

Checks that each header in the folders compiles as the only include of a file, and includes nothing from a later folder.

One run of clang does for all of them: each header is made a submodule with local visibility, which sees only the
declarations and macros of what it includes itself. Headers that include one another in a ring compile
differently from each starting point, so they also get a run each.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


def compile_each_alone(headers: list[Path], command: list[str]) -> "subprocess.CompletedProcess[str]":
    submodules = "".join(f'module Header{index} {{ header "{it}" export * }}\n' for index, it in enumerate(headers))
    with tempfile.TemporaryDirectory() as scratch:
        module_map = Path(scratch, "Headers.modulemap")
        module_map.write_text(f"module Headers {{\n{submodules}}}\n", encoding="utf-8")
        flags = ["-fmodules", "-fno-implicit-modules", "-fno-implicit-module-maps", "-fmodule-name=Headers",
                 f"-fmodule-map-file={module_map}", "-Xclang", "-fmodules-local-submodule-visibility",
                 "-fsyntax-only", "-x", "c++", "-"]
        source = "".join(f'#include "{it}"\n' for it in headers)
        return subprocess.run(command + flags, input=source, stderr=subprocess.PIPE, text=True)


def notices_missing_includes(command: list[str]) -> bool:
    """A compiler that let the second header lean on the first would pass any tree."""
    with tempfile.TemporaryDirectory() as scratch:
        first, second = Path(scratch, "First.h"), Path(scratch, "Second.h")
        first.write_text("#pragma once\nstruct FFirst {};\n#define FIRST 1\n")

        def compiles(text: str) -> bool:
            second.write_text(text)
            return compile_each_alone([first, second], command).returncode == 0

        uses = ["extern FFirst Second;\n", "static_assert(FIRST);\n"]
        return compiles('#include "First.h"\n' + "".join(uses)) and not any(compiles(use) for use in uses)


def read_includes(headers: list[Path], folders: list[Path]) -> dict[Path, list[Path]]:
    """The public headers that each includes directly."""
    by_name = {it.relative_to(folder).as_posix(): it for folder in folders for it in folder.rglob("*.h")}
    return {header: [by_name[it] for it in INCLUDE.findall(header.read_text(encoding="utf-8")) if it in by_name]
            for header in headers}


def includes_itself(header: Path, includes: dict[Path, list[Path]]) -> bool:
    reached: set[Path] = set()
    pending = [header]
    while pending:
        new = set(includes[pending.pop()]) - reached
        reached |= new
        pending += new
    return header in reached


def main() -> int:
    split = sys.argv.index("--")
    folders = [Path(it).resolve() for it in sys.argv[1:split]]
    command = sys.argv[split + 1:]
    layers = {header: layer for layer, folder in enumerate(folders) for header in sorted(folder.rglob("*.h"))}
    headers = list(layers)
    includes = read_includes(headers, folders)
    problems = [f"{header}: error: it includes {it}, which belongs to a higher layer"
                for header in headers for it in includes[header] if layers[it] > layers[header]]
    if not notices_missing_includes(command):
        problems.append(f"{command[0]} does not keep headers apart, so it cannot check them")
    for group in [headers, *([it] for it in headers if includes_itself(it, includes))]:
        if (result := compile_each_alone(group, command)).returncode != 0:
            problems.append(result.stderr)
    print("\n".join(problems) or f"{len(headers)} headers compile alone")
    return 1 if problems or not headers else 0


if __name__ == "__main__":
    sys.exit(main())
