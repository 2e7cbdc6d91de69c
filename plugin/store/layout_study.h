#pragma once

#include "core/study/comparison.h"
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
};

/// Equal for two studies whose replicates may be pooled.
QString fingerprintOf(const LayoutStudy& study);

/// Writes `study_data`: all of a study but its `run_info`.
void writeStudyData(GeoPackage& package, const LayoutStudy& study);

/// Refuses a file that is no result of `compare` or `merge`, or that a newer version wrote.
LayoutStudy readStudy(const QString& path);

/// Compressed, with a checksum.
QByteArray packed(const QByteArray& bytes);
/// Empty for bytes that are damaged.
QByteArray unpacked(const QByteArray& bytes);

} // namespace clearway
