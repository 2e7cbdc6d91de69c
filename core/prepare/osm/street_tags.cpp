#include "core/prepare/osm/street_tags.h"

#include <charconv>

namespace clearway {
namespace {

/// Nothing for words such as `yes`, and for ranges.
std::optional<int> countIn(std::string_view value) {
    const std::string text(value);
    int count = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), count);
    return failure == std::errc() && *end == 0 && count >= 0 ? std::optional(count) : std::nullopt;
}

} // namespace

bool hasOneRow(const OsmTags& tags) {
    for (const std::string scheme : {"parking", "parking:lane"}) {
        for (const char* side : {"", ":both", ":left", ":right"}) {
            const std::string key = scheme + side;
            if (tags.has(key + ":staggered") || tags.has(key + ":either_side_only") ||
                tags.is(key, {"staggered", "either_side_only"})) {
                return true;
            }
        }
    }
    return false;
}

std::optional<int> kerbCapacityOf(const OsmTags& tags, Side side) {
    for (const std::string& word : {std::string(nameOf(side)), std::string("both")}) {
        const std::string_view value = tags.firstOf(
            {"parking:" + word + ":capacity", "parking:lane:" + word + ":capacity", "parking:capacity:" + word});
        if (!value.empty()) {
            return countIn(value);
        }
    }
    return std::nullopt;
}

std::optional<int> bayCapacityOf(const OsmTags& tags) {
    return countIn(tags["capacity"]);
}

bool isOneWay(const OsmTags& tags) {
    return tags.is("oneway", {"yes", "true", "1", "-1"}) || tags.has("dual_carriageway");
}

bool isDriveway(const OsmTags& tags) {
    return tags["highway"] == "service" && !tags.has("name");
}

bool isCarriagewaySurface(const OsmTags& tags) {
    return tags.is("area:highway",
                   {"motorway",      "motorway_link",  "trunk",     "trunk_link",    "primary",      "primary_link",
                    "secondary",     "secondary_link", "tertiary",  "tertiary_link", "unclassified", "residential",
                    "living_street", "service",        "busway",    "bus",           "road",         "yes",
                    "parking",       "prohibited",     "emergency", "turning_circle"});
}

} // namespace clearway
