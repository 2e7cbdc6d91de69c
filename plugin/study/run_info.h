#pragma once

#include "plugin/processing/algorithm.h"

namespace clearway {

/// Rises when a layer or a field of a result is removed or changes its meaning.
inline constexpr int kFormatVersion = 1;

/// The table `run_info`: all that it takes to repeat a run, and all that was repaired or assumed.
class RunInfo {
public:
    RunInfo() = default;
    /// On the main thread. Starts with the versions and every parameter.
    explicit RunInfo(const Arguments& arguments);

    void add(const QString& key, const QString& value) { entries_.emplace_back(key, value); }
    /// Its name, CRS and hash.
    void addInput(const VectorInput& input, const Progress& progress);
    void write(GeoPackage& package, const Log& log) const;

private:
    std::vector<std::pair<QString, QString>> entries_;
};

} // namespace clearway
