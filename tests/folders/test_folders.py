"""Holds what the compiler cannot: it sees to it that a layer includes no higher one, but nothing within a layer."""

import graphlib
import re
import unittest
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADER_TOOL = ROOT / "header_tool"
HEADER_TOOL_ORDER = ["support", "model", "emit", "scan", "validate", "driver", "."]
PRIVATE_ROOTS = sorted(path for library in ("core_object", "framework") for path in ROOT.glob(f"{library}/*/Private"))


def list_includes(root: Path) -> list[tuple[Path, Path]]:
    """Each source below root, relative to it, with each header that it includes in quotes."""
    sources = sorted(path for path in root.rglob("*") if path.suffix in (".h", ".inl", ".cpp"))
    return [(source.relative_to(root), Path(header)) for source in sources
            for header in re.findall(r'^\s*#\s*include "([^"]+)"', source.read_text("utf-8"), re.MULTILINE)]


def list_crossings(root: Path) -> list[tuple[Path, Path]]:
    return [(source, header) for source, header in list_includes(root)
            if source.parent != header.parent and (root / header).is_file()]


class FolderTests(unittest.TestCase):
    def test_no_include_climbs_out_of_its_include_path(self) -> None:
        for library in ("header_tool", "core_object", "framework", "tools"):
            self.assertEqual([pair for pair in list_includes(ROOT / library) if ".." in pair[1].parts], [])

    def test_the_header_tool_includes_only_earlier_folders(self) -> None:
        crossings = list_crossings(HEADER_TOOL)
        self.assertTrue(crossings)
        for source, header in crossings:
            self.assertLess(HEADER_TOOL_ORDER.index(str(header.parent)), HEADER_TOOL_ORDER.index(str(source.parent)),
                            f"{source} includes {header}")

    def test_the_private_folders_of_a_layer_form_no_cycle(self) -> None:
        self.assertTrue(any(map(list_crossings, PRIVATE_ROOTS)))
        for root in PRIVATE_ROOTS:
            crossings = list_crossings(root)
            uses: dict[Path, set[Path]] = defaultdict(set)
            for source, header in crossings:
                uses[source.parent].add(header.parent)
            try:
                graphlib.TopologicalSorter(uses).prepare()
            except graphlib.CycleError as error:
                cycle = error.args[1]
                causes = [f"{source} includes {header}" for source, header in crossings
                          if (header.parent, source.parent) in zip(cycle, cycle[1:])]
                self.fail(f"The folders of {root.relative_to(ROOT)} form a cycle:\n" + "\n".join(causes))


if __name__ == "__main__":
    unittest.main()
