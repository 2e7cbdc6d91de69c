#pragma once

#include "core/study/unpaired_runs.h"
#include "plugin/store/run_maps.h"

#include <QByteArray>

/// A study as CBOR, in which every field goes by its name. A field that the bytes lack keeps its default, so the
/// structs may grow. Equal values give equal bytes, on any machine.
namespace clearway {

QByteArray bytesOf(const StudyPlan& plan);
QByteArray bytesOf(const StudyRecord& record);
QByteArray bytesOf(const Design& design);
QByteArray bytesOf(const ReplicateRuns& runs);
QByteArray bytesOf(const RunMaps& maps);

/// These throw InputError for bytes that are damaged, or that name a field which this version does not know.
StudyPlan planFrom(const QByteArray& bytes);
StudyRecord recordFrom(const QByteArray& bytes);
ReplicateRuns runsFrom(const QByteArray& bytes);
RunMaps mapsFrom(const QByteArray& bytes);
/// Format 1 stored fields by their place, and had no notices.
StudyRecord recordFromFormat1(const QByteArray& bytes);

} // namespace clearway
