#pragma once

#include "core/base/progress.h"
#include "core/geometry/vec2.h"

#include <QString>
#include <QXmlStreamAttributes>

#include <optional>
#include <vector>

namespace clearway {

/// The PGA of a ShakeMap's `grid.xml`, which GDAL does not read.
class ShakeGrid {
public:
    static bool isAt(const QString& path);

    /// Refuses a grid that has no PGA, or is not whole.
    ShakeGrid(const QString& path, const Progress& progress);

    /// As the file names it.
    [[nodiscard]] const QString& unit() const { return unit_; }
    /// That of the nearest node, at a longitude and a latitude. Empty beyond the grid.
    [[nodiscard]] std::optional<double> at(Vec2 place) const;

private:
    void readSpecification(const QXmlStreamAttributes& attributes, const QString& path);
    [[nodiscard]] std::optional<std::size_t> nodeAt(Vec2 place) const;

    QString unit_;
    Box extent_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<double> values_;
};

} // namespace clearway
