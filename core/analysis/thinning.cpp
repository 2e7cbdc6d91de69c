#include "core/analysis/thinning.h"

#include "core/base/parallel.h"
#include "core/base/ranges.h"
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
/// Finer cells would take longer to make than they save.
constexpr double kSamplesToACell = 4;
constexpr double kDentCellAlphas = 0.25;
/// Keeps a point that rounding alone puts outside a disc.
constexpr double kSlack_m = 1e-6;

/// The ground that no empty disc of radius alpha can reach: the alpha shape, less the dent that such a disc makes
/// when it rests on the two ends of an edge.
class Shelter {
public:
    Shelter(const std::vector<Segment>& outline, double alpha_m, double cellSize_m)
        : shape_(ShapeIndex::within(outline, cellSize_m)), reach_m_(alpha_m + kSlack_m) {
        std::vector<Box> dents;
        for (const Segment& edge : outline) {
            const Vec2 inward = leftOf(unit(edge.to - edge.from));
            const double setBack = std::sqrt(std::max(0.0, alpha_m * alpha_m - squaredLength(edge.to - edge.from) / 4));
            const Vec2 depth = inward * (alpha_m - setBack);
            discCentres_.push_back(edge.at(0.5) - inward * setBack);
            Box dent = bounds(edge);
            dent.add(bounds(Segment{edge.from + depth, edge.to + depth}));
            dents.push_back(dent.grown(kSlack_m));
        }
        dents_ = CellIndex(dents, std::max(alpha_m * kDentCellAlphas, cellSize_m));
    }

    [[nodiscard]] std::vector<Vec2> unsheltered(std::span<const Vec2> points) const {
        const std::vector<std::uint32_t> polygons = shape_.polygonsAt(points);
        const auto dents = transformed(points, [&](Vec2 point) { return dents_.at(point); });
        std::vector<Vec2> found;
        for (std::size_t index = 0; index < points.size(); ++index) {
            if (polygons[index] == ShapeIndex::kNoPolygon || isInAny(dents[index], points[index])) {
                found.push_back(points[index]);
            }
        }
        return found;
    }

private:
    [[nodiscard]] bool isInAny(std::span<const std::uint32_t> dents, Vec2 point) const {
        return std::ranges::any_of(
            dents, [&](std::uint32_t edge) { return squaredLength(point - discCentres_[edge]) < reach_m_ * reach_m_; });
    }

    ShapeIndex shape_;
    double reach_m_;
    std::vector<Vec2> discCentres_;
    CellIndex dents_;
};

std::vector<Vec2> placesOf(std::span<const Sample> samples, const SampleFilter& isWanted) {
    std::vector<Vec2> places(samples.size());
    std::size_t count = 0;
    for (const Sample& sample : samples) {
        places[count] = sample.position();
        count += isWanted(sample) ? 1 : 0;
    }
    places.resize(count);
    return places;
}

void appendUnsheltered(std::span<const Sample> samples, const SampleFilter& isWanted, const Shelter& shelter,
                       std::vector<Vec2>& points) {
    std::vector<std::vector<Vec2>> found((samples.size() + kSamplesAtOnce - 1) / kSamplesAtOnce);
    parallelFor(found.size(), [&](std::size_t part) {
        const std::span<const Sample> rest = samples.subspan(part * kSamplesAtOnce);
        found[part] = shelter.unsheltered(placesOf(rest.first(std::min(kSamplesAtOnce, rest.size())), isWanted));
    });
    for (const std::vector<Vec2>& some : found) {
        points.insert(points.end(), some.begin(), some.end());
    }
}

void addPass(Triangulation& triangulation, SampleReader& samples, const SampleFilter& isWanted, double alpha_m,
             std::size_t stride, const Progress& progress) {
    const std::vector<Segment> outline = triangulation.outline(alpha_m);
    const Vec2 size = enclosingBox(outline, [](const Segment& edge) { return bounds(edge); }).size();
    const double cells = 1 + static_cast<double>(samples.size()) / (static_cast<double>(stride) * kSamplesToACell);
    const Shelter shelter(outline, alpha_m, std::max(kSlack_m, std::sqrt(size.x * size.y / cells)));
    std::vector<Vec2> waiting;
    const auto sift = [&](std::span<const Sample> batch, const Progress& here) {
        appendUnsheltered(batch, isWanted, shelter, waiting);
        if (waiting.size() >= kMostWaitingPoints) {
            triangulation.add(waiting, here);
            waiting.clear();
        }
    };
    samples.forEachBatch(progress, sift, stride);
    triangulation.add(waiting, progress.part(1, 1));
}

} // namespace

void addThinned(Triangulation& triangulation, SampleReader& samples, const WantedSamples& wanted,
                double smallestAlpha_m, const Progress& progress) {
    if (wanted.count == 0U) {
        return;
    }
    std::size_t stride = 1;
    while (wanted.count.value_or(samples.size()) / stride > std::max(kFirstPassSamples, triangulation.size())) {
        stride *= kGrowthOfPasses;
    }
    for (double done = 0; stride > 0; stride /= kGrowthOfPasses) {
        const double share = 1 / static_cast<double>(stride);
        addPass(triangulation, samples, wanted.includes, smallestAlpha_m, stride, progress.part(done, share));
        done = share;
    }
}

} // namespace clearway
