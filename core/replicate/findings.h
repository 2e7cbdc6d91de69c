#pragma once

#include "core/access/access_city.h"
#include "core/replicate/run.h"
#include "core/replicate/trips.h"

/// What a reader of a result must be told beside its figures.
namespace clearway {

/// `planned` is the site that each person meant to go to before the earthquake. `withoutCars` is the walkable
/// ground before the design was put on it.
std::vector<SiteReport> reportOnSites(const Scene& scene, const RunResult& result,
                                      std::span<const std::optional<SiteId>> planned, Router& router,
                                      const ShapeIndex& withoutCars);

/// Those who arrive at a site that is full. Empty where nobody walks, or no site has a known size.
std::optional<double> peopleWithoutRoom(const Scene& scene, std::span<const SiteReport> sites);

std::vector<Notice> noticesOn(const Scene& scene, const RunResult& result, const Doors& doors,
                              const RunSettings& settings);

/// Those of `noticesOn` that need no crowd.
std::vector<Notice> noticesOnRuins(const Ruins& ruins);

/// Of those who stood for minutes, of whom there must be one.
Notice noticeOnStandstills(const Scene& scene, std::span<const Vec2> places);

/// `city` is null where access is not worked out.
std::vector<Notice> noticesOnAccess(const Scene& scene, const AccessCity* city, const Access& access);

} // namespace clearway
