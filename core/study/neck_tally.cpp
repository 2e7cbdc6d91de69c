#include "core/study/neck_tally.h"

#include "core/base/ranges.h"

namespace clearway {
namespace {

/// Rubble never lies twice alike, so heads this near are one neck.
constexpr double kOneNeck_m = 15;

/// The queues at one place, by replicate.
struct NeckPlace {
    const Neck* worst;
    std::map<std::size_t, Neck> queues;
};

/// Two queues of one replicate count as one, which has the gap of the first.
void join(Neck& first, const Neck& second) {
    first.people += second.people;
    first.queued_s += second.queued_s;
    for (const auto peak : {&Neck::mostAtOnce, &Neck::length_m, &Neck::density, &Neck::lasted_s}) {
        first.*peak = std::max(first.*peak, second.*peak);
    }
}

std::vector<NeckPlace> placesOf(std::span<const ReplicateRecord> replicates, std::size_t design) {
    std::vector<std::pair<std::size_t, const Neck*>> all;
    for (std::size_t replicate = 0; replicate < replicates.size(); ++replicate) {
        for (const Neck& neck : replicates[replicate].designs[design].necks) {
            all.emplace_back(replicate, &neck);
        }
    }
    std::ranges::stable_sort(all, std::greater(), [](const auto& it) { return it.second->queued_s; });
    std::vector<NeckPlace> places;
    for (const auto& [replicate, neck] : all) {
        const auto away_m = [head = neck->head](const NeckPlace& place) { return distance(place.worst->head, head); };
        const auto nearest = std::ranges::min_element(places, {}, away_m);
        NeckPlace& place =
            nearest != places.end() && away_m(*nearest) <= kOneNeck_m ? *nearest : places.emplace_back(NeckPlace{neck});
        if (const auto [known, isNew] = place.queues.try_emplace(replicate, *neck); !isNew) {
            join(known->second, *neck);
        }
    }
    return places;
}

NeckTally tallyOf(const NeckPlace& place, std::size_t replicates) {
    const auto queues = transformed(place.queues, [](const auto& it) { return it.second; });
    const auto count = [&](NeckCause cause) {
        return static_cast<int>(std::ranges::count(queues, cause, &Neck::cause));
    };
    Neck neck = *place.worst;
    for (const auto figure : {&Neck::people, &Neck::mostAtOnce, &Neck::length_m, &Neck::density, &Neck::lasted_s}) {
        neck.*figure = sumOf(queues, figure) / static_cast<double>(queues.size());
    }
    neck.queued_s = sumOf(queues, &Neck::queued_s) / static_cast<double>(replicates);
    neck.cause =
        std::ranges::max({neck.cause, NeckCause::Car, NeckCause::Rubble, NeckCause::Wall, NeckCause::Crowd}, {}, count);
    std::vector<double> gaps_m;
    for (const Neck& queue : queues) {
        if (queue.cause == neck.cause && queue.gap_m) {
            gaps_m.push_back(*queue.gap_m);
        }
    }
    neck.gap_m = gaps_m.empty() ? std::nullopt : std::optional(sumOf(gaps_m) / static_cast<double>(gaps_m.size()));
    return {neck, static_cast<int>(queues.size()), count(NeckCause::Car)};
}

} // namespace

std::vector<NeckTally> tallyNecks(std::span<const ReplicateRecord> replicates, std::size_t design) {
    auto tallies = transformed(placesOf(replicates, design),
                               [&](const NeckPlace& place) { return tallyOf(place, replicates.size()); });
    std::ranges::stable_sort(tallies, std::greater(), [](const NeckTally& it) { return it.neck.queued_s; });
    return tallies;
}

} // namespace clearway
