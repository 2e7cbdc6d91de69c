#include "core/analysis/thinning.h"

#include "core/analysis/sample_pass.h"
#include "core/base/parallel.h"
#include "core/geometry/shape_index.h"

// A triangle is left out of an alpha shape when its circumcircle, which is empty, is larger than alpha. So a point
// that no empty disc of radius alpha can hold changes nothing, and may be dropped. Each pass looks at more of the
// samples than the last, and adds only those that the shape so far does not shelter. docs/method/hulls.md has the
// proof.
namespace clearway {
namespace {

constexpr std::size_t kFirstPassSamples = 16'000;
/// With 8, the triangulation gets half as many points again, in the same time.
constexpr std::size_t kGrowthOfPasses = 3;
constexpr std::size_t kMostWaitingPoints = 1'000'000;
constexpr std::size_t kSamplesForEachTask = 8192;
/// Keeps a point that rounding alone puts outside a disc.
constexpr double kSlack_m = 1e-6;

/// The ground that no empty disc of radius alpha can reach: the alpha shape, less the dent that such a disc makes
/// when it rests on the two ends of an edge.
class Shelter {
public:
    Shelter(const Shape& shape, double alpha_m) : shape_(ShapeIndex::fine(shape)), reach_m_(alpha_m + kSlack_m) {
        std::vector<Box> dents;
        forEachEdge(shape, [&](const Segment& edge) {
            const Vec2 inward = leftOf(unit(edge.to - edge.from));
            const double setBack = std::sqrt(std::max(0.0, alpha_m * alpha_m - squaredLength(edge.to - edge.from) / 4));
            const Vec2 depth = inward * (alpha_m - setBack);
            discCentres_.push_back(edge.at(0.5) - inward * setBack);
            Box dent = bounds(edge);
            dent.add(bounds(Segment{edge.from + depth, edge.to + depth}));
            dents.push_back(dent.grown(kSlack_m));
        });
        dents_ = CellIndex(dents, alpha_m / 2);
    }

    [[nodiscard]] bool holds(Vec2 point) const {
        return shape_.polygonAt(point) && std::ranges::none_of(dents_.at(point), [&](std::uint32_t edge) {
                   return squaredLength(point - discCentres_[edge]) < reach_m_ * reach_m_;
               });
    }

private:
    ShapeIndex shape_;
    double reach_m_;
    std::vector<Vec2> discCentres_;
    CellIndex dents_;
};

void appendUnsheltered(std::span<const Sample> samples, const SampleFilter& isWanted, const Shelter& shelter,
                       std::vector<Vec2>& points) {
    std::vector<char> isNeeded(samples.size());
    const auto test = [&](std::size_t index) {
        isNeeded[index] = static_cast<char>(isWanted(samples[index]) && !shelter.holds(samples[index].position()));
    };
    parallelFor(samples.size(), test, kSamplesForEachTask);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (isNeeded[index] != 0) {
            points.push_back(samples[index].position());
        }
    }
}

void addPass(Triangulation& triangulation, const SampleStore& samples, const SampleFilter& isWanted, double alpha_m,
             std::size_t stride, const Progress& progress) {
    const Shelter shelter(triangulation.alphaShape(alpha_m, progress), alpha_m);
    std::vector<Vec2> waiting;
    const auto sift = [&](std::span<const Sample> batch, const Progress& here) {
        appendUnsheltered(batch, isWanted, shelter, waiting);
        if (waiting.size() >= kMostWaitingPoints) {
            triangulation.add(waiting, here);
            waiting.clear();
        }
    };
    forEachBatch(samples, progress, sift, stride);
    triangulation.add(waiting, progress.part(1, 1));
}

} // namespace

void addThinned(Triangulation& triangulation, const SampleStore& samples, const SampleFilter& isWanted,
                double smallestAlpha_m, const Progress& progress) {
    std::size_t stride = 1;
    while (samples.size() / stride > kFirstPassSamples) {
        stride *= kGrowthOfPasses;
    }
    for (double done = 0; stride > 0; stride /= kGrowthOfPasses) {
        const double share = 1 / static_cast<double>(stride);
        addPass(triangulation, samples, isWanted, smallestAlpha_m, stride, progress.part(done, share));
        done = share;
    }
}

} // namespace clearway
