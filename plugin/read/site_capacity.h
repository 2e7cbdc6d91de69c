#pragma once

#include "core/city/population_settings.h"
#include "plugin/read/vector_input.h"

namespace clearway {

/// Reads the field `capacity` of assembly sites. A town's own layer may hold anything under that name, so a value that
/// is no number of people is an error only where the sites are shared out by it.
class CapacityReader {
public:
    CapacityReader(const VectorInput& input, Assignment assignment);

    /// Empty for an empty cell, and for one that cannot be used.
    std::optional<int> of(const Feature& feature, Log& log);
    /// Says what was taken and what was passed over, once for the layer.
    void report(Log& log) const;

private:
    QString layer_;
    Column column_;
    Assignment assignment_;
    int stated_ = 0;
    int unusable_ = 0;
    Finding firstUnusable_;
};

} // namespace clearway
