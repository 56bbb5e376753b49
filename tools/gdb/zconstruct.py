"""gdb pretty-printers for ZConstruct. Load them with `source zconstruct.py`.

They only read memory, so they work on a core file. They need no debug information for the runtime: its Z_Debug*
constants say where its tables are, and tests/debugger holds the layouts here in step with the C++.
"""

from __future__ import annotations

import functools
import re
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import gdb  # type: ignore

MAX_TEXT_BYTES = 1 << 16
MAX_OUTERS = 64


class Invalid(Exception):
    """The bytes were never a value of their type."""


def require(condition: bool) -> None:
    if not condition:
        raise Invalid


def read(address: int, size: int) -> bytes:
    require(0 <= address < (1 << 64) - size)
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""


def unpack(layout: str, address: int) -> tuple[int, ...]:
    return struct.unpack("=" + layout, read(address, struct.calcsize("=" + layout)))


def word(address: int) -> int:
    return unpack("Q", address)[0]


@functools.cache
def find_symbol(name: str, _process: int) -> int:
    return int(gdb.parse_and_eval(f"(unsigned long long) &{name}"))


def anchor(name: str, count: int = 1) -> tuple[int, ...]:
    return unpack(f"{count}Q", find_symbol(f"Z_Debug{name}", gdb.selected_inferior().pid))


# Text


def read_text(address: int, length: int) -> str:
    require(length >= 0)
    if length:
        read(address + length - 1, 1)
    return read(address, min(length, MAX_TEXT_BYTES)).decode("utf-8", "surrogateescape")


def printable(text: str) -> str:
    """Escapes control characters, bytes that are not UTF-8, and whatever gdb's character set lacks."""
    def escape(char: str) -> str:
        return f"\\x{ord(char) & 0xFF:02x}" if "\udc80" <= char <= "\udcff" else repr(char)[1:-1]

    text = "".join(char if char.isprintable() else escape(char) for char in text)
    charset = str(gdb.target_charset())
    return text.encode(charset, "backslashreplace").decode(charset)


def quote(text: str) -> str:
    limit = gdb.parameter("print elements") or len(text)
    escaped = text[:limit].replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"' + ("..." if len(text) > limit else "")


def string_text(data: int, count: int, capacity: int) -> str:
    """The count includes the terminator, unless it is 0."""
    require(0 <= count <= capacity and (count == 0 or read(data + count - 1, 1) == b"\0"))
    return read_text(data, max(count - 1, 0))


def string_at(address: int) -> str:
    return string_text(*unpack("Qii", address))


def string_of(value: gdb.Value) -> str:
    return string_text(*(int(value["Data"][field]) for field in ("Data", "ArrayNum", "ArrayMax")))


def name_text(bits: int) -> str:
    """See FName and FNameTable."""
    def entry_of(identifier: int) -> int:
        require(identifier < 1 << 25)
        return word(anchor("Names")[0] + (identifier >> 13) * 8) + (identifier & 0x1FFF) * 8

    entry = entry_of(bits >> 8 & 0x1FFFFFF)
    for _ in range(bits & 0xFF):
        next_spelling = unpack("I", entry)[0]
        require(next_spelling != 0)
        entry = entry_of(next_spelling)
    length = unpack("i", entry + 8)[0]
    require(length > 0 and read(entry + 12 + length, 1) == b"\0")
    return read_text(entry + 12, length) + (f"_{(bits >> 33) - 1}" if bits >> 33 else "")


def describe_name(value: gdb.Value) -> str:
    bits = int(value["Bits"])
    return quote(name_text(bits)) if bits else "None"


def describe_text(value: gdb.Value) -> str:
    """What it last displayed: translating it anew would mean running the program."""
    data = int(value["Data"])
    if not data:
        return '""'
    source, key, table, display = (data + offset for offset in anchor("Texts", 4))
    if word(table) and not word(display):
        return f"LOCTABLE({quote(name_text(word(table)))}, {quote(string_at(key))})"
    return quote(string_at(word(display) or source))


# Objects


class Heap:
    """See FObjectHeap."""

    def __init__(self) -> None:
        base, pages, live, marks, final = anchor("Heap", 5)
        self.base = word(base)
        self.size = unpack("I", pages)[0] << 16
        self.live = word(live)
        self.marks = word(marks) if read(final, 1) != b"\0" else 0

    def holds(self, address: int) -> bool:
        return 0 <= address - self.base < self.size

    def has_bit(self, bits: int, address: int) -> bool:
        granule = (address - self.base) // 32
        return word(bits + granule // 64 * 8) >> granule % 64 & 1 == 1

    def is_live(self, address: int) -> bool:
        return self.holds(address) and self.has_bit(self.live, address)

    def is_unreachable(self, address: int) -> bool:
        return self.marks != 0 and not self.has_bit(self.marks, address)


@dataclass
class Header:
    """See UObjectBase, whose fields are in no debug information but the runtime's."""

    object_class: int
    outer: int
    name_bits: int
    flags: int

    @staticmethod
    def of(heap: Heap, address: int) -> Header:
        require(heap.is_live(address))
        return Header(*unpack("QQQI", address + 8))

    def name(self) -> str:
        return name_text(self.name_bits) if self.name_bits else "<unnamed>"


def path_of(heap: Heap, header: Header) -> str:
    names = [header.name()]
    while header.outer and len(names) < MAX_OUTERS:
        if not heap.is_live(header.outer):
            names.insert(0, "<collected>")
            break
        header = Header.of(heap, header.outer)
        names.insert(0, header.name())
    return ".".join(names[:2]) + (":" + ".".join(names[2:]) if names[2:] else "")


def describe_object(address: int) -> str:
    if not address:
        return "nullptr"
    heap = Heap()
    if not heap.is_live(address):
        return f"{address:#x} <{'collected' if heap.holds(address) else 'not an object'}>"
    header = Header.of(heap, address)
    state = " <garbage>" if header.flags >> 31 else " <unreachable>" if heap.is_unreachable(address) else ""
    return f"{address:#x} {Header.of(heap, header.object_class).name()} {path_of(heap, header)}{state}"


def resolve_weak(weak: gdb.Value) -> int:
    """See FObjectSlot. 0 if the object has been freed."""
    if not int(weak["Serial"]):
        return 0
    address, serial = unpack("QI", word(anchor("Slots")[0]) + int(weak["SlotIndex"]) * 32)
    return address if serial == int(weak["Serial"]) else 0


def describe_weak(weak: gdb.Value) -> str:
    address = resolve_weak(weak)
    return "<stale>" if int(weak["Serial"]) and not address else describe_object(address)


def describe_soft_path(path: gdb.Value) -> str:
    package, asset = (int(path["AssetPath"][field]["Bits"]) for field in ("PackageName", "AssetName"))
    if not package:
        return "None"
    inner = string_of(path["SubPathString"])
    return quote(name_text(package) + (f".{name_text(asset)}" if asset else "") + (f":{inner}" if inner else ""))


def describe_soft(value: gdb.Value) -> str:
    address = resolve_weak(value["Found"])
    return describe_soft_path(value["Path"]) + (f" at {address:#x}" if address else "")


def bases_of(kind: gdb.Type) -> Iterator[gdb.Type]:
    """A type, its first base, and so on."""
    while kind.code == gdb.TYPE_CODE_STRUCT:
        yield kind
        fields = kind.fields()
        if not fields or not fields[0].is_base_class:
            break
        kind = fields[0].type.strip_typedefs()


def is_object_class(kind: gdb.Type) -> bool:
    """A class that is defined in a library without debug information has no bases to follow, only its prefix."""
    bases = list(bases_of(kind.strip_typedefs()))
    if not bases:
        return False
    name = bases[-1].tag or ""
    return name == "UObjectBase" or (not bases[-1].fields() and re.match(r"[UA][A-Z0-9]", name) is not None)


# What gdb is given

Children = Iterator[tuple[str, object]]


class Summary:
    def __init__(self, text: str) -> None:
        self.text = printable(text)

    def to_string(self) -> str:
        return self.text


class Tree(Summary):
    def __init__(self, text: str, children: Callable[[], Children], hint: str | None = None) -> None:
        super().__init__(text)
        self.children = children
        self.hint = hint

    def display_hint(self) -> str | None:
        return self.hint


def is_run_by_ide() -> bool:
    arguments = Path("/proc/self/cmdline").read_bytes().replace(b"\0", b" ")
    return re.search(rb" --?i(nterp(reter)?)?[= ](mi|dap)", arguments) is not None


RUN_BY_IDE = is_run_by_ide()


def object_printer(address: int, target: gdb.Type | None, known_text: str = "") -> Summary:
    """An IDE opens children on demand. The console prints them all at once, which here would be the whole graph."""
    text = known_text or describe_object(address)
    if RUN_BY_IDE and target is not None and Heap().is_live(address):
        pointer = gdb.Value(address).cast(target.pointer())
        return Tree(text, lambda: iter([("Object", pointer.dereference())]))
    return Summary(text)


def argument_of(value: gdb.Value, index: int = 0) -> gdb.Type:
    return value.type.strip_typedefs().template_argument(index)


def pointer_printer(pointer: gdb.Value) -> Summary:
    return object_printer(int(pointer), pointer.type.strip_typedefs().target())


def elements_at(data: gdb.Value, count: int, element: gdb.Type) -> gdb.Value:
    require(count >= 0)
    if count:
        read(int(data), 1)
        read(int(data) + count * max(element.sizeof, 1) - 1, 1)
    return data.cast(element.pointer())


def counted(value: gdb.Value, count: int) -> str:
    return f"{template_of(value.type)} of {count}"


def list_printer(value: gdb.Value) -> Summary:
    count = int(value["ArrayNum"])
    first = elements_at(value["Data"], count, argument_of(value))
    return Tree(counted(value, count), lambda: ((f"[{index}]", first[index]) for index in range(count)), "array")


def array_printer(value: gdb.Value) -> Summary:
    require(int(value["ArrayNum"]) <= int(value["ArrayMax"]))
    return list_printer(value)


def set_elements(value: gdb.Value) -> Callable[[], Iterator[gdb.Value]]:
    """See FScriptSet."""
    end, slots = int(value["MaxIndex"]), int(value["Slots"])
    require(0 <= int(value["NumElements"]) <= end <= int(value["Capacity"]))
    storage = next(base for base in bases_of(value.type.strip_typedefs()) if "::TSetStorage<" in base.tag)
    first = elements_at(value["Elements"], end, storage.template_argument(0))
    require(end == 0 or slots > int(first))
    return lambda: (first[index] for index in range(end) if unpack("Ii", slots + index * 8)[1] >= -1)


def set_printer(value: gdb.Value) -> Summary:
    elements = set_elements(value)
    text = counted(value, int(value["NumElements"]))
    return Tree(text, lambda: ((f"[{index}]", element) for index, element in enumerate(elements())), "array")


def pairs_printer(text: str, pairs: Callable[[], Iterator[gdb.Value]]) -> Summary:
    fields = ("Key", "Value")
    return Tree(text, lambda: ((f"[{n}].{it}", pair[it]) for n, pair in enumerate(pairs()) for it in fields), "map")


def map_printer(value: gdb.Value) -> Summary:
    return pairs_printer(counted(value, int(value["NumElements"])), set_elements(value))


def sorted_map_printer(value: gdb.Value) -> Summary:
    pairs = value["Pairs"]
    count = int(pairs["ArrayNum"])
    first = elements_at(pairs["Data"], count, argument_of(pairs))
    return pairs_printer(counted(value, count), lambda: (first[index] for index in range(count)))


def optional_printer(value: gdb.Value) -> Summary:
    state = int(value["bIsSet"])
    require(state in (0, 1))
    return Tree("TOptional", lambda: iter([("Value", value["Value"])])) if state else Summary("unset")


def owner_printer(text: str, pointer: gdb.Value) -> Summary:
    read(int(pointer), 1)
    if pointer.type.strip_typedefs().target().strip_typedefs().code == gdb.TYPE_CODE_VOID:
        return Summary(text)
    return Tree(text, lambda: iter([("Object", pointer.dereference())]))


def shared_printer(value: gdb.Value) -> Summary:
    """See FSharedControl. A weak pointer's object is not printed, since that is how cycles are closed."""
    control, pointer = int(value["Count"]["Control"]), value["Object"]
    if not control:
        return Summary("nullptr")
    strong, weak = unpack("ii", control + 8)
    require(strong >= 0 and weak > 0)
    if not strong:
        return Summary("<stale>")
    text = f"{int(pointer):#x} ({strong} strong, {weak - 1} weak)"
    return Summary(text) if template_of(value.type) == "TWeakPtr" or not int(pointer) else owner_printer(text, pointer)


def unique_printer(value: gdb.Value) -> Summary:
    pointer = value["Object"]
    return owner_printer(f"{int(pointer):#x}", pointer) if int(pointer) else Summary("nullptr")


def weak_printer(value: gdb.Value) -> Summary:
    return object_printer(resolve_weak(value["Weak"]), argument_of(value), describe_weak(value["Weak"]))


PRINTERS: dict[str, Callable[[gdb.Value], Summary]] = {
    "FString": lambda value: Summary(quote(string_of(value))),
    "FStringView": lambda value: Summary(quote(read_text(int(value["Data"]), int(value["Length"])))),
    "FName": lambda value: Summary(describe_name(value)),
    "FText": lambda value: Summary(describe_text(value)),
    "TArray": array_printer,
    "TArrayView": list_printer,
    "TSet": set_printer,
    "TMap": map_printer,
    "TMultiMap": map_printer,
    "TSortedMap": sorted_map_printer,
    "TOptional": optional_printer,
    "TUniquePtr": unique_printer,
    "TSharedPtr": shared_printer,
    "TSharedRef": shared_printer,
    "TWeakPtr": shared_printer,
    "UObject": lambda value: Summary(describe_object(int(value.address or 0))),
    "TObjectPtr": lambda value: pointer_printer(value["Pointer"]),
    "TSubclassOf": lambda value: pointer_printer(value["Class"]["Pointer"]),
    "TScriptInterface": lambda value: pointer_printer(value["Object"]["Pointer"]),
    "TStrongObjectPtr": lambda value: object_printer(int(value["Reference"]["Object"]), argument_of(value)),
    "TWeakObjectPtr": weak_printer,
    "FWeakObjectPtr": lambda value: Summary(describe_weak(value)),
    "FSoftObjectPath": lambda value: Summary(describe_soft_path(value)),
    "FSoftClassPath": lambda value: Summary(describe_soft_path(value)),
    "FSoftObjectPtr": lambda value: Summary(describe_soft(value)),
    "TSoftObjectPtr": lambda value: Summary(describe_soft(value)),
    "TSoftClassPtr": lambda value: Summary(describe_soft(value)),
}


def template_of(kind: gdb.Type) -> str:
    """TArray for TArray<int>, but nothing for a type inside it, such as TArray<int>::TIterator."""
    tag = kind.strip_typedefs().tag or ""
    depth = 0
    for char in tag[:-1]:
        depth += (char == "<") - (char == ">")
        if char == ">" and depth == 0:
            return ""
    return tag.partition("<")[0]


class Printers:
    """`disable pretty-printer global ZConstruct` turns them off."""

    name = "ZConstruct"
    enabled = True
    subprinters = None

    def __call__(self, value: gdb.Value) -> Summary | None:
        try:
            return self.find(value)
        except (Invalid, gdb.MemoryError):
            return Summary("<invalid>")
        except (gdb.error, RuntimeError, StopIteration):
            # It is optimized out, or its type has no debug information. gdb says so better.
            return None

    @staticmethod
    def find(value: gdb.Value) -> Summary | None:
        if value.type.strip_typedefs().code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            kind = value.type.strip_typedefs().target()
            return Printers.find(value.referenced_value()) if template_of(kind) in PRINTERS else None
        kind = value.type.strip_typedefs()
        if kind.code == gdb.TYPE_CODE_PTR:
            # Only the address proves that a pointer is to an object, so others keep gdb's own form.
            is_object = is_object_class(kind.target()) and Heap().holds(int(value))
            return pointer_printer(value) if is_object else None
        printer = PRINTERS.get(template_of(kind))
        return printer(value) if printer else None


gdb.events.new_objfile.connect(lambda _: find_symbol.cache_clear())
gdb.pretty_printers[:] = [it for it in gdb.pretty_printers if getattr(it, "name", "") != Printers.name] + [Printers()]
