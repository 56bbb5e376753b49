"""Usage: extract_code.py OUTPUT_FOLDER PAGE.md...

Turns the C++ blocks of each page into a module, OUTPUT_FOLDER/<page>/, and prints the names of the modules.

- A ```cpp block that has a reflection marker at the start of a line goes into the module's header.
- A ```cpp file block is code at file scope.
- Any other ```cpp block is statements. It sees the variables of earlier blocks, and may declare them again.
- A block between the lines `<!-- cpp` (or `<!-- cpp file`) and `-->` is compiled, but readers do not see it.
- An #include applies to the whole page. Those of X.generated.h and of the same X.h are dropped.

Errors in the code name the line of the page.
"""

import re
import sys
from pathlib import Path

BLOCK = re.compile(
    r"^[ \t]*(?:```|<!-- )(?:cpp|c\+\+)(?P<file> file)?[ \t]*\n(?P<code>.*?)^[ \t]*(?:```|-->)[ \t]*$", re.M | re.S)
MARKER = re.compile(r"^(UCLASS|USTRUCT|UENUM|UINTERFACE|UDELEGATE|DECLARE_DYNAMIC_\w+)\(", re.M)
INCLUDE = re.compile(r'^[ \t]*(#include [<"](.+?)[>"]|#pragma once).*', re.M)


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def includes_of(code: str) -> list[str]:
    own = {name + suffix for name in re.findall(r'"([\w/]+)\.generated\.h"', code) for suffix in (".h", ".generated.h")}
    return list(dict.fromkeys(line for line, name in INCLUDE.findall(code) if name and name not in own))


def write_module(page: Path, folder: Path) -> bool:
    text = page.read_text(encoding="utf-8")
    blocks = list(BLOCK.finditer(text))
    if not blocks:
        return False

    types: list[str] = []
    file_scope: list[str] = []
    statements: list[str] = []
    for block in blocks:
        code = INCLUDE.sub("", block["code"])
        line = text.count("\n", 0, block.start("code")) + 1
        if MARKER.search(code):
            # GENERATED_BODY goes by its line in the header, which #line would change.
            types.append(f"// {page}:{line}\n" + re.sub(r"\b[A-Z0-9]+_API ", "", code))
        else:
            (file_scope if block["file"] else statements).append(f'#line {line} "{page}"\n{code}')

    includes = includes_of("".join(block["code"] for block in blocks))
    header = ["#pragma once", '#include "CoreMinimal.h"', '#include "UObject/Object.h"', *includes]
    generated = [f'#include "{folder.name}.generated.h"'] if types else []
    write_if_changed(folder / f"{folder.name}.h", "\n".join(header + generated + types) + "\n")
    scopes = "".join("{\n" + code for code in statements) + "}" * len(statements)
    source = [f'#include "{folder.name}.h"', *file_scope, "void StatementsOfThePage()\n{", scopes, "}\n"]
    write_if_changed(folder / f"{folder.name}.cpp", "\n".join(source))
    return True


def main() -> None:
    pages = {"docs_" + re.sub(r"\W", "_", Path(page).stem.lower()): Path(page) for page in sys.argv[2:]}
    print(";".join(name for name, page in pages.items() if write_module(page, Path(sys.argv[1]) / name)), end="")


if __name__ == "__main__":
    main()
