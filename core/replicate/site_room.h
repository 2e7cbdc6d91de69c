#pragma once

#include "core/routing/router.h"

/// How many people the assembly sites hold, and who goes where when they do not hold everybody.
namespace clearway {

/// A point says where a site is, and not how large.
bool hasKnownSize(const AssemblySite& site);

/// How many can stand on the part of a site that is open on the router's ground.
int roomAt(SiteId id, const Scene& scene, const Router& router);

/// Gives each person the nearest site that has room for them. A full site sends on those who lose least by it, and
/// whoever finds room nowhere keeps their nearest. Those who are `bound` keep their sites, and take up room first.
/// Everybody must be able to reach the site that they have.
void shareSitesByRoom(std::span<Person* const> unbound, std::span<const Person* const> bound, const Scene& scene,
                      Router& router, const Progress& progress);

} // namespace clearway
