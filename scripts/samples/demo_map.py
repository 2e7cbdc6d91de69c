"""Lays out the demo's map: the whole downtown, and one street under both layouts."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from qgis.core import (
    Qgis,
    QgsFillSymbol,
    QgsLayerTree,
    QgsLayoutExporter,
    QgsLayoutItem,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemScaleBar,
    QgsLayoutMeasurement,
    QgsLayoutPoint,
    QgsLayoutSize,
    QgsLegendStyle,
    QgsPrintLayout,
    QgsProject,
    QgsRectangle,
    QgsTextFormat,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor, QFont

from samples.headless import source
from samples.project import Layer

PAGE_MM = (297, 192)
CLOSE_UP_M = (130, 90)
INK, PAPER = "#22262c", "#fbfaf7"
Frame = tuple[float, float, float, float]


def text_format(size: float, bold: bool = False, colour: str = INK) -> QgsTextFormat:
    style = QgsTextFormat()
    style.setFont(QFont("DejaVu Sans"))
    style.setForcedBold(bold)
    style.setSize(size)
    style.setColor(QColor(colour))
    return style


class Sheet:
    """A page, measured in millimetres from its top left."""

    def __init__(self) -> None:
        self.layout = QgsPrintLayout(QgsProject.instance())
        self.layout.initializeDefaults()
        self.layout.pageCollection().page(0).setPageSize(QgsLayoutSize(*PAGE_MM))

    def place(self, item: QgsLayoutItem, frame: Frame) -> None:
        self.layout.addLayoutItem(item)
        item.attemptMove(QgsLayoutPoint(*frame[:2]))
        item.attemptResize(QgsLayoutSize(*frame[2:]))

    def label(self, text: str, x: float, y: float, style: QgsTextFormat) -> None:
        label = QgsLayoutItemLabel(self.layout)
        label.setText(text)
        label.setTextFormat(style)
        self.place(label, (x, y, PAGE_MM[0] - x, 10))

    def map(self, title: str, layers: list[QgsVectorLayer], extent: QgsRectangle, frame: Frame) -> QgsLayoutItemMap:
        self.label(title, frame[0], frame[1] - 4.6, text_format(8.5, bold=True))
        view = QgsLayoutItemMap(self.layout)
        self.place(view, frame)
        view.setCrs(layers[0].crs())
        view.setLayers(layers)
        view.zoomToExtent(extent)
        view.setBackgroundColor(QColor(PAPER))
        view.setFrameEnabled(True)
        view.setFrameStrokeWidth(QgsLayoutMeasurement(0.15))
        return view

    def scale_bar(self, view: QgsLayoutItemMap, step_m: float) -> None:
        bar = QgsLayoutItemScaleBar(self.layout)
        bar.setLinkedMap(view)
        bar.setStyle("Line Ticks Up")
        bar.setUnits(Qgis.DistanceUnit.Meters)
        bar.setUnitLabel("m")
        bar.setUnitsPerSegment(step_m)
        bar.setNumberOfSegments(2)
        bar.setNumberOfSegmentsLeft(0)
        bar.setHeight(1)
        bar.setLabelBarSpace(0.6)
        bar.setBoxContentSpace(0.8)
        bar.setTextFormat(text_format(6.5))
        bar.setBackgroundEnabled(True)
        self.place(bar, (view.pos().x() + 0.4, view.pos().y() + view.rect().height() - 6.6, 10, 5))
        bar.resizeToMinimumWidth()

    def legend(self, layer: QgsVectorLayer, view: QgsLayoutItemMap, x: float, y: float) -> None:
        legend = QgsLayoutItemLegend(self.layout)
        legend.setLinkedMap(view)
        legend.setAutoUpdateModel(False)
        tree: QgsLayerTree = legend.model().rootGroup()
        tree.clear()
        tree.addLayer(layer)
        legend.rstyle(QgsLegendStyle.Subgroup).setTextFormat(text_format(7.5, bold=True))
        legend.rstyle(QgsLegendStyle.Subgroup).setMargin(0)
        legend.rstyle(QgsLegendStyle.SymbolLabel).setTextFormat(text_format(7))
        legend.rstyle(QgsLegendStyle.Symbol).setMargin(QgsLegendStyle.Top, 1)
        legend.setSymbolWidth(6)
        legend.setSymbolHeight(3)
        legend.setBoxSpace(0)
        self.place(legend, (x, y, 50, 30))

    def save(self, path: Path) -> None:
        if not QgsLayoutExporter(self.layout).renderPageToImage(0, dpi=170).save(str(path)):
            raise RuntimeError(f"{path} could not be written.")


def layers_of(sample: Path, layout: str, result: Path) -> dict[str, QgsVectorLayer]:
    """From the top down. Those of the result keep the styles that they come with."""
    names = {"sites": "Assembly sites", "speed_paths": "Walking speed", "buildings": "Buildings", "rubble": "Rubble"}
    layers = {"cars": Layer("Parked cars", str(sample / f"{layout}.gpkg"), "cars").load()}
    layers |= {name: QgsVectorLayer(source(result, name), title) for name, title in names.items()}
    layers["hulls"] = QgsVectorLayer(source(result, "hulls"), "Safe egress hulls")
    layers["streets"] = Layer("Streets", source(sample / "site.gpkg", "streets"), "streets").load()
    for kerbs in layers["streets"].renderer().rootRule().children()[1:]:
        layers["streets"].renderer().rootRule().removeChild(kerbs)
    QgsProject.instance().addMapLayers(layers.values(), False)
    return {name: layers[name] for name in ("sites", "buildings", "cars", "speed_paths", "rubble", "hulls", "streets")}


def busiest_kerb(result: Path, cars: QgsVectorLayer, area: QgsRectangle) -> QgsRectangle:
    """The close-up, about a parked car, in which people walked for longest."""
    tracks = QgsVectorLayer(source(result, "trajectories")).getFeatures()
    steps = np.array([(step.x(), step.y()) for track in tracks for step in list(track.geometry().vertices())[::10]])
    centres = [car.geometry().centroid().asPoint() for car in cars.getFeatures('"street_id" IS NOT NULL')]
    windows = [QgsRectangle.fromCenterAndSize(centre, *CLOSE_UP_M) for centre in centres]

    def steps_in(window: QgsRectangle) -> int:
        offsets = np.abs(steps.reshape(-1, 2) - (window.center().x(), window.center().y()))
        return int((offsets < np.array(CLOSE_UP_M) / 4).all(axis=1).sum())

    return max((window for window in windows if area.contains(window)), key=steps_in)


def draw_map(path: Path, sample: Path, results: dict[str, Path], subtitle: str) -> None:
    layers = {layout: layers_of(sample, layout, result) for layout, result in results.items()}
    heavy = layers["heavy"]
    area = QgsVectorLayer(source(sample / "site.gpkg", "area")).extent()
    sheet = Sheet()
    sheet.label("Where people find a clear way out after an earthquake", 7, 5, text_format(16, bold=True))
    sheet.label(subtitle, 7, 13, text_format(8.5, colour="#555b64"))
    overview_layers = [layer for name, layer in heavy.items() if name != "speed_paths"]
    whole = sheet.map("The downtown with heavy parking (north is up)", overview_layers, area, (7, 25, 190, 134))
    sheet.scale_bar(whole, 50)
    window = busiest_kerb(results["heavy"], heavy["cars"], area)
    for row, layout in enumerate(results):
        frame = (201, 25 + 70 * row, 89, 64)
        close = sheet.map(f"In the frame: {layout} parking", list(layers[layout].values()), window, frame)
        sheet.scale_bar(close, 10)
    whole.overview().setLinkedMap(close)
    whole.overview().setFrameSymbol(
        QgsFillSymbol.createSimple({"style": "no", "outline_color": INK, "outline_width": "0.5"})
    )
    columns = {7: "hulls", 64: "buildings", 102: "rubble", 146: "speed_paths", 190: "sites", 252: "cars"}
    for x, name in columns.items():
        sheet.legend(heavy[name], whole, x, 161)
    sheet.save(path)
