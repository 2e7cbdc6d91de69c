#include "plugin/schema/notices.h"

#include "plugin/base/text.h"

namespace clearway {
namespace {

QString standstillInWords(const Notice& notice, Vec2 origin) {
    const std::vector<double>& figures = notice.figures;
    const QString at = i18n("at %1, %2", std::round(origin.x + figures.at(2)), std::round(origin.y + figures.at(3)));
    return i18n("People who stood for two minutes or more on their way: %1. The worst place, with %2 of them, is %3. "
                "They are at the back of a long queue, or in a jam that does not move. In the layer necks, a queue "
                "that flows has about one person or more for each second that it lasted. A jam has far fewer, or "
                "lasts until the run ends, and then the times are not to be relied on.",
                figures.at(0), figures.at(1), notice.subject.empty() ? at : i18n("in %1, %2", notice.subject, at));
}

/// Each cause has its own remedy, and more room helps only those for whom no site has any.
QString noRoomInWords(const std::vector<double>& figures) {
    const double people = figures.at(0);
    const bool isShared = figures.at(1) > 0;
    const double displaced = figures.at(2);
    const double elsewhere = figures.at(3);
    QStringList parts{i18n("People who find no room at their site: %1.", people)};
    if (displaced > 0) {
        parts.append(i18n("The layout's cars or obstacles stand on a site, and take the room of %1 of them. Keep those "
                          "off the sites.",
                          displaced));
    }
    if (isShared && displaced > 0) {
        parts.append(i18n("ASSIGN=capacity does not allow for them, so that every layout has the same plan."));
    } else if (!isShared && elsewhere > 0) {
        parts.append(
            i18n("Other sites have room for %1 of them, and ASSIGN=capacity sends people on to those.", elsewhere));
    }
    if (isShared && people > displaced && elsewhere > 0) {
        parts.append(i18n("Other sites have room, but some people cannot reach them, or keep to the site of their "
                          "origin or of a dependant."));
    }
    if (people > displaced + elsewhere) {
        parts.append(
            figures.at(4) > 0
                ? i18n("The open sites are too small for everybody. Widen AREA where it cuts one, or add a site.")
                : i18n("The open sites are too small for everybody. Add a site, or enlarge one."));
    }
    return parts.join(' ');
}

} // namespace

QString inWords(const Notice& notice, Vec2 origin) {
    using enum NoticeCode;
    const auto figure = [&notice](std::size_t index) { return notice.figures.at(index); };
    switch (notice.code) {
    case SiteClosed:
        return i18n("Assembly site '%1' is closed: it is buried, built on, outside the area or shut in. Its people go "
                    "to another site where they can.",
                    notice.subject);
    case SiteOverfull:
        return i18n("Assembly site '%1' is overfull: %2 people arrive, and it has room for about %3. The queue that "
                    "this would cause is not modelled.",
                    notice.subject, figure(0), figure(1));
    case NoRoom:
        return noRoomInWords(notice.figures);
    case SiteCutByArea:
        return i18n("Assembly site '%1' is full, but the study area cuts it, and only the %2 % inside count as room. "
                    "Widen AREA, or give the site a capacity.",
                    notice.subject, figure(0));
    case SitesUnlimited:
        return i18n("Assembly sites that are points with no capacity, and so take any number: %1. People who arrive at "
                    "them: %2. Give them a field capacity, or draw them as polygons.",
                    figure(1), figure(0));
    case PeopleStood:
        return standstillInWords(notice, origin);
    case FewPeople:
        return i18n(
            "The crowd is %1, where the floor area would hold about %2 if homes and workplaces were all full at once. "
            "Queues will be shorter than in a full city. CROWD=day or night fills the buildings.",
            figure(0), figure(1));
    case BuildingsWithoutDoor:
        return i18n("Buildings with no wall on ground that leads to an assembly site, and so no door: %1.", figure(0));
    case DoorsUnused:
        return i18n("Doors that lie by no open wall, and went unused: %1.", figure(0));
    case TowersDamaged:
        return i18n("Damaged buildings that are taller than any survey of debris covers: %1. The reach of their rubble "
                    "is a rule and not a measurement.",
                    figure(0));
    case MergedBlocksFell:
        return i18n("Collapsed footprints that are large enough to be a whole block drawn as one building: %1. That "
                    "overstates what falls at once.",
                    figure(0));
    case SiteBeyondVehicle:
        return i18n("No emergency vehicle gets within a hose's length of assembly site '%1'.", notice.subject);
    case EntriesGuessed:
        return i18n("No street leaves the study area, so vehicles enter at the outermost ends of the streets. ENTRIES "
                    "says where they do.");
    case NoWayInForVehicles:
        return i18n("No street in the study area has room for the vehicle where it would enter, so its access is not "
                    "known. Check the streets' widths, or give ENTRIES.");
    case AreaTooLargeForAccess:
        return i18n("Access for vehicles and wheelchairs is left out, because the rectangle round the study area is "
                    "over %1 km². Give a smaller AREA.",
                    figure(0));
    case SteeringNotFitted:
        return i18n(
            "This steering model is not fitted to real crowds. Use it to test a verdict, and not for its times.");
    case GuidanceIgnored:
        return i18n("The guidance lines have no effect, because ROUTING is not field.");
    case SituationsIdle:
        return i18n("No situation bound anybody. Check their places and their groups.");
    case PeopleOffGrid:
        return i18n(
            "People who found no way on the grid, and followed the corridor map: %1. A smaller CELL opens more gaps.",
            figure(0));
    case DependantsUnhelped:
        return i18n("Dependants who were fetched by nobody, and did not arrive: %1.", figure(0));
    case CutOffAtTheEdge:
        return i18n("People who count as cut off, but could leave by a street at the edge of the study area: %1. Widen "
                    "AREA to learn whether they get round.",
                    figure(0));
    case RoadDislikeIgnored:
        return i18n("The dislike of the carriageway has no effect, because no streets are given.");
    }
    return i18n("A newer Clearway left a warning that this one cannot read.");
}

QString notModelled(bool hasTerrain) {
    return hasTerrain ? i18n("casualties, aftershocks, fire, moving traffic")
                      : i18n("casualties, aftershocks, fire, slopes, moving traffic");
}

QString sentenceOnOmissions(const QString& list) {
    return i18n("These are not modelled: %1.", list);
}

} // namespace clearway
