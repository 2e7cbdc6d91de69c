#pragma once

#include "plugin/read/arguments.h"

namespace clearway {

/// The table `run_info`: all that it takes to repeat a run, and all that was repaired or assumed.
class RunInfo {
public:
    using Entries = std::vector<std::pair<QString, QString>>;

    RunInfo() = default;
    explicit RunInfo(Entries entries) : entries_(std::move(entries)) {}
    /// On the main thread. Starts with the versions and every parameter.
    explicit RunInfo(const Arguments& arguments);

    void add(const QString& key, const QString& value) { entries_.emplace_back(key, value); }
    /// Replaces the value where the key is there.
    void set(const QString& key, const QString& value);
    /// Its name, CRS and hash. `suffix` tells apart the inputs of a parameter that is repeated.
    void addInput(const VectorInput& input, const Progress& progress, const QString& suffix = {});
    /// Empty where the key is missing.
    [[nodiscard]] QString value(const QString& key) const;
    [[nodiscard]] const Entries& entries() const { return entries_; }
    void write(GeoPackage& package, const Log& log) const;

private:
    Entries entries_;
};

} // namespace clearway
