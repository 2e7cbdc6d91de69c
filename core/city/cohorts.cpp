#include "core/city/cohorts.h"

#include <vector>

namespace clearway {
namespace {

/// The direction in which the starts spread most. Cutting across it gives the same cohorts at any bearing.
Vec2 longAxis(std::span<Person* const> people) {
    Vec2 mean;
    for (const Person* person : people) {
        mean += person->start / static_cast<double>(people.size());
    }
    Vec2 doubled;
    for (const Person* person : people) {
        doubled += rotated(person->start - mean, person->start - mean);
    }
    return direction(std::atan2(doubled.y, doubled.x) / 2);
}

void divide(std::span<Person*> people, int first, int count) {
    if (count == 1) {
        std::ranges::for_each(people, [first](Person* person) { person->cohort = first; });
        return;
    }
    const Vec2 axis = longAxis(people);
    std::ranges::stable_sort(people, {}, [axis](const Person* person) { return dot(person->start, axis); });
    const int firstHalf = count / 2;
    const std::size_t cut = people.size() * static_cast<std::size_t>(firstHalf) / static_cast<std::size_t>(count);
    divide(people.first(cut), first, firstHalf);
    divide(people.subspan(cut), first + firstHalf, count - firstHalf);
}

} // namespace

void formCohorts(std::span<Person> people, int cohorts) {
    std::vector<Person*> members(people.size());
    std::ranges::transform(people, members.begin(), [](Person& person) { return &person; });
    if (const int count = std::min(cohorts, static_cast<int>(people.size())); count > 0) {
        divide(members, 1, count);
    }
}

} // namespace clearway
