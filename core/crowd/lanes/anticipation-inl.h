#if defined(CLEARWAY_ANTICIPATION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_ANTICIPATION_INL_H
#undef CLEARWAY_ANTICIPATION_INL_H
#else
#define CLEARWAY_ANTICIPATION_INL_H
#endif

#include "core/crowd/lanes/foresight-inl.h"
#include "core/crowd/lanes/legs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

inline constexpr double kLeastGaining_ms = 1e-3;
/// Both of a dead-on pair keep right.
inline constexpr double kRightHandBias_m = 0.01;

/// Close to exp(-x), but it never quite stops a throng.
inline Lanes shareInThrong(Lanes x) {
    const Lanes base = 1.0 + x * 0.125;
    const Lanes fourth = (base * base) * (base * base);
    return 1.0 / (fourth * fourth);
}

/// The validated steering model, for one step. It turns by anticipation, and sets speed from the headway.
class Anticipation {
public:
    HWY_INLINE Anticipation(const Group& group, const Wishes& wishes, const WalkingConstants& constants)
        : group_(group), constants_(constants), heeds_(Heeds::of(group)), way_(wishes.way), freeSpeed_(wishes.speed),
          perFreeSpeed_(1.0 / wishes.speed), expected_(expectedVelocity(group, wishes)),
          spacing_(constants, wishes.spacingShare, heeds_.closeness), perTimeGap_(1.0 / spacing_.timeGap),
          perCrowdingRange_(1.0 / spacing_.crowdingRange), perCloseRange_(1.0 / spacing_.closeRange) {
        const Lists<kMostSeen> lists(group, [](const Walker& walker) -> const auto& { return walker.heeded.people; });
        longest_ = lists.longest;
        for (std::size_t place = 0; place < longest_; ++place) {
            HeededOthers& others = others_[place];
            others.load(group, lists, place);
            others.areStrangers = hasAny(heeds_.kinds, 1U << place);
            others.areMinded = hasAny(heeds_.kinds, 1U << (kMostSeen + place));
            others.perRange = 1.0 / (others.range + 1e-6);
            others.perWidth = 1.0 / others.width;
        }
    }

    [[nodiscard]] HWY_INLINE Intents intents(const WallFeels& walls) const {
        const Lanes pace = min(group_.speed * perFreeSpeed_, 1.0);
        // Never -0, which the spare places that other lanes add would turn into +0.
        Lanes turn = 0.0 + cross(way_, walls.push) * constants_.wallGain;
        Lanes braking = 0.0;
        Mask facesOncoming = noLanes();
        for (const HeededOthers& others : heeded()) {
            turn += onlyWhere(others.areThere,
                              shyness(others) + onlyWhere(~others.areStrangers, overtaking(others) * pace));
            if (others.areStrangers.any()) {
                const Vec2Lanes evading = evasion(others);
                turn = choose(others.areStrangers, turn + cross(way_, evading) * perFreeSpeed_, turn);
                braking = braking - onlyWhere(others.areStrangers, dot(way_, evading));
                facesOncoming = facesOncoming | areOncoming(others);
            }
        }
        // Pushes only turn a person. To be turned back is a matter for giving way.
        const Lanes tangent = clamped(turn - onlyWhere(facesOncoming, (1.0 - pace) * constants_.keepRightGain),
                                      -constants_.sharpestSwerve, constants_.sharpestSwerve);
        const Vec2Lanes heading = (way_ + leftOf(way_) * tangent) * (1.0 / sqrt(1.0 + tangent * tangent));
        const Lanes speed = speedAlong(heading, walls.areHemmedIn);
        const Lanes cautious = max(freeSpeed_ - braking, freeSpeed_ * 0.25);
        const Mask walks = freeSpeed_ > 0.0;
        return {choose(walks, heading, group_.heading), onlyWhere(walks, min(cautious, speed)),
                walks & ~hasAny(heeds_.kinds, (1U << kMostSeen) - 1) & (speed < freeSpeed_ * constants_.waitingShare)};
    }

private:
    struct HeededOthers : Others {
        Mask areStrangers;
        /// Strangers, and those who are further on in the queue.
        Mask areMinded;
        Lanes perRange;
        Lanes perWidth;
    };

    [[nodiscard]] std::span<const HeededOthers> heeded() const { return {others_.data(), longest_}; }

    /// The change of velocity that would turn a predicted collision into a near miss.
    [[nodiscard]] HWY_INLINE Vec2Lanes evasion(const Others& others) const {
        const Passing passing(others, expected_);
        const Vec2Lanes miss = passing.miss + leftOf(way_) * kRightHandBias_m;
        const Lanes missedBy = length(miss) + 1e-6;
        const Lanes lack = positivePart(others.width * constants_.passingRoom - missedBy);
        const Lanes urgency = positivePart(1.0 - passing.time * (1 / constants_.horizon_s));
        return miss * onlyWhere(passing.time > 0.0, lack * urgency * -constants_.anticipationGain /
                                                        ((passing.time + kLeastWarning_s) * missedBy));
    }

    /// The turn, left positive, away from those who are close in front.
    [[nodiscard]] HWY_INLINE Lanes shyness(const HeededOthers& others) const {
        const Lanes push = decay(others.gap() * perCloseRange_) * constants_.closeGain;
        const Lanes cosine = dot(others.offset, way_) * others.perRange;
        return cross(others.offset, way_) * others.perRange * push *
               saturated(0.5 + cosine * (0.5 / constants_.closeCosine));
    }

    /// The turn that looks for a way past somebody in front.
    [[nodiscard]] HWY_INLINE Lanes overtaking(const HeededOthers& others) const {
        const Lanes aside = cross(way_, others.offset);
        const Lanes inLane = positivePart(1.0 - abs(aside) * others.perWidth * (1 / constants_.overtakingLane));
        const Lanes nearness =
            positivePart(1.0 - others.gap() * (perFreeSpeed_ * (1 / constants_.overtakingHorizon_s)));
        const Lanes gain = choose(aside < 0.0, constants_.overtakingGain, -constants_.overtakingGain);
        return onlyWhere(dot(others.offset, way_) > 0.0, gain * inLane * nearness);
    }

    [[nodiscard]] HWY_INLINE Mask areOncoming(const HeededOthers& others) const {
        const Mask mayBe = others.areStrangers & (others.range < constants_.keepRightRange_m) &
                           (others.remaining < kInfinity) &
                           (cross(way_, others.offset) < others.width * constants_.keepRightLane);
        return mayBe.any() ? mayBe & (dot(Bearing::of(others.bodies).heading, way_) < -0.5) : mayBe;
    }

    [[nodiscard]] HWY_INLINE Lanes speedAlong(const Vec2Lanes& heading, Mask isHemmedIn) const {
        Lanes loss = 0.0;
        Lanes crowding = 0.0;
        for (const HeededOthers& others : heeded()) {
            const Lanes ahead = dot(others.offset, heading);
            const Lanes leading = dot(others.velocity, heading);
            Lanes aside = cross(heading, others.offset);
            if (others.areStrangers.any()) { // they count where they will be when they are reached
                const Lanes reached = min(ahead / max(freeSpeed_ - leading, kLeastGaining_ms), 1.0);
                aside += onlyWhere(others.areStrangers, cross(heading, others.velocity) * reached);
            }
            aside = onlyWhere(~isHemmedIn | (abs(aside) > others.width), abs(aside));
            // Without this order, two people who converge on a door would each wait for the other.
            const Mask isInFront = (ahead > 0.0) & others.areMinded;
            crowding += onlyWhere(isInFront & ~(others.areStrangers & (others.remaining > group_.remaining)),
                                  crowdingBy(others, leading) * ahead * others.perRange);
            loss = max(loss, onlyWhere(isInFront, lossBehind(others, aside, leading)));
            if (const Mask files = (heeds_.filing > 0.0) & others.areMinded & ~others.areStrangers; files.any()) {
                loss = max(loss, onlyWhere(files, lossInFile(others)));
            }
        }
        return min(freeSpeed_ - loss, freeSpeed_ * shareInThrong(spacing_.crowdingGain * crowding * crowding));
    }

    /// How much somebody straight ahead makes a person hang back, from 0 to 1.
    [[nodiscard]] HWY_INLINE Lanes crowdingBy(const Others& others, Lanes leading) const {
        const Lanes foreseenGap = others.gap() + positivePart(leading - group_.speed) * constants_.foresight_s;
        const Lanes nearness = positivePart(1.0 - foreseenGap * perCrowdingRange_);
        return nearness * (1.0 - saturated(leading * perFreeSpeed_) * constants_.crowdingRelief);
    }

    /// The speed that the headway to somebody in front costs.
    [[nodiscard]] HWY_INLINE Lanes lossBehind(const HeededOthers& others, Lanes aside, Lanes leading) const {
        const Lanes creeping = min(positivePart(others.gap()) * (1 / constants_.creepingTime_s), kEdgingSpeed_ms);
        const Lanes inFile = max(creeping, positivePart(leading) * constants_.leaderShare +
                                               (others.gap() - spacing_.standingGap) * perTimeGap_);
        const Lanes fade = (constants_.laneEdge - aside * others.perWidth) * (1 / constants_.laneFade);
        return (freeSpeed_ - inFile) * saturated(fade);
    }

    /// The speed that it costs to let somebody go first through a gap.
    [[nodiscard]] HWY_INLINE Lanes lossInFile(const Others& others) const {
        const Vec2Lanes theirWay = Bearing::of(others.bodies).way;
        const Lanes lag = choose(areEqual(Standing::of(others.bodies).stream, group_.stream),
                                 group_.remaining - others.remaining, dot(others.offset, theirWay + way_) * 0.5);
        const Lanes inFile = positivePart(positivePart(dot(others.velocity, theirWay)) * constants_.filingShare +
                                          (lag - others.width * constants_.filingLag) * (1 / constants_.filingTime_s));
        return (freeSpeed_ - inFile) * heeds_.filing;
    }

    const Group& group_;
    const WalkingConstants& constants_;
    Heeds heeds_;
    Vec2Lanes way_;
    Lanes freeSpeed_;
    Lanes perFreeSpeed_;
    Vec2Lanes expected_;
    Spacing spacing_;
    Lanes perTimeGap_;
    Lanes perCrowdingRange_;
    Lanes perCloseRange_;
    std::size_t longest_;
    /// Filled only up to `longest_`.
    std::array<HeededOthers, kMostSeen> others_;
};

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
