#pragma once

#include "core/collapse/fragility.h"
#include "plugin/read/feature.h"

#include <map>

namespace clearway {

/// The structural class in a retrofit's cell, which may be empty. What it lacks is completed for each building that
/// it covers. Logs an error for one that is not known.
std::string retrofitClassOf(const Feature& feature, const Column& column, Log& log);

/// Reads the structural classes of an inventory, and says which it had to complete.
class ClassReader {
public:
    ClassReader(Column column, Construction construction) : column_(std::move(column)), construction_(construction) {}

    /// Empty for an empty cell. Logs an error for a class that is not known.
    std::string of(const Feature& feature, double height_m, Log& log);
    [[nodiscard]] bool hasCompletedAny() const { return !completed_.empty(); }
    void report(const QString& label, Log& log) const;

private:
    Column column_;
    Construction construction_;
    /// The number of buildings for each reading.
    std::map<QString, int> completed_;
};

} // namespace clearway
