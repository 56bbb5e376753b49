"""Runs clang-tidy on a folder's sources at a time. Most of its time goes on headers, and a batch reads those once."""

import json
import os
import re
import shlex
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
FINDING_START = re.compile(r"^(?=\S.*: error: )", re.MULTILINE)
PRECOMPILED_HEADER = re.compile(r"(-Xclang -include-pch -Xclang|-Xclang -include -Xclang|-include) \S*cmake_pch\S*")


@dataclass
class Batch:
    target: str
    flags: list[str]
    files: list[Path] = field(default_factory=list)


def read_batches(build: Path) -> list[Batch]:
    """The build's sources, grouped by flags and folder. It may be a unity build or not."""
    batches: dict[tuple[str, Path], Batch] = {}
    seen: set[Path] = set()
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        is_unity = source.parent.name == "Unity" and source.is_relative_to(build)
        command, _, output = PRECOMPILED_HEADER.sub("", entry["command"]).rpartition(" -o ")
        target = re.findall(r"CMakeFiles/([^/]+)\.dir/", output)[0]
        flags = [flag for flag in shlex.split(command)[1:] if not flag.startswith(("-flifetime-dse", "-Werror"))]
        for file in map(Path, INCLUDE.findall(source.read_text())) if is_unity else [source]:
            if file not in seen:
                seen.add(file)
                batches.setdefault((target + command, file.parent), Batch(target, flags)).files.append(file)
    return list(batches.values())


def select(batches: list[Batch], files: list[Path]) -> list[Batch]:
    """Keeps the named sources, and for each named header that they do not include, one source that does."""
    sources = [file for batch in batches for file in batch.files if file.suffix == ".cpp" and file.exists()]
    includes = {file: {Path(name).name for name in INCLUDE.findall(file.read_text())} for file in sources}
    chosen = set(files) & set(sources)
    for header in (file.name for file in files if file.suffix != ".cpp"):
        users = [file for file in sources if header in includes[file] and not file.name.endswith(".gen.cpp")]
        if chosen.isdisjoint(users):
            chosen.update(users[:1])
    for file in sorted(set(files) - chosen):
        if file.suffix == ".cpp":
            print(f"clang-tidy: no target of this build compiles {file}")
    kept = [Batch(batch.target, batch.flags, [file for file in batch.files if file in chosen]) for batch in batches]
    return [batch for batch in kept if batch.files]


def generate_headers(batches: list[Batch], build: Path) -> bool:
    """Builds what CMake's Ninja files make each target's compilation wait for, and no more."""
    steps = sorted({f"cmake_object_order_depends_target_{batch.target}" for batch in batches})
    return subprocess.run(["cmake", "--build", build, "--target", *steps]).returncode == 0


def check_batch(batch: Batch, build: Path, config: Path) -> list[str]:
    """Returns the findings, each with its notes."""
    start = time.monotonic()
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=build) as unity:
        unity.writelines(f'#include "{file}" // NOLINT(bugprone-suspicious-include)\n' for file in batch.files)
        unity.flush()
        # The filter goes by the path, so it leaves out generated files and whatever else lies in a build folder.
        options = [f"--config-file={config}", f"--header-filter=^{config.parent}/",
                   f"--exclude-header-filter=^{build}/|\\.generated\\.h$"]
        command = ["clang-tidy-19", "--quiet", *options, unity.name, "--", *batch.flags]
        result = subprocess.run(command, cwd=build, capture_output=True, text=True, errors="replace")
    folder = os.path.relpath(batch.files[0].parent, config.parent)
    print(f"clang-tidy: {folder}: {len(batch.files)} files, {time.monotonic() - start:.0f} s", flush=True)
    if result.returncode == 0:
        return []
    return FINDING_START.split(result.stdout or f"{folder}: clang-tidy failed\n{result.stderr}")


def check(files: list[Path], build: Path, config: Path) -> bool:
    batches = select(read_batches(build), files) if files else []
    if not batches:
        return True
    if not generate_headers(batches, build):
        return False
    batches.sort(key=lambda batch: -sum(file.stat().st_size for file in batch.files))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda batch: check_batch(batch, build, config), batches))
    # A header's findings come up in every batch that includes it.
    findings = {finding.partition("\n")[0]: finding for result in results for finding in result}
    print(*sorted(findings.values()), sep="", end="")
    return not findings
