#pragma once

#include "core/replicate/run.h"
#include "plugin/processing/algorithm.h"

namespace clearway {

/// An algorithm of many runs has no `CARS` and no `REPLICATE`, but its own ways to name them.
enum class Runs : std::uint8_t { One, Many };

/// The parameters for the people, their walk and its analysis.
void declareRunSettings(Parameters& parameters, Runs runs);

/// All but the collapse's settings, which EarthquakeInput has.
RunSettings runSettingsOf(const Arguments& arguments, Runs runs);

/// Refuses a run that could have too many people or samples.
void checkRunSize(double people, const RunSettings& settings);

} // namespace clearway
