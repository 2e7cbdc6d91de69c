"""All text can be extracted, and a translation is loaded for QGIS's locale."""

import subprocess
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from qgis.core import QgsApplication, QgsSettings, QgsVectorLayer
from support import ROOT, box, street


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "clearway_fi.ts"
    subprocess.run([sys.executable, ROOT / "scripts/extract_text.py", path], check=True)
    return path


@pytest.fixture
def bracketed(catalogue, plugin):
    """Clearway in a language that puts each text between « and »."""
    tree = ET.parse(catalogue)
    for message in tree.iter("message"):
        message.find("translation").attrib.clear()
        message.find("translation").text = f"«{message.findtext('source')}»"
    tree.write(catalogue, encoding="utf-8")
    compiled = Path(QgsApplication.qgisSettingsDirPath()) / "i18n/clearway_fi.qm"
    compiled.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["lrelease", catalogue, "-qm", compiled], check=True)

    def restart(is_finnish):
        QgsSettings().setValue("locale/overrideFlag", is_finnish)
        QgsSettings().setValue("locale/userLocale", "fi_FI")
        plugin.unload()
        plugin.initProcessing()

    restart(True)
    yield
    compiled.unlink()
    restart(False)


def test_every_label_stage_legend_and_sentence_is_translated(space, bracketed):
    texts = []
    for algorithm in QgsApplication.processingRegistry().providerById("clearway").algorithms():
        texts += [algorithm.displayName(), algorithm.shortHelpString()]
        for parameter in algorithm.parameterDefinitions():
            texts += filter(None, [parameter.description(), parameter.help()])
    result = space.run("simulate", **street())
    rubble = QgsVectorLayer(f"{result.path}|layername=rubble")
    texts += [*result.stages, result.outputs["SUMMARY"], *(each.label() for each in rubble.renderer().ranges())]
    texts.append(space.refusal("simulate", **street(ORIGINS=None, PEOPLE=0, BUILDINGS=[box(0, 0, 5, 5)])))
    assert len(texts) > 200
    assert [text for text in texts if not text.startswith("«")] == []
