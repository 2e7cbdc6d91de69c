#include "plugin/read/sheet_layer.h"

#include "core/base/ranges.h"
#include "core/text/headings.h"
#include "plugin/base/text.h"
#include "plugin/base/typed_numbers.h"
#include "plugin/io/csv_file.h"
#include "plugin/read/unzipped_file.h"

#include <qgsmemoryproviderutils.h>
#include <qgsunittypes.h>
#include <qgsvariantutils.h>

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextCodec>

namespace clearway {
namespace {

using Cells = std::vector<std::string>;

/// It is read on the main thread, so it must be quick.
constexpr qint64 kLargestFile_mb = 50;
constexpr std::size_t kMostTitleRows = 100;

/// `Speed ms` and `Easting (m)` become `speed_ms` and `easting`.
QString plainName(const std::string& heading) {
    static const QRegularExpression kUnit(R"([(\[].*|^#)");
    return textOf(heading).remove(kUnit).simplified().toLower().replace(' ', '_').replace('-', '_');
}

struct Header {
    std::size_t row = 0;
    QStringList names;
    /// Columns. Where `y` is missing, `x` holds WKT.
    int x = -1;
    int y = -1;
    bool isInDegrees = false;
};

int columnCalled(const QStringList& names, std::initializer_list<const char*> wanted) {
    const auto* found = std::ranges::find_if(wanted, [&names](const char* name) { return names.contains(name); });
    return found == wanted.end() ? -1 : static_cast<int>(names.indexOf(*found));
}

std::optional<Header> headerOf(const Sheet& sheet) {
    for (std::size_t row = 0; row < std::min(sheet.size(), kMostTitleRows); ++row) {
        const auto names = transformedTo<QStringList>(sheet[row], plainName);
        const int longitude = columnCalled(names, {"lon", "long", "lng", "longitude"});
        const int latitude = columnCalled(names, {"lat", "latitude"});
        const int x = columnCalled(
            names, {"x", "easting", "east", "x_m", "x_ft", "easting_m", "easting_ft", "x_coord", "xcoord", "point_x"});
        const int y = columnCalled(names, {"y", "northing", "north", "y_m", "y_ft", "northing_m", "northing_ft",
                                           "y_coord", "ycoord", "point_y"});
        const int wkt = columnCalled(names, {"wkt", "geometry", "geom", "wkt_geom"});
        if (longitude >= 0 && latitude >= 0) {
            return Header{row, names, longitude, latitude, true};
        }
        if ((x >= 0 && y >= 0) || wkt >= 0) {
            return wkt >= 0 ? Header{row, names, wkt} : Header{row, names, x, y};
        }
    }
    return std::nullopt;
}

/// Also reads `111.89° W`.
std::optional<double> coordinateOf(const std::string& cell) {
    static const QRegularExpression kMarks("[°\\s]*[NESW]?$");
    const std::optional<double> value = parseDecimal(textOf(cell).remove(kMarks));
    return value && (cell.ends_with('W') || cell.ends_with('S')) ? std::optional(-std::abs(*value)) : value;
}

QgsGeometry geometryOf(const Cells& cells, const Header& header, std::size_t row) {
    const std::string& xCell = cells[header.x];
    if (header.y < 0) {
        QgsGeometry geometry = QgsGeometry::fromWkt(textOf(xCell));
        if (geometry.isNull() && !xCell.empty()) {
            refuse(i18n("Row %1 has \"%2\" where it should have a geometry as WKT.", row, xCell));
        }
        return geometry;
    }
    const std::string& yCell = cells[header.y];
    if (xCell.empty() && yCell.empty()) {
        return {};
    }
    const std::optional<double> x = coordinateOf(xCell);
    const std::optional<double> y = coordinateOf(yCell);
    // Beside a northing of 4,513,000, an easting of 425,000 is hardly 425.
    constexpr double kLargeCoordinate = 10'000;
    if (!x || !y ||
        (std::max(*x, *y) > kLargeCoordinate && !(parseAmount(textOf(xCell)) && parseAmount(textOf(yCell))))) {
        refuse(i18n("Row %1 has the coordinates \"%2\" and \"%3\". Both must be numbers, with no thousands mark.", row,
                    xCell, yCell));
    }
    return QgsGeometry::fromPointXY({*x, *y});
}

bool isFilled(const std::string& cell) {
    return !cell.empty();
}

QgsFeatureList featuresOf(const Sheet& sheet, const Header& header) {
    const Cells& headings = sheet[header.row];
    QgsFeatureList features;
    for (std::size_t row = header.row + 1; row < sheet.size(); ++row) {
        Cells cells = sheet[row];
        const auto filled = std::ranges::count_if(cells, isFilled);
        if (filled == 0 || cells == headings || (filled == 1 && cells.front().starts_with('#'))) {
            continue;
        }
        cells.resize(std::max(cells.size(), headings.size()));
        if (std::any_of(cells.begin() + std::ssize(headings), cells.end(), isFilled)) {
            refuse(i18n("Row %1 has more cells than there are headings. Put quotes round text that holds the "
                        "separator, and round numbers with a decimal comma.",
                        row + 1));
        }
        QgsAttributes attributes;
        for (std::size_t column = 0; column < headings.size(); ++column) {
            attributes.append(cells[column].empty() ? QVariant() : textOf(cells[column]));
        }
        QgsFeature feature;
        feature.setAttributes(attributes);
        feature.setGeometry(geometryOf(cells, header, row + 1));
        features.append(feature);
    }
    return features;
}

QgsFields fieldsOf(const Header& header) {
    QgsFields fields;
    for (const QString& name : header.names) {
        const QString own = name.isEmpty() ? QString("field_%1").arg(fields.size() + 1) : name;
        if (!fields.append(QgsField(own, QMetaType::QString))) {
            refuse(i18n("Two columns are called \"%1\". Rename one.", own));
        }
    }
    return fields;
}

/// The two feet differ by metres at such distances, so coordinates are not converted.
void checkUnitOfCoordinates(const std::string& heading, const QgsCoordinateReferenceSystem& crs) {
    const std::optional<Heading> stated = readHeading(heading, Quantity::Length);
    const double own_m = QgsUnitTypes::fromUnitToUnitFactor(crs.mapUnits(), Qgis::DistanceUnit::Meters);
    if (stated && crs.isValid() && std::abs(stated->unit.size / own_m - 1) > 0.01) {
        refuse(i18n("Its column \"%1\" is in %2, and its CRS, %3, is not. Give the CRS that has that unit.", heading,
                    stated->unit.symbol, crs.userFriendlyIdentifier(Qgis::CrsIdentifierType::MediumString)));
    }
}

SheetLayer layerOf(const Sheet& sheet, const QString& name, const QgsCoordinateReferenceSystem& ownCrs,
                   const QgsCoordinateReferenceSystem& assumedCrs) {
    const std::optional<Header> header = headerOf(sheet);
    if (!header) {
        refuse(i18n("It has no geometry, and no columns of coordinates. Call them x and y, or lon and lat, or wkt."));
    }
    SheetLayer made;
    QgsCoordinateReferenceSystem crs = ownCrs;
    if (header->isInDegrees && !crs.isGeographic()) {
        crs = assumedCrs.isGeographic() ? assumedCrs : QgsCoordinateReferenceSystem("EPSG:4326");
        made.assumptions.append(i18n("Its longitudes and latitudes are taken to be in %1.", crs.authid()));
    }
    QgsFeatureList features = featuresOf(sheet, *header);
    const auto first =
        std::find_if(features.begin(), features.end(), [](const QgsFeature& row) { return row.hasGeometry(); });
    const Qgis::WkbType type =
        first == features.end() ? Qgis::WkbType::Point : QgsWkbTypes::multiType(first->geometry().wkbType());
    made.layer.reset(QgsMemoryProviderUtils::createMemoryLayer(name, fieldsOf(*header), type, crs));
    made.layer->setCrs(crs);
    // A heading keeps its unit as the field's alias.
    for (int column = 0; const std::string& heading : sheet[header->row]) {
        made.layer->setFieldAlias(column++, textOf(heading));
    }
    checkUnitOfCoordinates(sheet[header->row][header->x], crs.isValid() ? crs : assumedCrs);
    if (!made.layer->dataProvider()->addFeatures(features)) {
        refuse(i18n("Its rows must all be points, or all lines, or all polygons. %1",
                    made.layer->dataProvider()->lastError()));
    }
    return made;
}

/// The cells, and the encoding in which they were read. A CSV file states neither that nor its separator, so they are
/// the first that show the headings of the coordinates.
std::pair<Sheet, QString> sheetOf(const QByteArray& bytes, const QString& ownEncoding) {
    std::optional<InputError> failure;
    for (const QString& encoding : QStringList{"UTF-8", ownEncoding, "UTF-16LE", "UTF-16BE"}) {
        const QTextCodec* codec = QTextCodec::codecForUtfText(bytes, QTextCodec::codecForName(encoding.toLatin1()));
        if (codec == nullptr) {
            refuse(i18n("It cannot be read as %1. Give another CSV_ENCODING, or save it as UTF-8.", encoding));
        }
        QTextCodec::ConverterState state;
        QString text = codec->toUnicode(bytes.data(), static_cast<int>(bytes.size()), &state);
        if (encoding == "UTF-8" && state.invalidChars + state.remainingChars > 0) {
            continue;
        }
        for (const char separator : {';', '\t', ',', '|'}) {
            try {
                if (Sheet sheet = splitCells(text.remove(QChar::ByteOrderMark).toStdString(), separator);
                    headerOf(sheet)) {
                    return {std::move(sheet), encoding};
                }
            } catch (const InputError& error) {
                failure = failure.value_or(error);
            }
        }
    }
    if (failure) {
        throw InputError(*failure);
    }
    return {};
}

bool endsWithinRow(const Sheet& sheet) {
    const auto isLonger = [&sheet](const Cells& row) { return row.size() > sheet.back().size(); };
    const auto rows = std::span(sheet).subspan(headerOf(sheet).value_or(Header()).row);
    return rows.size() > 2 && std::ranges::all_of(rows.first(rows.size() - 1), isLonger);
}

QgsCoordinateReferenceSystem crsBeside(const QFileInfo& file) {
    QFile prj(file.dir().filePath(file.completeBaseName() + ".prj"));
    return prj.open(QIODevice::ReadOnly) ? QgsCoordinateReferenceSystem::fromWkt(QString::fromUtf8(prj.readAll()))
                                         : QgsCoordinateReferenceSystem();
}

} // namespace

bool isCsvFile(const QString& path) {
    const QString ending = QFileInfo(unzippedName(path)).suffix().toLower();
    return QStringList{"csv", "tsv", "txt"}.contains(ending) && QFileInfo(path).isFile();
}

SheetLayer layerOfCsv(const QString& path, const QString& encoding, const QgsCoordinateReferenceSystem& assumedCrs) {
    const UnzippedFile unzipped(path);
    QFile file(unzipped.path());
    if (!file.open(QIODevice::ReadOnly)) {
        refuse(i18n("It cannot be read: %1", file.errorString()));
    }
    if (file.size() > kLargestFile_mb * 1'000'000) {
        refuse(i18n("It is larger than the limit of %1 MB for a CSV file. Save it as a GeoPackage.", kLargestFile_mb));
    }
    const QString usual = "Windows-1252";
    const QByteArray bytes = file.readAll();
    const auto [sheet, taken] = sheetOf(bytes, encoding.isEmpty() ? usual : encoding);
    const QFileInfo about(unzippedName(path));
    SheetLayer made = layerOf(sheet, about.completeBaseName(), crsBeside(about), assumedCrs);
    if (endsWithinRow(sheet) && !bytes.right(4).contains('\n') && !bytes.right(4).contains('\r')) {
        made.warnings.append(i18n("Its last row is shorter than all others, so the file may be cut short."));
    }
    if (encoding.isEmpty() && taken == usual) {
        made.assumptions.append(i18n("It is read as Windows-1252. If names look wrong, give CSV_ENCODING."));
    }
    return made;
}

SheetLayer layerOfTable(const QgsVectorLayer& table, bool onlySelected,
                        const QgsCoordinateReferenceSystem& assumedCrs) {
    Sheet sheet{transformed(table.fields().names(), [](const QString& name) { return name.toStdString(); })};
    QgsFeatureIterator rows = table.getFeatures();
    for (QgsFeature row; rows.nextFeature(row);) {
        if (!onlySelected || table.selectedFeatureIds().contains(row.id())) {
            Cells& cells = sheet.emplace_back();
            for (const QVariant& cell : row.attributes()) {
                cells.push_back(QgsVariantUtils::isNull(cell) ? "" : cell.toString().trimmed().toStdString());
            }
        }
    }
    return layerOf(sheet, table.name(), table.crs(), assumedCrs);
}

} // namespace clearway
