#pragma once

#include "core/study/run.h"
#include "plugin/processing/arguments.h"
#include "plugin/processing/parameters.h"
#include "plugin/study/scene_parts.h"

#include <QHash>

/// The parameters, layers and fields that turn behaviours on.
namespace clearway {

void declareBehaviours(Parameters& parameters);
BehaviourSettings behavioursOf(const Arguments& arguments);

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
