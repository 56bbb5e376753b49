"""Usage: type_comments.py [HEADER...]

Checks that each class, struct and enum which a public header defines has a /** comment */ above it. Members of a class,
specializations of a template that is described elsewhere, and what lies in a Detail or Private namespace need none.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PUBLIC_HEADERS = ["core_object/*/Public/**/*.h", "framework/*/Public/**/*.h", "plugins/*/*/Public/**/*.h"]

# Both rely on clang-format, which puts each brace of a scope on its own line and indents only inside types.
NAMESPACE = re.compile(r"namespace ([\w:]+)$")
DEFINITION = re.compile(r"(?:class|struct|union|enum(?: class)?) (?:(?:\w+_API|DLLEXPORT|\[\[.*?\]\]|alignas\(.*?\)) )*"
                        r"(?P<name>\w+)\b(?!::|_API)(?P<specialized><)?[^;{]*(\{|$)")
BEFORE_DEFINITION = re.compile(r"template <|U(CLASS|STRUCT|ENUM|INTERFACE)\(|\t|// NOLINT")
HIDDEN_NAMESPACES = {"Detail", "Private", "std"}


def has_comment(lines: list[str], index: int) -> bool:
    index -= 1
    while BEFORE_DEFINITION.match(lines[index]):
        index -= 1
    return lines[index].endswith("*/")


def definitions(lines: list[str]) -> Iterator[tuple[int, str, bool]]:
    """The line, name and whether it is a specialization, of each public type."""
    scopes: list[tuple[int, str]] = []
    for index, line in enumerate(lines):
        if re.match(r"(\w.*)?\{$", line):
            namespace = NAMESPACE.match(lines[index - 1])
            scopes.append((index - 1, namespace[1] if namespace else ""))
        elif line.startswith("}") and not line.endswith("\\"):
            scopes.pop()
        elif (found := DEFINITION.match(line)) and not found["name"].startswith("Z_"):
            if any(HIDDEN_NAMESPACES & set(name.split("::")) for _, name in scopes):
                continue
            if scopes and line.startswith("enum") and re.match(r"E[A-Z]", scopes[-1][1]):
                # `namespace EAxis { enum Type }` is described above the namespace or above the enum.
                yield scopes[-1][0], scopes[-1][1], False
                yield index, scopes[-1][1], False
            else:
                yield index, found["name"], bool(found["specialized"])


def find_undescribed(text: str) -> dict[str, int]:
    lines = text.splitlines()
    found = list(definitions(lines))
    described = {name for index, name, _ in found if has_comment(lines, index)}
    declared_here = set(re.findall(r"^(?:class|struct) (\w+);", text, re.MULTILINE))
    # The U half of an interface is described by the I half.
    described |= {"U" + name[1:] for name in described if name.startswith("I")}
    return {name: index + 1 for index, name, is_specialization in reversed(found)
            if name not in described and (not is_specialization or name in declared_here)}


def main() -> int:
    headers = [Path(it) for it in sys.argv[1:]] or sorted(it for pattern in PUBLIC_HEADERS for it in ROOT.glob(pattern))
    problems = [f"{header}:{line}: {name} has no /** comment */ that says how to use it" for header in headers
                for name, line in reversed(find_undescribed(header.read_text(encoding="utf-8-sig")).items())]
    print(*problems, f"{len(problems)} types lack a comment in {len(headers)} headers", sep="\n")
    return 1 if problems or not headers else 0


if __name__ == "__main__":
    sys.exit(main())
