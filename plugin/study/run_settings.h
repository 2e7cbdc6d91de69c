#pragma once

#include "core/study/run.h"
#include "plugin/processing/algorithm.h"

namespace clearway {

/// The parameters for the people, their walk and its analysis.
void declareRunSettings(Parameters& parameters);

/// All but the collapse's settings, which EarthquakeInput has.
RunSettings runSettingsOf(const Arguments& arguments);

/// Refuses a run that could have too many people or samples.
void checkRunSize(double people, const RunSettings& settings);

} // namespace clearway
