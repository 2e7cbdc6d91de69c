#pragma once

#include "plugin/processing/algorithm.h"
#include "plugin/read/study_input.h"
#include "plugin/store/earlier_maps.h"
#include "plugin/store/layout_study.h"
#include "plugin/write/layer_writer.h"

/// The steps before and after the engine that the algorithms which walk people share.
namespace clearway {

/// Also notes the inputs in `info`.
Study readRecorded(StudyInput& input, RunInfo& info, Log& log, const Progress& progress);

/// The default of `MARGIN` is meant for seconds, so where none is given a measure of access takes its own.
void takeMarginOfAccess(std::string_view measure, const Arguments& arguments, double& margin, RunInfo& info);

/// Analyses a run that has been walked, and writes it but for the ruins and the access. The walks are written
/// meanwhile. The replicate is the one under the run's design.
void finishRun(const Destination& to, const Replicate& replicate, RunResult& run, const Progress& progress);

/// Those of `compare` and `merge`. There are no layouts until a run has its arguments.
std::vector<ResultLayer> studyLayers(int layouts);

/// Draws the conclusions and the maps, writes `OUTPUT`, tells the user the verdict, and returns the algorithm's
/// results. They depend on the study alone, and not on how it was split or on what is copied from `earlier`.
QVariantMap finishStudy(const LayoutStudy& study, int threads, const Job& job, const Progress& progress,
                        const EarlierMaps& earlier = {});

} // namespace clearway
