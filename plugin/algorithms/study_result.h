#pragma once

#include "plugin/store/layout_study.h"

/// The result of `compare` and of `merge`. It depends on the study alone, and not on how that was split.
namespace clearway {

/// Declares `OUTPUT` and `SUMMARY`.
void declareStudyResult(Parameters& parameters);

/// `layouts` is empty until a run has its arguments.
std::vector<ResultLayer> studyLayers(const QStringList& layouts);

/// Writes `OUTPUT`, tells the user the verdict, and returns the algorithm's results.
QVariantMap writeStudy(const LayoutStudy& study, const Resources& resources, const Job& job, const Progress& progress);

} // namespace clearway
