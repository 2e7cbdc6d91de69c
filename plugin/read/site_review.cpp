#include "plugin/read/site_review.h"

#include "core/geometry/overlay.h"
#include "core/geometry/shape_index.h"

namespace clearway {
namespace {

void reviewBuildings(const Study& study, Log& log) {
    for (std::size_t index = 0; index < study.scene.buildings.size(); ++index) {
        const Building& building = study.scene.buildings[index];
        const Subject& source = study.buildingSources[index];
        if (area(building.footprint) > kMergedBlockArea_m2) {
            log.warn(i18n("It covers %1 m², and is probably several buildings, which would fall as one. Split it.",
                          std::round(area(building.footprint))),
                     source);
        }
        if (building.height_m > kTowerHeight_m && building.damage != Damage::None) {
            log.assume(i18n("It is over %1 m high. No survey says how far the debris of such a tower reaches.",
                            kTowerHeight_m),
                       source);
        }
    }
}

Shape solidsOf(const Scene& scene) {
    std::vector<Shape> solids;
    std::ranges::transform(scene.buildings, std::back_inserter(solids), &Building::footprint);
    std::ranges::transform(scene.obstacles, std::back_inserter(solids), &Obstacle::shape);
    return united(solids);
}

/// The pieces of open ground that hold a part of a site.
Shape groundWithSites(const Study& study, const Shape& open, Log& log, const Progress& progress) {
    std::vector<bool> holdsSite(open.size());
    for (std::size_t index = 0; index < study.scene.sites.size(); ++index) {
        const Shape& site = study.scene.sites[index].shape;
        bool isOpen = false;
        for (std::size_t piece = 0; piece < open.size(); ++piece) {
            progress.throwIfCancelled();
            if (bounds(open[piece].outer).overlaps(bounds(site)) && area(intersection({open[piece]}, site)) > 0) {
                holdsSite[piece] = true;
                isOpen = true;
            }
        }
        if (!isOpen && intersects(site, study.scene.area)) {
            log.warn(i18n("It lies inside a building or an obstacle, so nobody can go there."),
                     study.siteSources[index]);
        }
    }
    Shape ground;
    for (std::size_t piece = 0; piece < open.size(); ++piece) {
        if (holdsSite[piece]) {
            ground.push_back(open[piece]);
        }
    }
    return ground;
}

void reviewOrigins(const Study& study, const ShapeIndex& solids, const ShapeIndex& served, Log& log) {
    const ShapeIndex area(study.scene.area);
    const std::vector<Origin>& origins = study.scene.origins;
    for (std::size_t index = 0; index < origins.size(); ++index) {
        const Vec2 place = origins[index].position;
        if (index > 0 && origins[index - 1].position == place) {
            continue;
        }
        if (solids.contains(place)) {
            log.warn(i18n("It lies inside a building or an obstacle, and starts at the nearest free place."),
                     study.originSources[index]);
        } else if (!served.isEmpty() && area.contains(place) && !served.contains(place)) {
            log.warn(i18n("It has no way to any assembly site, even before the earthquake."),
                     study.originSources[index]);
        }
    }
}

} // namespace

void reviewSite(const Study& study, Log& log, const Progress& progress) {
    progress.advance(0);
    reviewBuildings(study, log);
    const Shape solids = solidsOf(study.scene);
    const ShapeIndex solid(solids);
    for (std::size_t car = 0; car < study.design.stalls.size(); ++car) {
        if (solid.contains(centroid(study.design.stalls[car].car.shape))) {
            log.warn(i18n("It stands inside a building or an obstacle."), study.stallSources[car]);
        }
    }
    progress.advance(0.5);
    const Shape served = groundWithSites(study, difference(study.scene.area, solids), log, progress);
    reviewOrigins(study, solid, ShapeIndex(served), log);
}

} // namespace clearway
