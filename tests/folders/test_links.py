"""Usage: test_links.py NM LIST

A layer cannot include a higher one, but it could declare one of its functions and call it. This allows that only at the
seams that docs/architecture.md names. Each line of LIST is a layer and its object files, lowest layer first.
"""

import re
import subprocess
import sys
from pathlib import Path

# By the layer that defines them.
SEAMS = {
    "config": r"LoadDefaultObjectConfig|LoadPerObjectConfig|GConfigAwaitsInstance|ResolveConfigBeforeInstance",
    "serialization": r"UObject::(Serialize|PreSave|PostLoad)|(vtable|typeinfo) for UObject$|LoadObjectNamedInText"
                     r"|FArchive::operator<<",
    "registration": r"::Z_Class|::Z_Table|Z_Construct_|RegisterClass|FindEnumSlot",
    "collision": r"CreateCollisionScene",
    "net": r"INetSession::(Connect|Listen)",
}


def list_symbols(nm: str, objects: list[str]) -> list[tuple[str, str]]:
    output = subprocess.run([nm, "-g", "-C", *objects], check=True, stdout=subprocess.PIPE, text=True).stdout
    return re.findall(r"^[0-9a-f -]+ (\w) (.+)$", output, re.MULTILINE)


def main() -> int:
    wanted: dict[str, str] = {}
    faults = []
    for line in Path(sys.argv[2]).read_text("utf-8").splitlines():
        layer, *objects = line.split(";")
        symbols = list_symbols(sys.argv[1], [file for file in objects if file.endswith(".o")])  # Not the PCH.
        if not symbols:
            faults.append(f"{layer} has no symbols")
        for kind, name in symbols:
            if kind in "TDBR" and wanted.get(name, layer) != layer and not re.search(SEAMS.get(layer, "$^"), name):
                faults.append(f"{wanted[name]} uses {name}, which is in the higher layer {layer}")
        wanted = {name: layer for kind, name in symbols if kind == "U"} | wanted
    print("\n".join(faults) or "No layer calls a higher one, except at the seams")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
