"""Usage: compile_alone.py FOLDER... -- COMPILER FLAG...

Checks that each header in the folders compiles as the only include of a file. To be quick, a header gets a precompiled
copy of the largest common header that it includes anyway, which can give it nothing that it does not ask for.
"""

import functools
import re
import subprocess
import sys
import tempfile
from pathlib import Path

COMMON_HEADERS = [
    "GameFramework/Actor.h", "UObject/GeneratedHeaderSupport.h", "UObject/Property.h", "UObject/Object.h",
    "CoreMinimal.h", "Math/Vector.h", "Containers/UnrealString.h", "Containers/Array.h", "CoreTypes.h",
]
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


class Checker:
    def __init__(self, command: list[str], scratch: Path) -> None:
        self.command = command
        self.scratch = scratch
        self.folders = [Path(flag[2:]) for flag in command if flag.startswith("-I")]

    @functools.cache
    def includes_of(self, name: str) -> list[str]:
        found = [folder / name for folder in self.folders if (folder / name).is_file()]
        return INCLUDE.findall(found[0].read_text()) if found else []

    def reached_from(self, name: str) -> set[str]:
        reached: set[str] = set()
        pending = [name]
        while pending:
            new = set(self.includes_of(pending.pop())) - reached
            reached |= new
            pending += new
        return reached

    @functools.cache
    def precompile(self, name: str) -> list[str]:
        stub = self.scratch / name.replace("/", "_")
        stub.write_text(f'#include "{name}"\n')
        result = subprocess.run([*self.command, "-x", "c++-header", stub, "-o", f"{stub}.gch"], capture_output=True)
        return ["-include", str(stub)] if result.returncode == 0 else []

    def only_forwards(self, name: str) -> bool:
        """Whether it is another path to one header of ours, which is checked under its own name."""
        texts = [(folder / name).read_text() for folder in self.folders if (folder / name).is_file()]
        forward = re.fullmatch(r'#pragma once\n\n#include "(.+)"\n', texts[0]) if texts else None
        return forward is not None and any((folder / forward[1]).is_file() for folder in self.folders)

    def compiles(self, name: str) -> bool:
        if self.only_forwards(name):
            return True
        reached = self.reached_from(name)
        common = [it for it in COMMON_HEADERS if it in reached and name not in self.reached_from(it) | {it}]
        flags = [*(self.precompile(common[0]) if common else []), "-fsyntax-only", "-x", "c++", "-"]
        return subprocess.run(self.command + flags, input=f'#include "{name}"\n', text=True).returncode == 0


def main() -> int:
    split = sys.argv.index("--")
    names = [str(path.relative_to(folder)) for folder in sys.argv[1:split] for path in Path(folder).rglob("*.h")]
    with tempfile.TemporaryDirectory() as scratch:
        checker = Checker(sys.argv[split + 1:], Path(scratch))
        failed = [name for name in sorted(names) if not checker.compiles(name)]
    print(f"{len(names) - len(failed)} of {len(names)} headers compile alone", *failed, sep="\n  not ")
    return 1 if failed or not names else 0


if __name__ == "__main__":
    sys.exit(main())
