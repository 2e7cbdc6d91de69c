#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace clearway {

/// Studies store these by number, so a new one goes last. The comments give the figures that come with each.
enum class NoticeCode : std::uint8_t {
    SiteClosed,
    SiteOverfull,         // people who arrive, and room
    FewPeople,            // people simulated, and people whom the floor area would hold
    BuildingsWithoutDoor, // buildings
    DoorsUnused,          // doors
    TowersDamaged,        // buildings
    MergedBlocksFell,     // footprints
    SteeringNotFitted,
    GuidanceIgnored,
    SituationsIdle,
    PeopleOffGrid,      // people
    DependantsUnhelped, // people
    RoadDislikeIgnored,
    CutOffAtTheEdge, // people
    SiteBeyondVehicle,
    EntriesGuessed,
    NoWayInForVehicles,
    AreaTooLargeForAccess, // the limit, in km²
    NoRoom,                // people; 1 if shared out by room; of them, how many cars displace, and how many other
                           // sites would hold; 1 if the area cuts an overfull site
    PeopleStood,           // people, those of them in the worst place, and its x and y
    SiteCutByArea,         // the percentage of it that lies inside
    SitesUnlimited,        // people who arrive at them, and sites
};

/// Something that limits a result. The engine knows no language, so the plugin puts it into words.
struct Notice {
    NoticeCode code = NoticeCode::SiteClosed;
    /// The user's name for what it is about, if it has one.
    std::string subject;
    std::vector<double> figures;

    friend bool operator==(const Notice&, const Notice&) = default;
};

} // namespace clearway
