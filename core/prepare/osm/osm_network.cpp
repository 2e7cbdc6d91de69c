#include "core/prepare/osm/osm_network.h"

#include "core/prepare/osm/osm_access.h"

#include <set>

namespace clearway {

OsmNetwork::OsmNetwork(std::span<const OsmElement> elements) {
    for (const OsmElement& element : elements) {
        if (element.point && element.tags.has("barrier") && isGate(element.tags)) {
            gates_[{element.point->x, element.point->y}] = &element;
        } else if (element.tags.has("highway") && (isGroundWay(element) || isPassage(element))) {
            for (const Vec2 node : element.lines.front()) {
                ways_.emplace(Place{node.x, node.y}, &element);
            }
        }
    }
}

std::vector<const OsmElement*> OsmNetwork::waysAt(Vec2 node) const {
    std::vector<const OsmElement*> found;
    for (auto [entry, end] = ways_.equal_range({node.x, node.y}); entry != end; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

std::vector<const OsmElement*> OsmNetwork::gatesOn(const OsmElement& way) const {
    std::vector<const OsmElement*> found;
    for (const Vec2 node : way.lines.front()) {
        if (const auto gate = gates_.find({node.x, node.y}); gate != gates_.end()) {
            found.push_back(gate->second);
        }
    }
    return found;
}

bool OsmNetwork::isJoinedAtBothEnds(const OsmElement& way) const {
    const Polyline& line = way.lines.front();
    return !line.empty() && waysAt(line.front()).size() > 1 && waysAt(line.back()).size() > 1;
}

bool OsmNetwork::isOpenPassage(const OsmElement& way) const {
    const auto isLocked = [](const OsmElement* gate) { return accessThrough(gate->tags) == FootAccess::Forbidden; };
    return isPassage(way) && (isPublicWay(way) || footAccessOf(way.tags) != FootAccess::Forbidden) &&
           std::ranges::none_of(gatesOn(way), isLocked) && leadsToStreetLevel(way);
}

/// Level 1 is the ground floor to some mappers and the floor above to others. The ways that it joins tell which.
bool OsmNetwork::leadsToStreetLevel(const OsmElement& passage) const {
    std::set<const OsmElement*> seen{&passage};
    std::vector<const OsmElement*> waiting{&passage};
    while (!waiting.empty()) {
        const OsmElement& way = *waiting.back();
        waiting.pop_back();
        if (way.tags.rank("level") == 0) {
            return true;
        }
        for (const Vec2 node : way.lines.front()) {
            for (const OsmElement* next : waysAt(node)) {
                if (next->tags["highway"] != "steps" && !isRaised(next->tags) && seen.insert(next).second) {
                    waiting.push_back(next);
                }
            }
        }
    }
    return false;
}

} // namespace clearway
