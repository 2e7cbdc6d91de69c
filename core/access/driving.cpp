#include "core/access/driving.h"

#include <bit>
#include <tuple>
#include <utility>

// A district has millions of states, and most lie in open streets. So 64 neighbouring slots move at once, as the bits
// of a word.
namespace clearway {
namespace {

using Word = std::uint64_t;
constexpr std::uint32_t kSlots = PoseLattice::kSlotsInABlock;
using Planes = std::array<Word, kHeadings>;

/// Swaps rows and columns in each of the two squares of 32 by 32 bits.
void transpose(Planes& rows) {
    Word mask = 0x0000FFFF0000FFFF;
    for (std::uint32_t span = kHeadings / 2; span > 0; span /= 2, mask ^= mask << span) {
        for (std::uint32_t row = 0; row < kHeadings; row = (row + span + 1) & ~span) {
            const Word swapped = ((rows[row] >> span) ^ rows[row + span]) & mask;
            rows[row + span] ^= swapped;
            rows[row] ^= swapped << span;
        }
    }
}

template <typename Bits, typename Visit>
void forEachBit(Bits bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(static_cast<std::uint32_t>(std::countr_zero(bits)));
    }
}

/// 64 slots of one zone.
struct Block {
    /// By half heading.
    Planes open{};
    /// These three are by heading. The last two have the states that have been moved on from.
    Planes reached{};
    Planes drivenOn{};
    Planes backed{};
    /// The slots that stand for a node of another zone.
    Word foreign = 0;
};

class Flood {
public:
    Flood(const PoseLattice& lattice, const std::vector<std::uint32_t>& shut)
        : lattice_(lattice), blocks_(lattice.statesBySlot().size() / kSlots), toDrive_(blocks_.size()),
          toBack_(blocks_.size()) {
        for (std::uint32_t number = 0; number < blocks_.size(); ++number) {
            Block& block = blocks_[number];
            block.foreign = lattice.foreignInBlock(number);
            for (std::uint32_t slot = 0; slot < kSlots; ++slot) {
                if (const State state = lattice.statesBySlot()[number * kSlots + slot]; state != PoseLattice::kNoNode) {
                    const Word open = std::rotr(~shut[state / kHeadings], static_cast<int>(2 * state % kHeadings));
                    block.open[slot % kHeadings] |= open << (slot & kHeadings);
                }
            }
            transpose(block.open);
        }
    }

    void reach(State state) {
        const std::uint32_t slot = lattice_.slotOf(state);
        addOwn(slot / kSlots, state % kHeadings, Word{1} << (slot % kSlots));
    }

    /// It sweeps along the streets one way and then the other, each time with the headings that lead that way. A block
    /// then has most of its states before it moves them on.
    void driveOn(const Progress& progress) {
        constexpr std::uint32_t kOnward = 0xFF0000FF;
        const auto blocks = static_cast<std::uint32_t>(blocks_.size());
        while (std::ranges::any_of(toDrive_, std::identity())) {
            progress.throwIfCancelled();
            for (std::uint32_t number = 0; number < blocks; ++number) {
                driveOn(number, kOnward);
            }
            for (std::uint32_t number = blocks; number-- > 0;) {
                driveOn(number, ~kOnward);
            }
        }
    }

    /// By one move, from every state that has not backed up yet.
    void backUp() {
        std::vector<std::tuple<std::uint32_t, std::uint32_t, Word>> sources;
        for (std::uint32_t number = 0; number < blocks_.size(); ++number) {
            Block& block = blocks_[number];
            forEachBit(std::exchange(toBack_[number], 0), [&](std::uint32_t heading) {
                sources.emplace_back(number, heading, takeFresh(block, block.backed, heading));
            });
        }
        for (const auto& [number, heading, fresh] : sources) {
            move(number, fresh, lattice_.moves().backward[heading]);
        }
    }

    [[nodiscard]] StateSet states() {
        std::ranges::for_each(blocks_, [](Block& block) { transpose(block.reached); });
        StateSet set{std::vector<std::uint32_t>(lattice_.nodes())};
        for (std::uint32_t node = 0; node < set.headings.size(); ++node) {
            const std::uint32_t slot = lattice_.slotOf(node * kHeadings);
            set.headings[node] =
                static_cast<std::uint32_t>(blocks_[slot / kSlots].reached[slot % kHeadings] >> (slot & kHeadings));
        }
        return set;
    }

private:
    void driveOn(std::uint32_t number, std::uint32_t headings) {
        while (const std::uint32_t waiting = toDrive_[number] & headings) {
            toDrive_[number] ^= waiting;
            forEachBit(waiting, [&](std::uint32_t heading) {
                move(number, takeFresh(blocks_[number], blocks_[number].drivenOn, heading),
                     lattice_.moves().forward[heading]);
            });
        }
    }

    static Word takeFresh(const Block& block, Planes& done, std::uint32_t heading) {
        return block.reached[heading] & ~std::exchange(done[heading], block.reached[heading]) & ~block.foreign;
    }

    /// Which of the 64 slots from this one on are open at a half heading.
    [[nodiscard]] Word openFrom(std::uint32_t slot, std::uint32_t halves) const {
        const Block* block = &blocks_[slot / kSlots];
        const std::uint32_t shift = slot % kSlots;
        return block[0].open[halves % kHeadings] >> shift | block[1].open[halves % kHeadings] << (kSlots - 1 - shift)
                                                                                              << 1U;
    }

    void move(std::uint32_t number, Word from, std::span<const Move> moves) {
        if (from == 0) {
            return;
        }
        const int lanes = lattice_.lanesInBlock(number);
        for (const Move& move : moves) {
            const std::uint32_t end = number * kSlots + move.end.along * lanes + move.end.across;
            Word moving = from & openFrom(end, 2 * move.heading);
            if (move.turns) {
                moving &= openFrom(number * kSlots + move.midway.along * lanes + move.midway.across, move.midwayHalves);
            }
            add(end / kSlots, move.heading, moving << (end % kSlots));
            add(end / kSlots + 1, move.heading, moving >> (kSlots - 1 - end % kSlots) >> 1U);
        }
    }

    void add(std::uint32_t number, std::uint32_t heading, Word slots) {
        Block& block = blocks_[number];
        if ((slots & ~block.reached[heading]) == 0) {
            return;
        }
        const Word handedOver = slots & block.foreign & ~block.reached[heading];
        block.reached[heading] |= handedOver;
        addOwn(number, heading, slots);
        forEachBit(handedOver, [&](std::uint32_t slot) {
            const State first = lattice_.statesBySlot()[number * kSlots + slot];
            reach(first / kHeadings * kHeadings + (first + heading) % kHeadings);
        });
    }

    void addOwn(std::uint32_t number, std::uint32_t heading, Word slots) {
        Block& block = blocks_[number];
        if ((slots & ~block.reached[heading]) != 0) {
            block.reached[heading] |= slots;
            toDrive_[number] |= 1U << heading;
            toBack_[number] |= 1U << heading;
        }
    }

    const PoseLattice& lattice_;
    std::vector<Block> blocks_;
    /// For each block, the headings that have new states.
    std::vector<std::uint32_t> toDrive_;
    std::vector<std::uint32_t> toBack_;
};

} // namespace

StateSet driveFrom(std::span<const State> starts, const PoseLattice& lattice, const std::vector<std::uint32_t>& shut,
                   const Progress& progress) {
    Flood flood(lattice, shut);
    std::ranges::for_each(starts, [&flood](State start) { flood.reach(start); });
    flood.driveOn(progress);
    // Each state is found with the least reversing that leads to it, so to shut one never opens another.
    for (int reversal = 0; reversal < kMostReversals; ++reversal) {
        for (int move = 0; move < kMovesInAReversal; ++move) {
            flood.backUp();
        }
        flood.driveOn(progress);
    }
    return flood.states();
}

} // namespace clearway
