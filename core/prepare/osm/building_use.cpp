#include "core/prepare/osm/building_use.h"

namespace clearway {
namespace {

std::optional<Use> useNamedBy(const OsmTags& tags, std::string_view key) {
    if (tags.is(key, {"apartments", "residential", "house", "detached", "semidetached_house", "terrace", "bungalow",
                      "dormitory", "hotel", "cabin", "farm", "barracks"})) {
        return Use::Home;
    }
    if (tags.is(key, {"office", "commercial", "government", "civic", "public"})) {
        return Use::Office;
    }
    if (tags.is(key, {"retail", "supermarket", "kiosk", "shop", "mall"})) {
        return Use::Shop;
    }
    if (tags.is(key, {"school", "kindergarten", "college", "university", "education"})) {
        return Use::School;
    }
    return std::nullopt;
}

/// What goes on in it.
std::optional<Use> useByTenant(const OsmTags& tags) {
    if (tags.is("amenity", {"school", "kindergarten", "college", "university"})) {
        return Use::School;
    }
    if (tags.has("shop") || tags.is("amenity", {"restaurant", "cafe", "fast_food", "marketplace"})) {
        return Use::Shop;
    }
    if (tags.has("office") || tags.is("amenity", {"bank", "townhall", "courthouse"})) {
        return Use::Office;
    }
    return tags.is("tourism", {"hotel", "hostel", "guest_house"}) ? std::optional(Use::Home) : std::nullopt;
}

} // namespace

std::optional<Use> useOf(const OsmTags& tags) {
    // A shop on a block of flats is most often only its ground floor, so the tenant comes last.
    for (const std::optional<Use> use : {useNamedBy(tags, "building:use"), useNamedBy(tags, "building"),
                                         useNamedBy(tags, "building:part"), useByTenant(tags)}) {
        if (use) {
            return use;
        }
    }
    return tags.firstOf({"building", "building:part"}) == "yes" ? std::nullopt : std::optional(Use::Other);
}

} // namespace clearway
