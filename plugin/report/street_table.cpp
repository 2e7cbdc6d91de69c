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
    };
    QString name;
    int bays = 0;
    int baysLeft = 0;
    Lengths vehicle;
    Lengths wheelchair;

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
    // Nobody could act on a row of all the streets with no name, unless there are no others.
    if (byName.size() > 1) {
        byName.erase("");
    }
    return transformed(byName, [](const auto& entry) { return entry.second; });
}

} // namespace

StreetTable streetTableOf(const Result& result, const Plans& plans) {
    StreetTable table{featuredParking(result)};
    std::vector<Tally> tallies = talliesOf(result, plans, table.layout);
    const auto losesBays = [](const Tally& street) { return street.baysLeft < street.bays; };
    if (std::ranges::none_of(tallies, losesBays)) {
        table.layout = 0;
        tallies = talliesOf(result, plans, 0);
    }
    std::erase_if(tallies,
                  [&](const Tally& street) { return table.layout > 0 ? !losesBays(street) : street.shut_m() < 1; });
    std::ranges::stable_sort(tallies, std::greater(), table.layout > 0 ? &Tally::gained_m : &Tally::shut_m);
    for (const Tally& street : std::span(tallies).first(std::min(tallies.size(), kMostStreets))) {
        table.rows.push_back(
            {street.name, street.bays, street.bays - street.baysLeft, street.vehicle.open(), street.wheelchair.open()});
    }
    return table;
}

} // namespace clearway
