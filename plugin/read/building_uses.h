#pragma once

#include "core/city/scene.h"
#include "plugin/read/vector_input.h"

#include <map>

namespace clearway {

/// Reads the buildings' field `use`. A city has thousands, so what is amiss is told once for the layer.
class UseReader {
public:
    UseReader(QString layer, Column column) : layer_(std::move(layer)), column_(std::move(column)) {}

    /// Of a building that has its footprint, its height and its occupants.
    Use of(const Feature& feature, const Building& building);
    void report(Log& log) const;

private:
    struct UnknownWord {
        /// As the first building with it has it.
        QString typed;
        Subject first;
        int buildings = 0;
    };

    void reportUnknownWords(Log& log) const;

    QString layer_;
    Column column_;
    std::map<QString, UnknownWord> unknown_;
    int buildings_ = 0;
    int blanks_ = 0;
    double floor_m2_ = 0;
    double blankFloor_m2_ = 0;
};

} // namespace clearway
