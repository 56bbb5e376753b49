"""Runs gdb on Main.cpp, alive and as a core file. Usage: test_printers.py GDB PRINTERS PROGRAM"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

GDB, PRINTERS, PROGRAM = sys.argv[1:4]
BAG = "@ Satchel /Game/Camp.Bag"

# @ stands for any address.
EXPECTED = {
    "Texts.Empty": '""',
    "Texts.Plain": r'"Say \"hi\"\n"',
    "Texts.Accented": '"Zo\u00eb \\xff"',
    "Texts.Long": f'"{"x" * 200}"...',
    "Texts.View": '"abc"',
    "Texts.NoName": "None",
    "Texts.Name": '"Lantern"',
    "Texts.Respelt": '"LANTERN_7"',
    "Texts.NoText": '""',
    "Texts.Literal": '"Hello"',
    "Texts.Formatted": '"3 coins"',
    "Texts.Unread": 'LOCTABLE("Menu", "Quit")',
    "Texts.Read": '"Start"',
    "Containers.NoNumbers": "TArray of 0",
    "Containers.Names": 'TArray of 2 = {"Ash", "Elm"}',
    "Containers.Inline": "TArray of 3 = {1, 2, 3}",
    "Containers.View": "TArrayView of 2 = {2, 3}",
    "Containers.Set": "TSet of 2 = {5, 7}",
    "Containers.Map": 'TMap of 2 = {["a"] = TArray of 1 = {1}, ["c"] = TArray of 0}',
    "Containers.NoMap": "TMap of 0",
    "Containers.Multi": "TMultiMap of 1 = {[65 'A'] = 0.5}",
    "Containers.Sorted": 'TSortedMap of 2 = {[1] = "One", [2] = "Two"}',
    "Containers.Unset": "unset",
    "Containers.Optional": 'TOptional = {Value = "Here"}',
    "Containers.NoShared": "nullptr",
    "Containers.Ref": '@ (2 strong, 1 weak) = {Object = "Both"}',
    "Containers.Shared": '@ (2 strong, 1 weak) = {Object = "Both"}',
    "Containers.Weak": "@ (2 strong, 1 weak)",
    "Containers.Expired": "<stale>",
    "Containers.Unique": "@ = {Object = 4}",
    "Pointers.Raw": BAG,
    "-static-members off -- *Pointers.Raw": f'{{<UObject> = {BAG}, Label = "Mine", Next = {BAG}}}',
    "Pointers.Raw->Label": '"Mine"',
    "Pointers.Raw->Next": BAG,
    "Pointers.Inner": BAG + ":Pocket",
    "Pointers.Unnamed": "@ Satchel /Engine/Transient.<unnamed>",
    "Pointers.Garbage": BAG + ":Torn <garbage>",
    "Pointers.Collected": "@ <collected>",
    "Pointers.Null": "nullptr",
    "Pointers.Object": BAG,
    "Pointers.Strong": BAG,
    "Pointers.NoWeak": "nullptr",
    "Pointers.Weak": BAG,
    "Pointers.Stale": "<stale>",
    "Pointers.Late": BAG + ":Late",
    "Pointers.NoSoft": "None",
    "Pointers.Soft": '"/Game/Far.Chest:Lid"',
    "Pointers.SoftClass": '"/Script/DebuggerSample.Satchel" at @',
    "Pointers.Class": "@ Class /Script/DebuggerSample.Satchel",
    "RawPointers.Value.Raw": "(USatchel *) @",
    "RawPointers.Value.Object": "@ <not an object>",
    "RawPointers.Value.Soft": "<invalid>",
    **{f"RawTexts.Value.{field}": "<invalid>" for field in ("Plain", "View", "Name", "Literal")},
    **{f"RawContainers.Value.{field}": "<invalid>" for field in ("Names", "View", "Set", "Map", "Shared", "Unique")},
}
SHOW_ALL = ["up", "info locals", *(f"print {expression}" for expression in EXPECTED)]
RUN = ["break ShowValues", "run"]


def run_gdb(commands: list[str], *arguments: str, typed: str = "") -> str:
    options = [f"--eval-command={command}" for command in [f"source {PRINTERS}", *commands]]
    result = subprocess.run([GDB, "-nx", "-q", "-iex", "set disable-randomization off", *options, PROGRAM, *arguments],
                            input=typed, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8",
                            env={**os.environ, "LC_ALL": "C.UTF-8", "DEBUGINFOD_URLS": ""})
    return re.sub(r"0x[0-9a-f]+", "@", result.stdout)


class PrinterTests(unittest.TestCase):
    maxDiff = None

    def check_values(self, output: str) -> None:
        self.assertNotIn("Python Exception", output)
        values = re.findall(r"^\$\d+ = (.*)$", output, re.MULTILINE)
        self.assertEqual(len(values), len(EXPECTED), output)
        self.assertEqual(dict(zip(EXPECTED, values)), EXPECTED)

    def test_values_print_alike_in_a_process_and_in_its_core_file(self) -> None:
        self.check_values(run_gdb([*RUN, *SHOW_ALL], "-batch"))
        with tempfile.TemporaryDirectory() as folder:
            core = Path(folder) / "core"
            # Should the reserved ranges get into the core, this stops it long before it fills the disk.
            limit = "python import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 29, 1 << 29))"
            output = run_gdb([*RUN, limit, f"gcore {core}"], "-batch")
            self.assertIn("Saved corefile", output)
            self.assertLess(core.stat().st_size, 1 << 28)
            self.check_values(run_gdb(SHOW_ALL, "-batch", str(core)))

    def test_an_ide_can_open_an_object(self) -> None:
        typed = ["-enable-pretty-printing", "-break-insert ShowValues", "-exec-run", "-stack-select-frame 1",
                 "-var-create bag * Pointers.Weak", "-var-list-children bag",
                 "-var-list-children --all-values bag.Object", "-var-list-children --all-values bag.Object.public",
                 "-gdb-exit"]
        output = run_gdb([], "--interpreter=mi", typed="\n".join(typed) + "\n")
        self.assertIn(BAG, output)
        self.assertRegex(output, r'exp="Label",numchild="0",value="\\"Mine\\""')


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
