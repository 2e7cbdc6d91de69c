#pragma once

#include "core/prepare/osm/osm_tags.h"

#include <span>

namespace clearway {

/// Which ways and gates share a node. It refers to the elements, which must outlive it.
class OsmNetwork {
public:
    explicit OsmNetwork(std::span<const OsmElement> elements);

    /// The ways on the ground, on bridges and through buildings that have a node here.
    [[nodiscard]] std::vector<const OsmElement*> waysAt(Vec2 node) const;
    [[nodiscard]] std::vector<const OsmElement*> gatesOn(const OsmElement& way) const;
    /// Whether other ways lead on from both of its ends.
    [[nodiscard]] bool isJoinedAtBothEnds(const OsmElement& way) const;
    /// A passage through a building that is at street level and not shut. A private one counts, since those who live
    /// behind it leave by it.
    [[nodiscard]] bool isOpenPassage(const OsmElement& way) const;

private:
    using Place = std::pair<double, double>;

    [[nodiscard]] bool leadsToStreetLevel(const OsmElement& passage) const;

    std::multimap<Place, const OsmElement*> ways_;
    std::map<Place, const OsmElement*> gates_;
};

} // namespace clearway
