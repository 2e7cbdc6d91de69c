#include "core/analysis/queues.h"

#include <array>
#include <optional>
#include <unordered_map>

namespace clearway {
namespace {

/// A queue changes slowly, so only the samples this far apart are read.
constexpr double kBeat_s = 2;
constexpr auto kSamplesToABeat = static_cast<std::int64_t>(kBeat_s / kAnalysisInterval_s);
/// Somebody is held up who gains less than this share of their pace over two beats. Stairs leave them more.
constexpr double kHeldUpShare = 1.0 / 3;
/// So many who are held up in one block are a queue. A single file has about six.
constexpr int kLeastInABlock = 4;
/// A queue moves in fits, so a wait is over only after so many beats outside one.
constexpr int kBeatsToGetFree = 3;
/// Cells this near are one queue.
constexpr int kLinkingCells = 2;
constexpr double kStandstill_s = 120;
constexpr double kStandstill_m = 1;
/// How far ahead of somebody who never got through their way is drawn.
constexpr double kAhead_m = 3;

struct Cell {
    std::int32_t column = 0;
    std::int32_t row = 0;

    friend bool operator==(const Cell&, const Cell&) = default;
};

Cell cellAt(Vec2 point) {
    return {static_cast<std::int32_t>(std::floor(point.x)), static_cast<std::int32_t>(std::floor(point.y))};
}

struct CellHash {
    std::size_t operator()(Cell cell) const {
        constexpr std::size_t kRowStep = 1'000'003;
        return static_cast<std::size_t>(cell.row) * kRowStep + static_cast<std::size_t>(cell.column);
    }
};

struct Spot {
    Cell cell;
    /// Those who are held up at the present beat: in the cell, and in its block once that is counted.
    int people = 0;
    std::optional<int> inBlock;
    /// 0 where nobody has queued.
    int mostInBlock = 0;
    double served_s = 0;
    std::optional<std::size_t> queue;
};

struct Pedestrian {
    /// At the last beats, the latest last.
    std::array<Vec2, 4> trail;
    int beats = 0;
    /// At every beat since they were last not held up.
    Polyline crawl;
    bool hasStood = false;
    std::optional<Wait> wait;
    /// Where they were before that wait began.
    Vec2 cameFrom;
};

class Watch {
public:
    Watch(std::span<const double> speeds_ms, const WantedSpeed& wanted)
        : speeds_ms_(speeds_ms), wanted_(wanted), people_(speeds_ms.size()) {}

    void add(const Sample& sample) {
        if (sample.time_s != time_s_) {
            endBeat();
            time_s_ = sample.time_s;
            isBeat_ = std::llround(time_s_ / kAnalysisInterval_s) % kSamplesToABeat == 0;
            lastBeat_s_ = isBeat_ ? time_s_ : lastBeat_s_;
        }
        if (isBeat_) {
            follow(sample);
        }
    }

    HoldUps finish() && {
        endBeat();
        for (Pedestrian& person : people_) {
            if (person.wait) {
                endWait(person, person.wait->end_s < lastBeat_s_ - kBeatsToGetFree * kBeat_s);
            }
        }
        for (const Wait& wait : waits_) {
            forEachNear(cellAt(wait.end), 1,
                        [&](Spot& spot) { spot.served_s += wait.isOver ? wait.end_s - wait.start_s : 0; });
        }
        for (Wait& wait : waits_) {
            Spot& spot = spots_.at(cellAt(wait.end));
            if (!spot.queue) {
                gatherQueue(spot);
            }
            found_.queues[*spot.queue].waits.push_back(std::move(wait));
        }
        return std::move(found_);
    }

private:
    void follow(const Sample& sample) {
        Pedestrian& person = people_[sample.person];
        std::shift_left(person.trail.begin(), person.trail.end(), 1);
        person.trail.back() = sample.position();
        if (person.beats++ == 0) {
            person.trail.fill(sample.position());
        }
        if (person.wait) {
            followWait(person);
        }
        const double speed_ms = distance(person.trail[1], person.trail[3]) / (2 * kBeat_s);
        if (person.beats > 2 && speed_ms < kHeldUpShare * speeds_ms_[sample.person.index()] &&
            speed_ms < kHeldUpShare * wanted_(sample)) {
            const Cell cell = cellAt(sample.position());
            Spot& spot = spots_.try_emplace(cell, Spot{cell}).first->second;
            ++spot.people;
            heldUp_.emplace_back(sample.person, &spot);
            followCrawl(person);
        } else {
            person.crawl.clear();
        }
    }

    void followWait(Pedestrian& person) {
        if (time_s_ - person.wait->end_s > (kBeatsToGetFree + 0.5) * kBeat_s) {
            endWait(person, true);
        } else {
            person.wait->way.push_back(person.trail.back());
        }
    }

    void followCrawl(Pedestrian& person) {
        constexpr auto kBeats = static_cast<std::size_t>(kStandstill_s / kBeat_s);
        if (person.hasStood) {
            return;
        }
        Polyline& crawl = person.crawl;
        crawl.push_back(person.trail.back());
        if (crawl.size() > kBeats && distance(crawl.back(), crawl[crawl.size() - 1 - kBeats]) < kStandstill_m) {
            person.hasStood = true;
            found_.standstills.push_back(crawl.back());
        }
    }

    void endBeat() {
        for (const auto& [id, spot] : heldUp_) {
            if (!spot->inBlock) {
                int people = 0;
                forEachNear(spot->cell, 1, [&](const Spot& near) { people += near.people; });
                spot->inBlock = people;
            }
            if (*spot->inBlock >= kLeastInABlock) {
                spot->mostInBlock = std::max(spot->mostInBlock, *spot->inBlock);
                goOnWaiting(id);
            }
        }
        for (const auto& [id, spot] : heldUp_) {
            spot->people = 0;
            spot->inBlock.reset();
        }
        heldUp_.clear();
    }

    void goOnWaiting(PersonId id) {
        Pedestrian& person = people_[id];
        if (!person.wait) {
            person.wait = Wait{.person = id, .start_s = time_s_ - kBeat_s};
            person.cameFrom = person.trail.front();
        }
        person.wait->end_s = time_s_;
        person.wait->end = person.trail.back();
        person.wait->way.assign(person.trail.begin() + 1, person.trail.end());
    }

    void endWait(Pedestrian& person, bool isOver) {
        Wait& wait = waits_.emplace_back(std::move(*person.wait));
        person.wait.reset();
        wait.isOver = isOver;
        if (!isOver) {
            wait.way = {wait.end, wait.end + unit(wait.end - person.cameFrom) * kAhead_m};
        }
    }

    void gatherQueue(Spot& first) {
        first.queue = found_.queues.size();
        Queue& queue = found_.queues.emplace_back();
        for (std::vector<const Spot*> open{&first}; !open.empty();) {
            const Spot& spot = *open.back();
            open.pop_back();
            queue.cells.push_back({{spot.cell.column + 0.5, spot.cell.row + 0.5}, spot.mostInBlock, spot.served_s});
            forEachNear(spot.cell, kLinkingCells, [&](Spot& near) {
                if (near.mostInBlock > 0 && !near.queue) {
                    near.queue = first.queue;
                    open.push_back(&near);
                }
            });
        }
    }

    template <typename Visit>
    void forEachNear(Cell cell, int reach, const Visit& visit) {
        for (int row = cell.row - reach; row <= cell.row + reach; ++row) {
            for (int column = cell.column - reach; column <= cell.column + reach; ++column) {
                if (const auto found = spots_.find({column, row}); found != spots_.end()) {
                    visit(found->second);
                }
            }
        }
    }

    std::span<const double> speeds_ms_;
    const WantedSpeed& wanted_;
    IdVector<PersonId, Pedestrian> people_;
    std::unordered_map<Cell, Spot, CellHash> spots_;
    std::vector<std::pair<PersonId, Spot*>> heldUp_;
    std::vector<Wait> waits_;
    HoldUps found_;
    double time_s_ = -1;
    double lastBeat_s_ = 0;
    bool isBeat_ = false;
};

} // namespace

HoldUps findHoldUps(const SampleStore& samples, std::span<const double> speeds_ms, const WantedSpeed& wanted,
                    const Progress& progress) {
    Watch watch(speeds_ms, wanted);
    samples.forEachChunk([&](std::span<const Sample> chunk) {
        progress.throwIfCancelled();
        std::ranges::for_each(chunk, [&watch](const Sample& sample) { watch.add(sample); });
    });
    return std::move(watch).finish();
}

} // namespace clearway
