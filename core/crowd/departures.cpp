#include "core/crowd/departures.h"

#include "core/geometry/disc_set.h"

namespace clearway {

Departures::Departures(People people, std::vector<PersonId> indoors) : people_(people), notReady_(std::move(indoors)) {
    std::ranges::sort(notReady_, std::greater(),
                      [&](PersonId person) { return std::pair(people[person].delay_s, person); });
    for (const Person& person : people) {
        largestRadius_m_ = std::max(largestRadius_m_, person.traits.radius_m);
    }
}

std::vector<PersonId> Departures::release(double until_s, const CrowdGrid& grid, Bodies bodies) {
    for (; !notReady_.empty() && people_[notReady_.back()].delay_s < until_s; notReady_.pop_back()) {
        const Vec2 door = people_[notReady_.back()].start;
        queues_[{door.x, door.y}].push_back(notReady_.back());
    }
    std::vector<PersonId> released;
    DiscSet taken(largestRadius_m_);
    for (auto& [door, queue] : queues_) {
        const Person& first = people_[queue.front()];
        const double radius = first.traits.radius_m;
        bool hasRoom = !taken.overlaps(first.start, radius);
        grid.forEachNear(first.start, radius + largestRadius_m_, [&](Slot other, Vec2 offset) {
            hasRoom = hasRoom && length(offset) >= radius + bodies[other].radius_m;
        });
        if (hasRoom) {
            taken.add(first.start, radius);
            released.push_back(queue.front());
            queue.pop_front();
        }
    }
    std::erase_if(queues_, [](const auto& door) { return door.second.empty(); });
    return released;
}

} // namespace clearway
