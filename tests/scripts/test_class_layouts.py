"""The check of QGIS's classes notices each kind of change that would break a compiled plugin."""

import pytest
from hosts.class_layouts import changes, compiled_facts, used_types

HEADER = """
struct Qgis { enum class Unit { Metre, Foot }; enum class Other { Spare }; };
struct QgsBase { virtual void draw(); virtual void save(); int id; };
struct QgsLayer : QgsBase { short low; short high; };
struct QgsUnused { int any; };
"""


def changed_in(header):
    old, new = compiled_facts(HEADER, []), compiled_facts(header, [])
    return {name for name in used_types(old, "QgsLayer layer(Metre);") if changes(old[name], new[name])}


@pytest.mark.parametrize(
    ("old", "new", "broken"),
    [
        ("Metre, Foot", "Metre, Mile, Foot", {"Qgis::Unit"}),
        ("short low; short high;", "short high; short low;", {"QgsLayer"}),
        ("short high;", "short high; double more;", {"QgsLayer"}),
        ("void save();", "void save(); virtual void load();", {"QgsBase"}),
        ("draw(); virtual void save();", "save(); virtual void draw();", {"QgsBase"}),
        ("Metre, Foot", "Metre, Foot, Mile", set()),
        ("int id;", "int id; void helper();", set()),
        ("int any;", "double any;", set()),
        ("Spare", "First, Spare", set()),
    ],
)
def test_a_change_counts_if_compiled_code_depends_on_it(old, new, broken):
    assert old in HEADER
    assert changed_in(HEADER.replace(old, new)) == broken


@pytest.mark.parametrize(
    ("source", "is_used"),
    [
        ("QgsVectorFileWriter::write(options)", False),
        ("QgsVectorFileWriter writer;", True),
        ("QgsVectorFileWriter::create()", True),
    ],
)
def test_a_class_of_static_functions_counts_once_it_is_held(source, is_used):
    used = used_types({"QgsVectorFileWriter": {}, "QgsVectorFileWriter::Options": {}}, source)
    assert ("QgsVectorFileWriter" in used, "QgsVectorFileWriter::Options" in used) == (is_used, True)
