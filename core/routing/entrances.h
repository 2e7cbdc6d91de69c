#pragma once

#include "core/city/scene.h"
#include "core/geometry/shape_index.h"

namespace clearway {

/// A straight piece of an assembly site's edge on which a body has room to stand. The site is on its left.
struct Entrance {
    Segment span;
    SiteId site;
    const ShapeIndex* ground = nullptr;
    /// The whole unbroken straight that the span is part of.
    Segment front;
};

/// `grounds` index the sites' shapes, and must outlive the entrances.
std::vector<Entrance> findEntrances(std::span<const AssemblySite> sites, std::span<const ShapeIndex> grounds,
                                    const ShapeIndex& walkable, double radius_m);

} // namespace clearway
