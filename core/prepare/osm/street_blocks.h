#pragma once

#include "core/prepare/osm/osm_tags.h"

#include <span>

/// OpenStreetMap cuts a street wherever a tag changes, and runs on through junctions. People think in blocks.
namespace clearway {

/// A part of a way. Its kerbs are seen along its own line, which may run against the way.
struct Fragment {
    const OsmElement* way = nullptr;
    Street street;
};

/// A street from one junction to the next: fragments of one name, in order, that all run the same way.
using Block = std::vector<Fragment>;

/// Cuts the ways at junctions, and joins what lies between. A driveway makes no junction.
std::vector<Block> blocksOf(std::span<const Fragment> ways);
Polyline lineOf(const Block& block);

/// Shares the capacity of each kerb of `whole` among the pieces that it was cut into, by their length of parking.
void shareCapacity(const Street& whole, std::span<Street> pieces);

} // namespace clearway
