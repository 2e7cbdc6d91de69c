#pragma once

#include "core/routing/router.h"

/// How many people the assembly sites hold, and who goes where when they do not hold everybody.
namespace clearway {

/// How many can stand on the part of a site that is walkable. A stated capacity shrinks by the share that was lost.
int roomAt(const AssemblySite& site, const Scene& scene, const ShapeIndex& walkable);

/// Gives each person the nearest site that has room for them. A full site sends on those who lose least by it, and
/// whoever finds room nowhere keeps their nearest. Those who are `bound` keep their sites, and take up room first.
/// Everybody must be able to reach the site that they have.
void shareSitesByRoom(std::span<Person* const> unbound, std::span<const Person* const> bound, const Scene& scene,
                      Router& router, const Progress& progress);

} // namespace clearway
