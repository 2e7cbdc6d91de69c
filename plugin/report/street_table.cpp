#include "plugin/report/street_table.h"

#include "core/base/ranges.h"
#include "plugin/present/recommendation.h"
#include "plugin/report/plans.h"

namespace clearway {
namespace {

constexpr std::size_t kMostStreets = 10;

/// Sums the blocks of one name.
struct Tally {
    struct Lengths {
        double known_m = 0;
        double before_m = 0;
        double after_m = 0;

        void add(double length_m, std::optional<double> before_pct, std::optional<double> after_pct) {
            if (before_pct && after_pct) {
                known_m += length_m;
                before_m += length_m * *before_pct / 100;
                after_m += length_m * *after_pct / 100;
            }
        }
        [[nodiscard]] std::optional<StreetTable::Open> open() const {
            return onlyIf(known_m > 0, StreetTable::Open{100 * before_m / known_m, 100 * after_m / known_m});
        }
        /// By enough to show in the table.
        [[nodiscard]] bool isOpened() const {
            const std::optional<StreetTable::Open> share = open();
            return share && std::lround(share->after_pct) > std::lround(share->before_pct);
        }
    };
    QString name;
    int bays = 0;
    int baysLeft = 0;
    Lengths vehicle;
    Lengths wheelchair;

    [[nodiscard]] bool isOpened() const { return vehicle.isOpened() || wheelchair.isOpened(); }
    [[nodiscard]] double gained_m() const {
        return vehicle.after_m - vehicle.before_m + wheelchair.after_m - wheelchair.before_m;
    }
    [[nodiscard]] double shut_m() const {
        return vehicle.known_m - vehicle.before_m + wheelchair.known_m - wheelchair.before_m;
    }
};

std::vector<Tally> talliesOf(const Result& result, const Plans& plans, int layout) {
    const PackageReader reader(result.path);
    const std::vector<Cells> before = reader.rows("street_access" + result.layouts.front().suffix);
    const std::vector<Cells> after = reader.rows("street_access" + result.layouts[layout].suffix);
    std::map<std::string, Tally> byName;
    for (std::size_t index = 0; index < std::min({plans.scene.streets.size(), before.size(), after.size()}); ++index) {
        const NamedStreet& street = plans.scene.streets[index];
        const double length_m = sumOf(
            street.stretches, [](const Stretch& stretch) { return distance(stretch.axis.from, stretch.axis.to); });
        Tally& tally = byName[street.name];
        tally.name = textOf(street.name);
        tally.vehicle.add(length_m, numberIn(before[index], kByVehicle), numberIn(after[index], kByVehicle));
        tally.wheelchair.add(length_m, numberIn(before[index], kByWheelchair), numberIn(after[index], kByWheelchair));
    }
    for (const auto& [design, count] : {std::pair{0, &Tally::bays}, {layout, &Tally::baysLeft}}) {
        for (const PlanPart& part : plans.parts[design]) {
            if (const auto found = byName.find(part.street); found != byName.end() && isBay(part)) {
                ++(found->second.*count);
            }
        }
    }
    return transformed(byName, [](const auto& entry) { return entry.second; });
}

/// Nobody could act on a row of all the streets with no name, unless there are no others.
std::vector<Tally> withNames(std::vector<Tally> tallies) {
    if (tallies.size() > 1) {
        std::erase_if(tallies, [](const Tally& street) { return street.name.isEmpty(); });
    }
    return tallies;
}

} // namespace

StreetTable streetTableOf(const Result& result, const Plans& plans) {
    StreetTable table{featuredParking(result)};
    const std::vector<Tally> all = talliesOf(result, plans, table.layout);
    std::vector<Tally> tallies = withNames(all);
    const auto losesBays = [](const Tally& street) { return street.baysLeft < street.bays; };
    if (std::ranges::none_of(tallies, losesBays)) {
        table.layout = 0;
        tallies = withNames(talliesOf(result, plans, 0));
    }
    std::erase_if(tallies,
                  [&](const Tally& street) { return table.layout > 0 ? !losesBays(street) : street.shut_m() < 1; });
    table.isRanked = std::ranges::any_of(tallies, &Tally::isOpened);
    if (table.isRanked) {
        std::erase_if(tallies, [](const Tally& street) { return !street.isOpened(); });
        for (const Tally& street : all) {
            table.idleBays += losesBays(street) && !street.isOpened() ? street.bays - street.baysLeft : 0;
        }
    }
    std::ranges::stable_sort(tallies, std::greater(), table.layout > 0 ? &Tally::gained_m : &Tally::shut_m);
    for (const Tally& street : std::span(tallies).first(std::min(tallies.size(), kMostStreets))) {
        table.rows.push_back(
            {street.name, street.bays, street.bays - street.baysLeft, street.vehicle.open(), street.wheelchair.open()});
    }
    return table;
}

} // namespace clearway
