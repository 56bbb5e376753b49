"""Usage: line_budget.py COMPILER FLAG...

Checks that CoreMinimal.h keeps to the budget of preprocessed lines that docs/architecture.md states. The light standard
headers that the page names are not counted, so the figure does not depend on the version of the standard library.
"""

import re
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/architecture.md"
STATEMENT = re.compile(r"budget of\s+([\d,]+)\s+preprocessed\s+lines([^.]*)\.")


def count_lines(includes: list[str], command: list[str]) -> int:
    source = "".join(f"#include {it}\n" for it in includes)
    output = subprocess.check_output([*command, "-E", "-P", "-x", "c++", "-"], input=source, encoding="utf-8")
    return sum(1 for line in output.splitlines() if line.strip())


def main() -> int:
    statement = STATEMENT.search(PAGE.read_text(encoding="utf-8"))
    if not statement:
        print(f"{PAGE} does not state a 'budget of N preprocessed lines'")
        return 1
    budget = int(statement[1].replace(",", ""))
    light = re.findall(r"<\w+>", statement[2])
    used = count_lines([*light, '"CoreMinimal.h"'], sys.argv[1:]) - count_lines(light, sys.argv[1:])
    print(f"CoreMinimal.h has {used:,} preprocessed lines, of a budget of {budget:,}")
    if used > budget:
        print("Every user's file pays for these. Move code to a .cpp file, or to a header that users include by name.")
    return 1 if used > budget else 0


if __name__ == "__main__":
    sys.exit(main())
