"""Usage: signature_traits.py FOLDER...

Fails if a requires clause names a built-in trait, such as __is_class. g++ 12 takes that, and g++ 14 cannot mangle it.
"""

import re
import sys
from pathlib import Path

CLAUSE_WITH_TRAIT = re.compile(r"\b(requires|noexcept)\s*\([^;{}]*\b__(is|has)_[a-z_]+\([^;{}]*\)\s*[^;{}]")


def main() -> int:
    found = 0
    for folder in sys.argv[1:]:
        for header in [*Path(folder).rglob("*.h"), *Path(folder).rglob("*.inl")]:
            text = header.read_text(encoding="utf-8")
            for match in CLAUSE_WITH_TRAIT.finditer(text):
                line = text.count("\n", 0, match.start()) + 1
                print(f"{header}:{line}: use a trait of the standard library, or a concept")
                found += 1
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
