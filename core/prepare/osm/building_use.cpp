#include "core/prepare/osm/building_use.h"

#include <algorithm>

namespace clearway {
namespace {

std::optional<Use> useOfKind(std::string_view kind) {
    const auto isOneOf = [kind](std::initializer_list<std::string_view> kinds) {
        return std::ranges::find(kinds, kind) != kinds.end();
    };
    if (isOneOf({"apartments", "residential", "house", "detached", "semidetached_house", "terrace", "bungalow",
                 "dormitory", "hotel", "cabin", "farm", "barracks"})) {
        return Use::Home;
    }
    if (isOneOf({"office", "commercial", "government", "civic", "public"})) {
        return Use::Office;
    }
    if (isOneOf({"retail", "supermarket", "kiosk", "shop", "mall"})) {
        return Use::Shop;
    }
    if (isOneOf({"school", "kindergarten", "college", "university", "education"})) {
        return Use::School;
    }
    return std::nullopt;
}

std::optional<Use> useOfSingular(std::string_view word) {
    if (const auto found = std::ranges::find(kUseNames, word); found != kUseNames.end()) {
        return static_cast<Use>(found - kUseNames.begin());
    }
    return useOfKind(word);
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

std::optional<Use> useCalled(std::string_view word) {
    const std::string typed(word);
    // The table has `apartments` as a plural, and the rest as singulars.
    std::vector<std::string> forms{typed, typed + 's'};
    if (typed.ends_with("ies")) {
        forms.push_back(typed.substr(0, typed.size() - 3) + 'y');
    } else if (typed.ends_with('s')) {
        forms.push_back(typed.substr(0, typed.size() - 1));
    }
    for (const std::string& form : forms) {
        if (const std::optional<Use> use = useOfSingular(form)) {
            return use;
        }
    }
    return std::nullopt;
}

std::optional<Use> useOf(const OsmTags& tags) {
    // A shop on a block of flats is most often only its ground floor, so the tenant comes last.
    for (const std::optional<Use> use : {useOfKind(tags["building:use"]), useOfKind(tags["building"]),
                                         useOfKind(tags["building:part"]), useByTenant(tags)}) {
        if (use) {
            return use;
        }
    }
    return tags.firstOf({"building", "building:part"}) == "yes" ? std::nullopt : std::optional(Use::Other);
}

} // namespace clearway
