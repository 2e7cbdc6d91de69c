#pragma once

#include "core/city/design.h"
#include "plugin/read/study_input.h"
#include "plugin/write/run_info.h"

/// What the algorithms of many runs share in reading their inputs.
namespace clearway {

inline constexpr std::size_t kMostLayouts = 20;
/// In one part of a study.
inline constexpr int kMostReplicates = 100'000;

/// For a parameter that may be repeated: the arguments, with each of its values in turn.
std::vector<Arguments> withEach(const Arguments& arguments, const QString& name);

/// Declares `REPLICATES` and `FIRST_REPLICATE`.
void declareReplicates(Parameters& parameters, int standard, int least, const QString& help);
std::vector<std::uint64_t> replicateNumbersOf(const Arguments& arguments);

struct ReadCity {
    MapFrame frame;
    Study study;
};

/// Reads all but the cars, and notes the inputs in `info`.
ReadCity readCity(StudyInput& input, RunInfo& info, Log& log, const Progress& progress);

/// It is named after its layer.
Layout readLayout(const VectorInput& input, const ReadCity& city, Log& log, const Progress& progress);

} // namespace clearway
