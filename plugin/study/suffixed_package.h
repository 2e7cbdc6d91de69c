#pragma once

#include "plugin/io/geopackage.h"

namespace clearway {

/// Adds layers whose names end alike, so that one file can hold several runs.
struct SuffixedPackage {
    GeoPackage& package;
    std::string suffix;

    [[nodiscard]] Table addLayer(const std::string& name, GeometryType type, const std::vector<Field>& fields,
                                 std::string style = {}) const {
        return package.addLayer(name + suffix, type, fields, std::move(style));
    }
};

} // namespace clearway
