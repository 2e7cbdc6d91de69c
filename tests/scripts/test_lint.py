"""The project's own checks find what they are for."""

from pathlib import Path

import layers
import pytest
import tidy


@pytest.mark.parametrize(
    ("path", "included", "cause"),
    [
        ("core/city/a.cpp", '"core/crowd/record.h"', "a layer above core/city"),
        ("core/study/a.cpp", '"plugin/io/table.h"', "a layer above core/study"),
        ("plugin/io/a.cpp", '"plugin/provider.h"', "a layer above plugin/io"),
        ("plugin/read/a.cpp", '"ui/dock.h"', "a layer above plugin/read"),
        ("plugin/schema/a.cpp", '"plugin/read/cells.h"', "a layer above plugin/schema"),
        ("plugin/report/a.cpp", '"plugin/algorithms/shared_steps.h"', "a layer above plugin/report"),
        ("plugin/odds/a.h", "<vector>", "in no layer"),
        ("core/city/a.cpp", '"../crowd/record.h"', "from the project's root"),
        ("core/base/a.cpp", "<QString>", "no Qt"),
        ("plugin/io/a.cpp", "<qgsgeometry.h>", "GDAL and SQLite alone"),
        ("plugin/read/a.cpp", "<ogrsf_frmts.h>", "use the C API"),
        ("core/city/a.cpp", "<fstream>", "no files"),
        ("core/routing/a.h", "<CGAL/Point_2.h>", "too slow"),
        ("core/weather/a.h", "<vector>", "in no layer"),
    ],
)
def test_a_wrong_include_is_named(path, included, cause):
    (fault,) = layers.faults(Path(path), f"#include {included}\n")
    assert cause in fault


def test_includes_that_point_down_pass():
    text = '#include "plugin/io/table.h"\n#include "core/replicate/run.h"\n#include <QString>\n'
    assert layers.faults(Path("plugin/provider.cpp"), text) == []


def test_a_remembered_pass_ends_when_any_included_header_changes(tmp_path):
    (tmp_path / "a.cpp").write_text('#include "near.h"\n')
    (tmp_path / "near.h").write_text('#include "far.h"\n')
    (tmp_path / "far.h").write_text('#include "near.h"\n')
    unit = tidy.Unit(tmp_path / "a.cpp", "/env/bin/linux-c++", (f"-I{tmp_path}",))
    before = unit.key()
    (tmp_path / "unrelated.h").write_text("int x;\n")
    assert unit.key() == before
    (tmp_path / "far.h").write_text("int x;\n")
    assert unit.key() != before


def test_a_file_is_given_only_a_precompiled_header_that_it_includes(tmp_path):
    (tmp_path / "a.cpp").write_text('#include "near.h"\n')
    (tmp_path / "near.h").write_text("#include <qgsfields.h>\n")
    unit = tidy.Unit(tmp_path / "a.cpp", "/env/bin/linux-c++", ())
    assert unit.slow_header() is None
    (tmp_path / "near.h").write_text("#include <qgsvectorlayer.h>\n")
    assert unit.slow_header() == "qgsvectorlayer.h"
