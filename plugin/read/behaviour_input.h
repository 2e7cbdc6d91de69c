#pragma once

#include "core/replicate/run.h"
#include "plugin/read/scene_parts.h"

#include <QHash>

/// The layers and fields that turn behaviours on.
namespace clearway {

/// The features may lack a geometry.
std::vector<SituationRule> situationsOf(const Source& source, const RunSettings& settings, Log& log);
std::vector<GuidanceLine> guidanceOf(const Source& source, Log& log);

/// Reads the ties of origins, and numbers their families from 1 as they come.
class TiesReader {
public:
    explicit TiesReader(const VectorInput& origins);

    Ties of(const Feature& feature, Log& log);

private:
    Column family_;
    Column dependence_;
    Column altruism_;
    Column aimless_;
    QHash<QString, int> families_;
};

} // namespace clearway
