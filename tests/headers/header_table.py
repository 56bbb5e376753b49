"""Usage: header_table.py [--write]

Checks that docs/headers.md lists the public headers that are in the tree. With --write, makes it so.
"""

import difflib
import itertools
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs/headers.md"
LIBRARIES = {"core_object": "ZConstruct::CoreObject", "framework": "ZConstruct::Framework",
             "plugins/inspector": "The inspector's libraries"}
# Installed because public headers or generated code include them. They declare nothing for users.
SUPPORT = {
    "Containers/BufferHandover.h", "Containers/RangeSearch.h", "Kismet/Math/KismetRotationMath.h",
    "Kismet/Math/KismetScalarMath.h", "Kismet/Math/KismetVectorMath.h", "Math/ComponentHash.h",
    "Misc/AutomationValues.h", "Modules/LinkedPlugin.h", "Net/SubObjectList.h", "Templates/SharedReferenceCount.h",
    "Templates/TypeSpelling.h", "UObject/CallFrame.h", "UObject/CollectionBlock.h", "UObject/ContainerOps.h",
    "UObject/CppType.h", "UObject/GeneratedHeaderSupport.h", "UObject/GeneratedSourceSupport.h",
    "UObject/GeneratedTables.h", "UObject/IntrinsicEnums.h", "UObject/IntrinsicTypes.h", "UObject/NameLookup.h",
    "UObject/StructBox.h",
}
INTRODUCTION = """# Headers

The headers for you to include, by library and folder. A name that Unreal has too offers Unreal's interface, within
the [differences](differences.md). The other names are ZConstruct's own. An installed header that is not listed serves
other headers or generated code, and may change.

`python3 tests/headers/header_table.py --write` writes this page, and a test checks it against the tree.
"""


def make_page() -> str:
    page = INTRODUCTION
    for folder, library in LIBRARIES.items():
        page += f"\n## {library}\n\n| Folder | Headers |\n| --- | --- |\n"
        paths = {path.relative_to(public) for public in ROOT.glob(f"{folder}/*/Public") for path in public.rglob("*.h")}
        paths -= {Path(it) for it in SUPPORT}
        for parent, group in itertools.groupby(sorted(paths, key=lambda it: (it.parent.parts, it.name)),
                                               key=lambda it: it.parent):
            label = f"`{parent}/`" if parent.parts else "(none)"
            page += f"| {label} | {', '.join(f'`{path.name}`' for path in group)} |\n"
    return page


def main() -> int:
    page = make_page()
    if sys.argv[1:] == ["--write"]:
        PAGE.write_text(page, encoding="utf-8")
    present = PAGE.read_text(encoding="utf-8")
    if present == page:
        return 0
    changes = difflib.unified_diff(present.replace(",", "").split(), page.replace(",", "").split(), n=0)
    print(*(line for line in changes if line[:2] in ("+`", "-`")))
    print(f"{PAGE} is out of date. Run: python3 tests/headers/header_table.py --write")
    return 1


if __name__ == "__main__":
    sys.exit(main())
