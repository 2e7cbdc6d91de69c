#pragma once

#include "core/base/prefetch.h"
#include "core/crowd/stepping.h"

namespace clearway {

/// In a large crowd, nothing stays in the processor's cache from one step to the next. A look-up in the city is then a
/// chain of waits for memory. So while one group looks or steps, the scout asks for what the next groups will need,
/// each link of a chain a group before the next. It changes no result.
class Scout {
public:
    Scout(const Turn& turn, IdSpan<Slot, const Walker> walkers, const StepContext& context)
        : turn_(turn), walkers_(walkers), context_(context) {}

    /// Whether the thread owns all whom `forLooks` and `forSteps` read. Without that, neither may be called.
    [[nodiscard]] bool canGoAhead() const {
        return turn_.onward.size() >= turn_.slots.size() + kGroupsAhead * kMostLanes;
    }

    /// While the person at this place of the turn looks.
    void forLooks(std::size_t place) const {
        const Slot third = in(3, place);
        prefetchWhole(walkers_[third]);
        prefetchWhole(context_.bodies[third]);

        const Walker& second = walkers_[in(2, place)];
        const Vec2 soon = context_.bodies[in(2, place)].position;
        context_.walls->byRay().cells.prefetchCell(soon);
        context_.walls->bySight().cells.prefetchCell(soon);
        second.follower.field().passages().squeezes().prefetchCell(soon);
        second.follower.prefetchPlace();

        const Vec2 next = context_.bodies[in(1, place)].position;
        context_.walls->byRay().prefetchList(next);
        context_.walls->bySight().prefetchList(next, context_.walls->screenHeights());
        walkers_[in(1, place)].follower.prefetchWaysOn();
    }

    /// While the person at this place of the turn steps.
    void forSteps(std::size_t place, IdSpan<Slot, const Body> next) const {
        const Slot second = in(2, place);
        prefetch(&walkers_[second], &walkers_[second].percept.felt.people[kMostFelt / 2]);
        prefetchWhole(context_.bodies[second]);
        prefetchWhole(next[second]);

        const Walker& first = walkers_[in(1, place)];
        for (const Slot other : std::span(first.heeded.people.people).first<kUsualNeighbours>()) {
            // Until their first look after a regrouping, they may have somebody in mind who has gone.
            prefetch(&context_.bodies[std::min(other, Slot(context_.bodies.size() - 1))].velocity);
        }
        for (const std::uint32_t number : std::span(first.percept.walls.numbers).first<kUsualWalls>()) {
            prefetch(context_.wallsFor(first).all().data() + number);
        }
    }

    /// Before a turn whose step is written down.
    void forRecords() const {
        for (const Slot slot : turn_.slots) {
            const Walker& walker = walkers_[slot];
            prefetch(&walker.percept.threat);
            prefetch(&walker.traits.speed_ms);
            prefetch(walker.odometer.points.data() + walker.odometer.points.size());
        }
    }

private:
    static constexpr std::size_t kGroupsAhead = 3;
    static constexpr std::size_t kUsualNeighbours = 4;
    static constexpr std::size_t kUsualWalls = 2;

    [[nodiscard]] Slot in(std::size_t groups, std::size_t place) const {
        return turn_.onward[place + groups * kMostLanes];
    }

    const Turn& turn_;
    IdSpan<Slot, const Walker> walkers_;
    const StepContext& context_;
};

} // namespace clearway
