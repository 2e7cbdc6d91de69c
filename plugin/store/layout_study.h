#pragma once

#include "core/study/comparison.h"
#include "plugin/store/run_maps.h"
#include "plugin/store/stored_runs.h"
#include "plugin/write/run_info.h"

namespace clearway {

/// A comparison of layouts, whole or in part: all that its result is made from. A result stores it, for `merge`.
struct LayoutStudy {
    StudyPlan plan;
    StudyRecord record;
    MapFrame frame;
    /// In the order of the buildings.
    std::vector<Subject> buildingSources;
    RunInfo info;
    /// Only for a study of an earlier model version, which cannot be run again: a result that holds a typical run.
    /// Its plan then has no scene, and its layouts have no geometry.
    QString earlierResult;
    /// What the record was made from, for a later study to use again. A study of model version 1 has none.
    StoredRuns runs;
};

/// Equal for two studies whose replicates may be pooled.
QString fingerprintOf(const LayoutStudy& study);

/// Equal for two studies in which one design has the same runs.
QString basisOf(const LayoutStudy& study);

/// Starts the key in `study_data` of a layout's RunMaps.
inline constexpr const char* kMapsKey = "maps";

/// Writes `study_data`: all of a study but its `run_info`, and the notes on the maps of its typical replicate.
void writeStudyData(GeoPackage& package, const LayoutStudy& study, std::span<const RunMaps> maps);

/// Writes `study_data` for a result of `simulate`: all that it takes to work out its access again.
void writeRunPlan(GeoPackage& package, StudyPlan plan, const MapFrame& frame);

/// The plan of a result of `simulate`, `compare` or `merge`. Its settings are of the replicate that the result shows.
std::pair<StudyPlan, MapFrame> readPlan(const QString& path);

/// Refuses a file that is no result of `compare` or `merge`, or that a newer version wrote.
LayoutStudy readStudy(const QString& path);

/// Compressed, with a checksum.
QByteArray packed(const QByteArray& bytes);
/// Empty for bytes that are damaged.
QByteArray unpacked(const QByteArray& bytes);

} // namespace clearway
