#include "plugin/read/layout_bays.h"

#include "core/geometry/cell_index.h"
#include "plugin/base/text.h"
#include "plugin/read/cells.h"
#include "plugin/schema/limits.h"

#include <qgsprocessingcontext.h>
#include <qgsproviderregistry.h>
#include <qgsvectorlayer.h>

namespace clearway {

bool isLayoutFile(const std::vector<std::string>& layers) {
    return !layers.empty() && layers.front() == "cars" &&
           std::all_of(layers.begin() + 1, layers.end(), [](const std::string& name) {
               return name == "bays" || name == "run_info" || name == "layer_styles";
           });
}

std::unique_ptr<QgsVectorLayer> baysBeside(const QgsVectorLayer& cars) {
    const QString file = fileOf(cars);
    if (!file.endsWith(".gpkg", Qt::CaseInsensitive) || !cars.subsetString().isEmpty()) {
        return nullptr;
    }
    const QString own = QgsProviderRegistry::instance()->decodeUri("ogr", cars.source()).value("layerName").toString();
    const std::vector<std::string> layers = layerNames(pathOf(file));
    const bool isLayout = own == "proposal" || (isLayoutFile(layers) && (own.isEmpty() || own == "cars"));
    if (!isLayout || std::ranges::count(layers, "bays") == 0) {
        return nullptr;
    }
    auto bays = std::make_unique<QgsVectorLayer>(file + "|layername=bays", "bays", "ogr",
                                                 QgsVectorLayer::LayerOptions(cars.transformContext(), false));
    return bays->isValid() && bays->fields().lookupField("bay_id") >= 0 ? std::move(bays) : nullptr;
}

std::optional<VectorInput> baysBeside(const Arguments& arguments, const QString& name) {
    const QVariant given = arguments.values().value(name);
    const auto part = given.value<QgsProcessingFeatureSourceDefinition>();
    if (part.selectedFeaturesOnly || part.featureLimit >= 0 || !part.filterExpression.isEmpty()) {
        return std::nullopt;
    }
    const auto* cars = qobject_cast<QgsVectorLayer*>(qvariant_cast<QObject*>(given));
    if (cars == nullptr) {
        cars = qobject_cast<QgsVectorLayer*>(
            QgsProcessingUtils::mapLayerFromString(arguments.text(name), arguments.context(), false));
    }
    const std::unique_ptr<QgsVectorLayer> bays = cars != nullptr ? baysBeside(*cars) : nullptr;
    if (bays == nullptr) {
        return std::nullopt;
    }
    return VectorInput(name, *bays, {}, arguments.assumedCrs(), arguments.context());
}

void addEmptyBays(Design& design, const VectorInput& bays, const MapFrame& frame, Log& log, const Progress& progress) {
    std::vector<Box> middles;
    middles.reserve(design.stalls.size());
    for (const Stall& stall : design.stalls) {
        middles.push_back(boxAround(centroid(stall.car.shape), 0));
    }
    const CellIndex cars(middles, 10);
    for (const Feature& bay : readUpTo(kMostFeatures, bays, frame, log, progress)) {
        const auto standsInBay = [&](std::uint32_t car) { return contains(bay.shape, middles[car].low); };
        if (!bay.shape.empty() && std::ranges::none_of(cars.near(bounds(bay.shape)), standsInBay)) {
            design.stalls.push_back({.car = {bay.shape}, .chance = 0});
        }
    }
}

} // namespace clearway
