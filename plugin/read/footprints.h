#pragma once

#include "core/base/progress.h"
#include "core/city/scene.h"
#include "plugin/base/log.h"

namespace clearway {

/// Buildings, and for each the feature that it came from.
struct Footprints {
    std::vector<Building> buildings;
    std::vector<Subject> sources;
};

/// Where footprints overlap, the taller keeps the ground, and of two as tall the first. One that is left with nothing
/// but slivers is dropped. Each change is logged.
Footprints madeDisjoint(Footprints footprints, Log& log, const Progress& progress);

} // namespace clearway
