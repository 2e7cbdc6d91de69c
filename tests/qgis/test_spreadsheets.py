"""Origins and assembly sites from CSV files, as spreadsheets save them."""

import csv
import io
import random

import pytest
from qgis.core import QgsVectorLayer
from support import box, info, point, street

SITES = [(box(50, -5, 55, 5), {"name": "Café, Süd"}), (point(-8, 0), {"name": "Парк"})]
LETTERS = "a1 ,;|\t\n\"'é東😀"
CLEAN = 'x,y,count,site,speed_ms\n425000.5,4513000,2,"Café, Süd",1.25\n425003,4513002.25,,,\n'
EUROPEAN = "x;y;count;site;speed_ms\r\n425000,5;4513000;2;Café, Süd;1,25\r\n425003;4513002,25;;;\r\n"

VARIANTS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16 with tabs": EUROPEAN.replace(";", "\t").encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows": EUROPEAN.encode("cp1252"),
    "old mac line ends": CLEAN.replace("\n", "\r").encode(),
    "title and empty rows": ("sep=;\nStaff, by door;;;;\n;;;;\n" + EUROPEAN.replace("\r\n", "\n\n;;;;\n")).encode(),
    "headings": CLEAN.replace("x,y,count,site,speed_ms", " Easting (m), Northing (m),COUNT,Site,Speed ms").encode(),
    "thousands": EUROPEAN.replace("425000,5;4513000", "425.000,5;4 513 000").encode(),
    "short rows": CLEAN.replace(",,,\n", "").encode(),
    "wkt": CLEAN.replace("x,y", "WKT")
    .replace("425000.5,4513000", "POINT(425000.5 4513000)")
    .replace("425003,4513002.25", "POINT(425003 4513002.25)")
    .encode(),
}


def given(space, content, **changes):
    path = space.folder / "origins.csv"
    path.write_bytes(content)
    return street(**{"ASSEMBLY": SITES, "ORIGINS": path, "ASSUME_CRS": "EPSG:26912", "DURATION": 1, **changes})


def people(result):
    return [(each["site"], each["speed_ms"], each["geometry"].GetPoint_2D()) for each in result.rows("people")]


@pytest.mark.parametrize("content", VARIANTS.values(), ids=VARIANTS)
def test_a_variant_gives_the_result_of_the_clean_file(space, content):
    clean = people(space.run("simulate", **given(space, CLEAN.encode())))
    assert (len(clean), clean[0][:2], clean[2][2]) == (3, ("Café, Süd", 1.25), (425003, 4513002.25))
    assert people(space.run("simulate", **given(space, content))) == clean


@pytest.mark.parametrize("seed", range(8))
def test_any_name_survives_any_dialect(space, seed):
    draw = random.Random(seed)
    names = [f"<{''.join(draw.choices(LETTERS, k=8))}>" for _ in range(5)]
    text = io.StringIO()
    quoting = draw.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
    writer = csv.writer(text, delimiter=",;\t|"[seed % 4], quoting=quoting)
    writer.writerows([("name", "x", "y"), *((name, 425010 + 5 * i, 4513000) for i, name in enumerate(names))])
    path = space.folder / "sites.csv"
    path.write_bytes(text.getvalue().encode(draw.choice(["utf-8", "utf-16", "utf-32"])))
    result = space.run("simulate", **street(ASSEMBLY=path, ASSUME_CRS="EPSG:26912", DURATION=1))
    assert [each["name"] for each in result.rows("sites")] == names


def test_another_encoding_is_read_once_it_is_named(space):
    content = "x,y,site\n425040,4513000,Парк\n".encode("cp1251")
    assert "no assembly site has that name" in space.refusal("simulate", **given(space, content))
    assert people(space.run("simulate", **given(space, content, CSV_ENCODING="CP1251")))[0][0] == "Парк"


def test_sites_by_longitude_and_latitude_need_no_crs(space):
    path = space.folder / "sites.csv"
    path.write_text("Name;Latitude;Longitude\nPlaza;40,7645° N;111,8880° W\n", encoding="utf-8")
    result = space.run("simulate", **street(ASSEMBLY=path, AREA=[box(-100, -100, 100, 100)]))
    assert [(each["name"], each["arrived"]) for each in result.rows("sites")] == [("Plaza", 1)]
    assert "EPSG:4326" in info(result)["assumption.1"]


def test_a_table_in_the_project_is_read_with_its_filter(space, project):
    parameters = given(space, CLEAN.encode())
    table = project.addMapLayer(QgsVectorLayer(str(parameters["ORIGINS"]), "staff"))
    assert len(people(space.run("simulate", **{**parameters, "ORIGINS": table.id()}))) == 3
    table.setSubsetString("x = '425003'")
    assert len(people(space.run("simulate", **{**parameters, "ORIGINS": table.id()}))) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a,b\n1,2\n", "no columns of coordinates"),
        ("", "no columns of coordinates"),
        ("x,y\n425000,5,4513000,5\n", "Row 2 has more cells"),
        ("x;y\n\n425.000;4.513.000\n", "Row 3 has the coordinates"),
        ("x,y\n425000,north\n", '"north"'),
        ('x,y,site\n425000,4513000,"Park\n', "never closed"),
        ("x,y,count,Count\n425000,4513000,1,2\n", 'Two columns are called "count"'),
        ("lon,lat\n40.76,-111.88\n", "cannot be in its CRS"),
    ],
)
def test_what_cannot_be_read_for_certain_is_refused(space, content, cause):
    message = space.refusal("simulate", **given(space, content.encode()))
    assert "ORIGINS (origins" in message
    assert cause in message


def test_x_and_y_need_a_crs(space):
    assert "has no CRS" in space.refusal("simulate", **given(space, CLEAN.encode(), ASSUME_CRS=None))
