#include "plugin/read/shake_map.h"

#include "core/base/ranges.h"
#include "core/prepare/heights/fill_values.h"
#include "plugin/base/versions.h"
#include "plugin/io/elevation_raster.h"
#include "plugin/io/gdal_support.h"
#include "plugin/read/other_shaking.h"
#include "plugin/read/shake_grid.h"

#include <qgsexception.h>
#include <qgsrasterlayer.h>

#include <QFileInfo>

#include <ranges>

namespace clearway {
namespace {

/// Shaking does not fall from this to nothing within a district.
constexpr double kLeastBesideZero = 0.02;

} // namespace

ShakeMap::ShakeMap(const Arguments& arguments, Shaking::Unit unit)
    : path_(arguments.text("PGA_RASTER")), crs_("EPSG:4326"), unit_(unit) {
    if (ShakeGrid::isAt(path_)) {
        label_ = QString("PGA_RASTER (%1)").arg(QFileInfo(path_).fileName());
        return;
    }
    const QgsRasterLayer* layer = QgsProcessingParameters::parameterAsRasterLayer(
        arguments.definition("PGA_RASTER"), arguments.values(), arguments.context());
    if (layer == nullptr || !layer->isValid()) {
        refuse(i18n("PGA_RASTER: \"%1\" cannot be opened as a raster. See that it exists and is whole, and unpack it "
                    "if it is a ZIP.",
                    path_));
    }
    label_ = QString("PGA_RASTER (%1)").arg(layer->name());
    path_ = layer->source();
    raster_.reset(layer->dataProvider()->clone());
    chooseBand(*layer);
    crs_ = layer->crs().isValid() ? layer->crs() : arguments.assumedCrs();
    if (!crs_.isValid()) {
        refuse(
            i18n("%1 has no CRS. Set the layer's CRS, or give it as ASSUME_CRS. A ShakeMap is in EPSG:4326.", label_));
    }
}

void ShakeMap::chooseBand(const QgsRasterLayer& layer) {
    QStringList names;
    for (int band = 1; band <= layer.bandCount(); ++band) {
        names.append(raster_->bandDescription(band));
    }
    const auto named = std::ranges::find_if(names, namesPga);
    band_ = named == names.end() ? 1 : static_cast<int>(named - names.begin()) + 1;
    bandName_ = names.value(band_ - 1);
    bandUnit_ = isReadByGdal(layer) ? textOf(unitOfBand(path_.toStdString(), band_)) : QString();
    for (int band = 1; band <= names.size(); ++band) {
        if (band != band_ && otherMeasureIn(names[band - 1]).isEmpty()) {
            otherBands_.append(QString("%1 %2").arg(textOf(band), names[band - 1]).trimmed());
        }
    }
    const QString fileName = namesPga(bandName_) ? QString() : QFileInfo(path_).completeBaseName();
    for (const QString& name : {bandName_, bandUnit_, fileName}) {
        if (const QString other = otherMeasureIn(name); !other.isEmpty()) {
            refuse(i18n("%1 is called \"%2\", so it holds %3, and not the PGA. Give the map of PGA, or put pga in this "
                        "one's name if that is what it holds.",
                        label_, name, other));
        }
    }
}

std::vector<std::optional<double>> ShakeMap::pgaAt(std::span<const Vec2> places, const MapFrame& frame, Log& log,
                                                   const Progress& progress) const {
    const std::optional<ShakeGrid> grid = raster_ ? std::nullopt : std::optional(ShakeGrid(path_, progress));
    const QgsCoordinateTransform transform = frame.transformFrom(crs_);
    Values values = transformed(places, [&](Vec2 place) -> std::optional<double> {
        progress.throwIfCancelled();
        try {
            const Vec2 onMap = place + frame.origin();
            const QgsPointXY own = transform.transform(onMap.x, onMap.y, Qgis::TransformDirection::Reverse);
            return grid ? grid->at({own.x(), own.y()}) : sample({own.x(), own.y()});
        } catch (const QgsCsException&) {
            return std::nullopt;
        }
    });
    if (!otherBands_.isEmpty()) {
        log.warn(i18n("It has several bands, and band %1 is read, not %2. For another, extract that band.",
                      QString("%1 %2").arg(textOf(band_), bandName_).trimmed(), otherBands_.join(", ")),
                 {label_});
    }
    forgetZeros(values, log);
    const Reading reading = readingOf(grid ? grid->unit() : bandUnit_, log);
    for (std::optional<double>& value : values) {
        value = value ? std::optional((reading.isLog ? std::exp(*value) : *value) * reading.unit_g) : value;
    }
    review(values, reading, log);
    return values;
}

std::optional<double> ShakeMap::sample(Vec2 place) const {
    // A map across the 180th meridian runs on beyond it.
    const double middle = raster_->extent().center().x();
    const double east = crs_.isGeographic() ? middle + std::remainder(place.x - middle, 360) : place.x;
    double value = NAN;
    if (const auto failure = failureIn([&] { value = raster_->sample({east, place.y}, band_); })) {
        refuse(i18n("%1 is damaged or cut short. Download it again. GDAL says: %2", label_, *failure));
    }
    return FillValues::isAlwaysFill(value) || value == 999 ? std::nullopt : std::optional(value);
}

ShakeMap::Reading ShakeMap::readingOf(const QString& statedUnit, Log& log) const {
    using enum Shaking::Unit;
    const Reading logs{"ln(g)", 1, true};
    const QFileInfo file(path_);
    const bool isNamedByUsgs = file.fileName().contains("pga_mean", Qt::CaseInsensitive);
    const bool isLog = statedUnit.startsWith("ln", Qt::CaseInsensitive);
    std::optional<Reading> stated;
    if (const auto unit = unitCalled(statedUnit.mid(isLog ? 2 : 0).toStdString(), Quantity::Shaking)) {
        stated = {QString(isLog ? "ln(%1)" : "%1").arg(textOf(unit->symbol)), unit->size, isLog};
    } else if (isNamedByUsgs && file.suffix().toLower() == "flt") {
        stated = logs;
    } else if (isNamedByUsgs && unit_ == G) {
        log.warn(
            i18n("It is read in g, but a ShakeMap's pga_mean is in ln(g). If this still is, set PGA_UNIT to ln_g."),
            {label_});
    }
    Reading chosen = unit_ == LogG       ? logs
                     : unit_ == PercentG ? Reading{i18n("% of g"), 0.01}
                                         : stated.value_or(Reading{"g"});
    if (stated && (stated->isLog != chosen.isLog || stated->unit_g != chosen.unit_g)) {
        log.warn(i18n("It is read in %1, as PGA_UNIT says, though the file is in %2.", chosen.symbol, stated->symbol),
                 {label_});
    }
    return chosen;
}

void ShakeMap::forgetZeros(Values& values, Log& log) const {
    const auto zeros = std::ranges::count(values, 0.0);
    const auto isFaint = [](std::optional<double> it) { return it && *it != 0 && std::abs(*it) < kLeastBesideZero; };
    const auto isOther = [](std::optional<double> it) { return it && *it != 0; };
    if (zeros == 0 || std::ranges::any_of(values, isFaint)) {
        return;
    }
    if (std::ranges::none_of(values, isOther)) {
        log.warn(i18n("It is zero at every building, which may mean that it has no data here."), {label_});
        return;
    }
    log.warn(i18n("It is zero at %1 buildings, beside real shaking at others. That is taken to mean no data.", zeros),
             {label_});
    std::ranges::replace(values, 0.0, std::nullopt);
}

void ShakeMap::review(const Values& values_g, const Reading& reading, Log& log) const {
    auto known = values_g | std::views::filter([](std::optional<double> it) { return it.has_value(); });
    if (known.empty()) {
        return;
    }
    const auto [least, most] = std::ranges::minmax(known);
    const auto rounded = [](std::optional<double> pga_g) { return QString::number(*pga_g, 'g', 3); };
    if (*least < kPga_g.least || *most > kPga_g.most) {
        refuse(i18n("%1, read in %2, gives a PGA of %3 g, which cannot be. Set PGA_UNIT to the raster's unit, and see "
                    "that it is no map of intensity.",
                    label_, reading.symbol, rounded(*least < kPga_g.least ? least : most)));
    }
    log.assume(i18n("%1 is read in %2, and gives the buildings from %3 to %4 g.",
                    raster_ ? i18n("Band %1 %2", band_, bandName_).trimmed() : i18n("The field PGA"), reading.symbol,
                    rounded(least), rounded(most)),
               {label_});
    warnIfImplausible(*most, i18n("PGA_UNIT is right"), label_, log);
}

} // namespace clearway
