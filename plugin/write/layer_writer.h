#pragma once

#include "plugin/schema/output_layer.h"
#include "plugin/write/styles.h"

namespace clearway {

/// Where layers go. Their names end alike, so that one file can hold several runs.
struct Destination {
    GeoPackage& package;
    std::string suffix;
};

template <typename Record>
class LayerWriter {
public:
    /// A map layer that is given no style takes the one of its own name.
    LayerWriter(const Destination& to, const OutputLayer<Record>& layer, const std::string& style = {},
                const std::string& name = {})
        : layer_(layer), table_(to.package.addLayer(
                             (name.empty() ? layer.name : name) + to.suffix, layer.geometry, layer.columns(),
                             style.empty() && layer.geometry != GeometryType::None ? styleNamed(layer.name) : style)) {}

    void add(const Record& record) { table_.add(layer_.rowOf(record)); }
    void add(const auto& geometry, const Record& record) { table_.add(geometry, layer_.rowOf(record)); }

    void addAll(const std::vector<Record>& records) {
        std::ranges::for_each(records, [this](const Record& record) { add(record); });
    }
    /// `geometryOf` may be a member.
    void addAll(const std::vector<Record>& records, const auto& geometryOf) {
        std::ranges::for_each(records, [&](const Record& record) { add(std::invoke(geometryOf, record), record); });
    }

private:
    const OutputLayer<Record>& layer_;
    Table table_;
};

} // namespace clearway
