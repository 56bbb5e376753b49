"""Configures, builds and runs a user's CMake project."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Union

Argument = Union[str, Path]
CMAKE = os.environ["CMAKE"]
SCRATCH = Path(os.environ["SCRATCH"])
PREFIX = SCRATCH / "moved prefix"


def run(*command: Argument, succeeds: bool = True, **variables: str) -> str:
    """Returns all that the command printed."""
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8",
                            errors="replace", env={**os.environ, **variables})
    if (result.returncode == 0) != succeeds:
        raise AssertionError(f"{' '.join(map(str, command))} exited with {result.returncode}:\n{result.stdout}")
    return result.stdout


def fresh_folder(name: str) -> Path:
    shutil.rmtree(SCRATCH / name, ignore_errors=True)
    return SCRATCH / name


class Project:
    def __init__(self, source: Path, folder: Path, *options: str, generator: str = "Ninja") -> None:
        self.source = source
        self.folder = folder
        # GNU ld lists what it read without escaping spaces, so from CMake 3.27 on it would link again at each build.
        self.configure("-G", generator, "--no-warn-unused-cli", "-DCMAKE_LINK_DEPENDS_USE_LINKER=OFF", *options)

    def configure(self, *options: str) -> str:
        return run(CMAKE, "-S", self.source, "-B", self.folder, f"-DCMAKE_PREFIX_PATH={PREFIX}", *options)

    def build(self, *options: str, succeeds: bool = True) -> str:
        """Returns the log, with each command that ran."""
        return run(CMAKE, "--build", self.folder, "--verbose", "--parallel", "4", *options, succeeds=succeeds)

    def generated_files(self) -> dict[Path, tuple[bytes, int]]:
        """The bytes and the time of each file of generated code."""
        files = [*self.folder.rglob("*.generated.h"), *self.folder.rglob("*.gen.cpp"), *self.folder.rglob("*.gen.inl")]
        return {file: (file.read_bytes(), file.stat().st_mtime_ns) for file in files}
