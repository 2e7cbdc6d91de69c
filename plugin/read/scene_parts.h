#pragma once

#include "core/city/design.h"
#include "core/city/population_settings.h"
#include "core/collapse/clear_width.h"
#include "plugin/read/vector_input.h"

/// Turns the features of each input into its part of a scene.
namespace clearway {

/// An input and all its features.
struct Source {
    const VectorInput& input;
    std::vector<Feature> features;
};

/// Parts of a scene, and for each the feature that it came from.
template <typename Part>
struct Traced {
    std::vector<Part> parts;
    std::vector<Subject> sources;

    void add(Part part, const Subject& source) {
        parts.push_back(std::move(part));
        sources.push_back(source);
    }

    void moveTo(std::vector<Part>& toParts, std::vector<Subject>& toSources) && {
        toParts = std::move(parts);
        toSources = std::move(sources);
    }
};

Shape areaOf(const Source& source, Log& log);
std::vector<Obstacle> obstaclesOf(const Source& source, Log& log);
/// Fills in the scene's carriageway and its streets.
void readStreets(const Source& source, const Column& width, Scene& scene, Log& log, const Progress& progress);
/// The same layer, as stretches whose clear width can be measured.
Traced<Carriageway> streetsOf(const Source& source, const Column& width, Log& log, const Progress& progress);

Traced<AssemblySite> sitesOf(const Source& source, Assignment assignment, Log& log);
std::vector<Vec2> doorsOf(const Source& source, Log& log);
/// Refuses a layer with no entry that meets one of the scene's streets.
std::vector<Vec2> entriesIn(const Source& source, const Scene& scene, Log& log);
Traced<Origin> originsOf(const Source& source, const std::vector<AssemblySite>& sites, Log& log);

} // namespace clearway
