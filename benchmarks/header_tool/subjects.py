"""The same class for each tool: 12 properties, two of them containers, and 4 functions."""

from pathlib import Path
from typing import Callable

PLAIN_PROPERTIES = [
    ("int", "Health"), ("int", "Armor"), ("int", "Level"), ("float", "Speed"), ("float", "Range"),
    ("double", "Mass"), ("bool", "bAlive"), ("bool", "bHidden"), ("{text}", "Title"), ("{text}", "Motto"),
]
FUNCTIONS = ["int Heal(int Amount, float Scale)", "void Rename(const {text}& NewTitle)", "bool IsReady() const",
             "void Reset()"]


def our_header(name: str, includes: str, text: str, array: str, table: str) -> str:
    properties = [*PLAIN_PROPERTIES, (array, "Allies"), (table, "AlliesById")]
    members = [f"\tUPROPERTY(EditAnywhere)\n\t{kind} {member}{{{{}}}};\n" for kind, member in properties]
    members += [f"\tUFUNCTION(BlueprintCallable)\n\t{function};\n" for function in FUNCTIONS]
    return (f'#pragma once\n#include "CoreMinimal.h"\n#include "UObject/Object.h"\n{includes}'
            f'#include "{name}.generated.h"\n\nUCLASS()\nclass U{name} : public UObject\n{{\n\tGENERATED_BODY()\n'
            f'public:\n{"".join(members).format(text=text)}}};\n')


def with_our_containers(name: str) -> str:
    return our_header(name, "", "FString", f"TArray<TObjectPtr<U{name}>>", f"TMap<int, TObjectPtr<U{name}>>")


def with_standard_containers(name: str) -> str:
    includes = "#include <string>\n#include <unordered_map>\n#include <vector>\n"
    return our_header(name, includes, "std::string", f"std::vector<U{name}*>", f"std::unordered_map<int, U{name}*>")


def with_containers_of_int(name: str) -> str:
    return our_header(name, "", "FString", "TArray<int>", "TMap<int, int>")


def qt_header(name: str, element: str) -> str:
    properties = [*PLAIN_PROPERTIES, (f"QList<{element}>", "Allies"), (f"QHash<int, {element}>", "AlliesById")]
    members = [f"\tQ_PROPERTY({kind} {member} MEMBER {member})\n" for kind, member in properties] + ["public:\n"]
    members += [f"\t{kind} {member}{{{{}}}};\n" for kind, member in properties]
    members += [f"\tQ_INVOKABLE {function};\n" for function in FUNCTIONS]
    return ("#pragma once\n#include <QHash>\n#include <QList>\n#include <QObject>\n#include <QString>\n\n"
            f'class {name} : public QObject\n{{\n\tQ_OBJECT\n{"".join(members).format(text="QString")}}};\n')


def qt_with_pointers(name: str) -> str:
    return qt_header(name, f"{name}*")


def qt_with_ints(name: str) -> str:
    return qt_header(name, "int")


def write_headers(folder: Path, count: int, make: Callable[[str], str]) -> list[Path]:
    folder.mkdir(parents=True)
    headers = [folder / f"Unit{index}.h" for index in range(count)]
    for header in headers:
        header.write_text(make(header.stem))
    return headers
