#include "plugin/read/shake_grid.h"

#include "plugin/base/text.h"
#include "plugin/read/unzipped_file.h"

#include <QFileInfo>
#include <QMap>
#include <QTextStream>
#include <QXmlStreamReader>

namespace clearway {
namespace {

constexpr double kMostNodes = 5e6;

} // namespace

bool ShakeGrid::isAt(const QString& path) {
    return unzippedName(path).endsWith(".xml", Qt::CaseInsensitive) && QFileInfo(path).isFile();
}

ShakeGrid::ShakeGrid(const QString& path, const Progress& progress) {
    const UnzippedFile unzipped(path);
    QFile file(unzipped.path());
    QXmlStreamReader xml(&file);
    const auto text = [&xml](const char* name) { return xml.attributes().value(QLatin1String(name)).toString(); };
    QMap<QString, int> fields;
    QString table;
    for (const bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !xml.atEnd(); xml.readNext()) {
        const QString name = xml.isStartElement() ? xml.name().toString() : QString();
        if (name == "grid_specification") {
            readSpecification(xml.attributes(), path);
        } else if (name == "grid_field") {
            fields[text("name").toUpper()] = text("index").toInt() - 1;
            if (text("name").toUpper() == "PGA") {
                // Per cent of g is the format's own unit.
                unit_ = text("units").isEmpty() ? "pctg" : text("units");
            }
        } else if (name == "grid_data") {
            table = xml.readElementText();
        }
    }
    if (!xml.hasError() &&
        (!fields.contains("PGA") || columns_ < 2 || rows_ < 2 || !(extent_.size().x * extent_.size().y > 0))) {
        refuse(i18n("%1 is no ShakeMap grid with a field PGA. Give the event's grid.xml, or a raster.", path));
    }
    values_.assign(xml.hasError() ? 1 : static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_), NAN);
    QTextStream lines(&table);
    for (QString line; !xml.hasError() && lines.readLineInto(&line);) {
        progress.throwIfCancelled();
        const QStringList cells = line.simplified().split(' ');
        const auto cell = [&](const char* field) { return cells.value(fields.value(field, -1), "nan").toDouble(); };
        if (const std::optional<std::size_t> node = nodeAt({cell("LON"), cell("LAT")});
            node && cells.size() == fields.size()) {
            // A node may say that it has no value.
            values_[*node] = std::isnan(cell("PGA")) ? kInfinity : cell("PGA");
        }
    }
    if (std::ranges::any_of(values_, [](double value) { return std::isnan(value); })) {
        refuse(i18n("The ShakeMap %1 is damaged or cut short. Download it again.", path));
    }
}

void ShakeGrid::readSpecification(const QXmlStreamAttributes& attributes, const QString& path) {
    const auto text = [&attributes](const char* name) { return attributes.value(QLatin1String(name)).toString(); };
    extent_ = {{text("lon_min").toDouble(), text("lat_min").toDouble()},
               {text("lon_max").toDouble(), text("lat_max").toDouble()}};
    extent_.high.x += extent_.high.x < extent_.low.x ? 360 : 0;
    columns_ = text("nlon").toInt();
    rows_ = text("nlat").toInt();
    if (1.0 * columns_ * rows_ > kMostNodes) {
        refuse(i18n("The ShakeMap %1 has more nodes than the limit of %2. Give it as a raster.", path, kMostNodes));
    }
}

std::optional<double> ShakeGrid::at(Vec2 place) const {
    const std::optional<std::size_t> node = nodeAt(place);
    return node && std::isfinite(values_[*node]) ? std::optional(values_[*node]) : std::nullopt;
}

std::optional<std::size_t> ShakeGrid::nodeAt(Vec2 place) const {
    const Vec2 size = extent_.size();
    const double east = std::remainder(place.x - extent_.centre().x, 360) + size.x / 2;
    const double column = std::round(east / size.x * (columns_ - 1));
    const double row = std::round((place.y - extent_.low.y) / size.y * (rows_ - 1));
    const bool isWithin = column >= 0 && column < columns_ && row >= 0 && row < rows_;
    return isWithin ? std::optional(static_cast<std::size_t>(row * columns_ + column)) : std::nullopt;
}

} // namespace clearway
