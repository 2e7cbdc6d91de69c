#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/prepare/osm/osm_access.h"
#include "core/prepare/osm/osm_parts.h"
#include "core/prepare/osm/osm_passage.h"
#include "core/text/typed_values.h"

namespace clearway {
namespace {

constexpr double kLeastFence_m2 = 0.02;
constexpr double kOnTheFence_m = 0.3;
/// People step over what is lower.
constexpr double kStep_m = 0.5;

struct BarrierKind {
    std::string_view name;
    double thickness_m = 0;
    /// Assumed where none is mapped. Empty for what can be seen through.
    std::optional<double> height_m;
    /// The ground is higher on one side, so a bridge that crosses it comes to land there.
    bool isDrop = false;
};

constexpr BarrierKind kShutGate{"gate", 0.2, {}};

/// People step over kerbs and chains, and pass between bollards.
constexpr auto kBarrierKinds = std::to_array<BarrierKind>({
    {"wall", 0.3, 1.8},
    {"city_wall", 1, 5},
    {"hedge", 0.6, 1.5},
    {"jersey_barrier", 0.5, 0.8},
    {"fence", 0.2, {}},
    {"yes", 0.2, {}},
    {"railing", 0.2, {}},
    {"guard_rail", 0.2, {}},
    {"cable_barrier", 0.2, {}},
    {"retaining_wall", 0.3, {}, true},
    {"ditch", 1, {}, true},
    {"cliff", 1, {}, true},
    {"embankment", 1, {}, true},
});

std::string_view barrierNameOf(const OsmTags& tags) {
    if (tags.is("natural", {"cliff", "earth_bank"})) {
        return "cliff";
    }
    // On a road or a railway, `embankment` says what it runs on, and not where the slope lies.
    const bool isBareBank = tags.has("embankment") && !tags.has("highway") && !tags.has("railway");
    return !tags.has("barrier") && (tags["man_made"] == "embankment" || isBareBank) ? "embankment" : tags["barrier"];
}

std::optional<BarrierKind> barrierKindOf(const OsmTags& tags) {
    if (tags.has("barrier") && isGate(tags)) {
        return accessThrough(tags) == FootAccess::Public ? std::nullopt : std::optional(kShutGate);
    }
    const auto kind = std::ranges::find(kBarrierKinds, barrierNameOf(tags), &BarrierKind::name); // NOLINT(*-auto)
    return kind == kBarrierKinds.end() ? std::nullopt : std::optional(*kind);
}

/// Gates, and the places where ways cross a fence, at which mappers often leave the gate out.
class Openings {
public:
    Openings(const OsmSource& source, const Box& extent) {
        for (const OsmElement& element : source.elements) {
            const OsmTags& tags = element.tags;
            if (element.point && isGate(tags) && isOnGroundFloor(tags) && !isRaised(tags)) {
                addGate(*element.point, tags);
            } else if (!element.isArea && !tags.has("barrier") && isPublicWay(element)) {
                addWay(element, isRaised(tags) && !source.network->isJoinedAtBothEnds(element), extent);
            }
        }
        byPlace_ = CellIndex(stretches_, 10, kOnTheFence_m);
    }

    [[nodiscard]] Shape in(const std::vector<Polyline>& fence, const BarrierKind& kind) const {
        const std::vector<Meeting> meetings = meetingsWith(fence);
        std::vector<Shape> gaps;
        for (const Meeting& meeting : meetings) {
            const Opener& opener = *meeting.opener;
            const bool isOverhead = opener.bridge != nullptr && !kind.isDrop && passesRightOver(meeting, meetings);
            if (!isOverhead && !(opener.isWay && isNearAny(ownGaps_, meeting.place))) {
                gaps.push_back(disc(meeting.place, std::max(opener.width_m, kNarrowestOpening_m) / 2, 16));
            }
        }
        return united(gaps);
    }

private:
    struct Opener {
        double width_m = 0;
        bool isWay = false;
        const OsmElement* bridge = nullptr;
    };

    struct Meeting {
        Vec2 place;
        const Opener* opener;
    };

    void addGate(Vec2 place, const OsmTags& tags) {
        const bool isOpen = accessThrough(tags) == FootAccess::Public;
        if (isOpen) {
            stretches_.push_back({place, place});
            openers_.push_back({mappedWidth_m(tags).value_or(kGate_m)});
        }
        if (!isOpen || isStile(tags)) {
            ownGaps_.push_back(place);
        }
    }

    void addWay(const OsmElement& way, bool leadsNowhere, const Box& extent) {
        const Opener opener{wayWidth_m(way.tags), true, isRaised(way.tags) ? &way : nullptr};
        for (const Polyline& line : leadsNowhere ? std::vector<Polyline>() : clippedLines(way, extent)) {
            forEachSegment(line, [&](const Segment& stretch) {
                stretches_.push_back(stretch);
                openers_.push_back(opener);
            });
        }
    }

    [[nodiscard]] std::vector<Meeting> meetingsWith(const std::vector<Polyline>& fence) const {
        std::vector<Meeting> meetings;
        for (const Polyline& line : fence) {
            forEachSegment(line, [&](const Segment& panel) {
                for (const std::uint32_t number : byPlace_.near(bounds(panel))) {
                    if (const std::optional<Vec2> place = meetingOf(panel, stretches_[number])) {
                        meetings.push_back({*place, &openers_[number]});
                    }
                }
            });
        }
        return meetings;
    }

    static std::optional<Vec2> meetingOf(const Segment& panel, const Segment& way) {
        if (const double fraction = panel.crossing(way); fraction <= 1) {
            return panel.at(fraction);
        }
        const bool isGateOnPanel = way.from == way.to && distance(panel.nearestTo(way.from), way.from) < kOnTheFence_m;
        for (const Vec2 end : {way.from, way.to}) {
            if (isGateOnPanel || end == panel.from || end == panel.to) {
                return end;
            }
        }
        return std::nullopt;
    }

    /// A flyover, or a bridge that enters an enclosure and leaves it again, is no way in.
    static bool passesRightOver(const Meeting& meeting, const std::vector<Meeting>& all) {
        const OsmElement* bridge = meeting.opener->bridge;
        return bridge->tags.rank("layer") > 1 || std::ranges::any_of(all, [&](const Meeting& other) {
                   return other.opener->bridge == bridge && distance(other.place, meeting.place) > kOnTheFence_m;
               });
    }

    static bool isNearAny(const std::vector<Vec2>& places, Vec2 point) {
        return std::ranges::any_of(places, [&](Vec2 place) { return distance(place, point) < kOnTheFence_m; });
    }

    /// A gate is a stretch of no length.
    std::vector<Segment> stretches_;
    std::vector<Opener> openers_;
    /// Shut gates and stiles, at which the way that leads through does not set the gap.
    std::vector<Vec2> ownGaps_;
    CellIndex byPlace_;
};

/// A locked gate across a lane is mostly mapped as a node of the lane, with no fence.
void addLockedGates(const OsmSource& source, OsmCity& city) {
    const PassageWalls walls(city);
    for (const OsmElement& gate : source.elements) {
        if (!gate.point || !gate.tags.has("barrier") || !isGate(gate.tags) || !isOnGroundFloor(gate.tags) ||
            accessThrough(gate.tags) != FootAccess::Forbidden || walls.touches(*gate.point, kOnTheFence_m)) {
            continue;
        }
        const std::vector<const OsmElement*> ways = source.network->waysAt(*gate.point);
        if (ways.empty() || isRaised(ways.front()->tags)) {
            continue;
        }
        const Segment leaf = stretchAround(*gate.point, *ways.front(), kShutGate.thickness_m);
        if (Shape shape = clipped(walls.spanning(leaf, wayWidth_m(ways.front()->tags)), city.extent); !shape.empty()) {
            city.obstacles.push_back({labelOf(gate, {"barrier"}), std::move(shape)});
        }
    }
}

} // namespace

void addFences(const OsmSource& source, OsmCity& city) {
    const Openings openings(source, city.extent);
    source.forEach([&](const OsmElement& element) {
        const OsmTags& tags = element.tags;
        const std::optional<BarrierKind> kind = element.lines.empty() ? std::nullopt : barrierKindOf(tags);
        const std::optional<double> height_m = parseHeight_m(tags["height"]);
        if (!kind || !isOnGroundFloor(tags) || isRaised(tags) || height_m.value_or(kInfinity) < kStep_m) {
            return;
        }
        const std::vector<Polyline> lines = clippedLines(element, city.extent);
        const Shape whole = clipped(strip(lines, kind->thickness_m), city.extent);
        const Shape gaps = kind->name == kShutGate.name ? Shape() : openings.in(lines, *kind);
        if (Shape shape = withoutScraps(difference(whole, gaps), kLeastFence_m2); !shape.empty()) {
            city.obstacles.push_back({{element.id, std::string(barrierNameOf(tags)), std::string(tags["name"])},
                                      std::move(shape),
                                      kind->height_m && height_m ? height_m : kind->height_m});
        }
    });
    addLockedGates(source, city);
}

} // namespace clearway
