#if defined(CLEARWAY_SEEN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_SEEN_INL_H
#undef CLEARWAY_SEEN_INL_H
#else
#define CLEARWAY_SEEN_INL_H
#endif

#include "core/crowd/lanes/group-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// All that a look tells of somebody.
struct Sighted : Others, Bearing, Standing {};

/// Everybody whom a group sees.
class Seen {
public:
    explicit Seen(const Group& group) {
        const Lists<kMostSeen> lists(group, [](const Walker& walker) -> const auto& { return walker.percept.seen; });
        longest_ = lists.longest;
        for (std::size_t place = 0; place < longest_; ++place) {
            Sighted& others = all_[place];
            others.load(group, lists, place);
            static_cast<Bearing&>(others) = Bearing::of(others.bodies);
            static_cast<Standing&>(others) = Standing::of(others.bodies);
        }
    }

    [[nodiscard]] const Sighted* begin() const { return all_.data(); }
    [[nodiscard]] const Sighted* end() const { return all_.data() + longest_; }
    [[nodiscard]] std::size_t longest() const { return longest_; }

private:
    std::size_t longest_;
    /// Filled only up to `longest_`.
    std::array<Sighted, kMostSeen> all_;
};

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
