"""Writes a sample's QGIS project."""

from __future__ import annotations

import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

from qgis.core import Qgis, QgsProject, QgsReferencedRectangle, QgsVectorLayer
from qgis.PyQt.QtGui import QColor

from samples.headless import ROOT


@dataclass
class Layer:
    title: str
    source: str
    style: str
    shown: bool = True

    def load(self) -> QgsVectorLayer:
        layer = QgsVectorLayer(self.source, self.title)
        message, styled = layer.loadNamedStyle(str(ROOT / f"resources/styles/{self.style}.qml"), True)
        if not layer.isValid() or not styled:
            raise RuntimeError(f"{self.source} cannot be shown: {message}")
        return layer


def forget_fonts(path: Path) -> None:
    """QGIS saves this machine's default font with a label, and warns on a machine that lacks it."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, re.sub(rb' fontFamily="[^"]*"', b"", content) if name.endswith(".qgs") else content)


def write_project(path: Path, title: str, credit: str, layers: list[Layer]) -> None:
    """The layers run from the top of the legend down. The last gives the first view, and the credit is drawn on it."""
    project = QgsProject.instance()
    project.setFileName(str(path))
    project.setFilePathStorage(Qgis.FilePathType.Relative)
    project.setBackgroundColor(QColor("#fbfaf7"))
    metadata = project.metadata()
    metadata.setTitle(title)
    metadata.setAbstract(credit)
    metadata.setAuthor("Clearway")
    project.setMetadata(metadata)
    project.writeEntry("CopyrightLabel", "/Label", credit)
    project.writeEntryBool("CopyrightLabel", "/Enabled", True)
    for each in layers:
        layer = project.addMapLayer(each.load(), False)
        project.layerTreeRoot().addLayer(layer).setItemVisibilityChecked(each.shown)
    project.setCrs(layer.crs())
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(layer.extent().scaled(1.04), layer.crs()))
    path.unlink(missing_ok=True)
    if not project.write():
        raise RuntimeError(project.error())
    forget_fonts(path)
