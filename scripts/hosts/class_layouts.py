"""Checks that what Clearway compiles in of QGIS's classes is the same in several releases.

It compares sizes, the places of bases and members, virtual tables and enum values, as the compiler's debugging
information gives them. It cannot see a change inside an inline function, so the ZIP is also run in each release.
"""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENTRY = re.compile(r" <(\d+)><(\w+)>: Abbrev Number: \d+ \(DW_TAG_(\w+)\)")
ATTRIBUTE = re.compile(r"\s+<\w+>\s+DW_AT_(\w+)\s*: (?:\([^)]*\):? )*(.*)")
SCOPES = ("namespace", "class_type", "structure_type", "union_type", "enumeration_type")
# For each kind of entry in a class, the attribute that a compiled caller depends on.
PLACES = {
    "member": "data_member_location",
    "inheritance": "data_member_location",
    "subprogram": "vtable_elem_location",
    "enumerator": "const_value",
}
# Clearway calls their static functions, and holds none. That is checked, and the types declared in them still count.
NEVER_HELD = ("QgsVectorFileWriter",)

Facts = dict[str, str]


@dataclass
class Entry:
    depth: int
    address: str
    kind: str
    attributes: dict[str, str] = field(default_factory=dict)


def entries_in(dump: Iterable[str]) -> Iterator[Entry]:
    entry = Entry(0, "", "")
    for line in dump:
        if found := ATTRIBUTE.match(line):
            entry.attributes[found[1]] = found[2]
        elif found := ENTRY.match(line):
            yield entry
            entry = Entry(int(found[1]), f"<0x{found[2]}>", found[3])
    yield entry


def facts_in(dump: Iterable[str]) -> dict[str, Facts]:
    """By the full name of each of QGIS's types."""
    types: dict[str, Facts] = defaultdict(dict)
    names: dict[str, str] = {}
    bases: list[tuple[str, str, str]] = []
    scope: list[str] = []
    for entry in entries_in(dump):
        scope[max(entry.depth - 1, 0) :] = []
        owner, name = "::".join(scope), entry.attributes.get("name", "")
        scope.append(name)
        if entry.kind in SCOPES:
            names[entry.address] = "::".join(scope)
            if "byte_size" in entry.attributes:
                types[names[entry.address]]["size"] = entry.attributes["byte_size"]
        elif place := entry.attributes.get(PLACES.get(entry.kind, "")):
            if entry.kind == "inheritance":
                bases.append((owner, entry.attributes["type"].split(",")[0], place))
            elif entry.kind == "subprogram":
                types[owner][f"virtual {entry.attributes.get('linkage_name', name)}"] = place
            else:
                types[owner][f"{entry.kind} {name}"] = place
    for owner, address, place in bases:
        types[owner][f"base {names.get(address, '')}"] = place
    return {name: facts for name, facts in types.items() if name.startswith("Qg")}


def compiled_facts(source: str, options: list[str]) -> dict[str, Facts]:
    everything = ["-g", "-fno-eliminate-unused-debug-types", "-femit-class-debug-always"]
    with tempfile.TemporaryDirectory() as work:
        compiled = f"{work}/headers.o"
        command = [os.environ.get("CXX", "g++"), "-std=c++20", "-fPIC", "-w", *everything, *options]
        subprocess.run([*command, "-c", "-xc++", "-", "-o", compiled], input=source, text=True, check=True)
        reading = [os.environ.get("READELF", "readelf"), "--debug-dump=info", compiled]
        with subprocess.Popen(reading, stdout=subprocess.PIPE, text=True) as dump:
            return facts_in(dump.stdout or [])


def changes(old: Facts, new: Facts) -> list[str]:
    """A new virtual function counts, for the table of a class derived earlier lacks it. A new enum value does not."""
    moved = [fact for fact in old if old[fact] != new.get(fact)]
    return moved + [fact for fact in new if fact not in old and fact.startswith("virtual")]


def with_bases(names: set[str], types: dict[str, Facts]) -> set[str]:
    bases = {fact.removeprefix("base ") for name in names for fact in types.get(name, {}) if fact.startswith("base ")}
    return names if bases <= names else with_bases(names | bases, types)


def used_types(types: dict[str, Facts], source: str) -> set[str]:
    """Those that the source names, their bases, and what is declared in them. Qgis holds every enum, so it is split."""
    words = set(re.findall(r"\w+", source))
    classes = with_bases({name for name in types if name in words and name != "Qgis"}, types)
    unheld = {name for name in NEVER_HELD if not re.search(rf"\b{name}\b(?!::(?!create))", source)}
    return {
        name
        for name, facts in types.items()
        if name.partition("::")[0] in classes
        or (
            name.startswith("Qgis::")
            and words & {name[len("Qgis::") :], *(fact.split()[-1] for fact in facts if " " in fact)}
        )
    } - unheld


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("headers", nargs="+", type=Path, help="each release's folder; the first is built against")
    folders = parser.parse_args().headers
    files = [file for part in ("plugin", "ui") for file in (ROOT / part).rglob("*") if file.suffix in (".cpp", ".h")]
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    includes = "\n".join(sorted(set(re.findall(r"#include <qg\w+\.h>", source))))
    prefix = Path(os.environ["CONDA_PREFIX"], "include")
    others = [f"-I{folder}" for folder in (prefix, prefix / "qt", *prefix.glob("qt/Qt*"))]

    built, *later = (compiled_facts(includes, [f"-I{folder}", *others]) for folder in folders)
    used = used_types(built, source)
    faults = 0
    for folder, types in zip(folders[1:], later):
        changed = {name: found for name in built if (found := changes(built[name], types.get(name, {})))}
        print(f"{folder}: {len(changed)} of {len(built)} types changed, {len(used & set(changed))} of {len(used)} used")
        for name, found in changed.items():
            print(f"  {'USED' if name in used else 'unused'} {name}: {', '.join(found[:5])}")
        faults += len(used & set(changed))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
