#pragma once

#include "core/base/progress.h"
#include "core/city/scene.h"
#include "core/routing/trail.h"

namespace clearway {

/// Along the line, and fading to nothing at the edge of its width.
Vec2 guidanceAt(Vec2 point, const GuidanceLine& line);

/// How fast one can go in a direction: the s for which s x way - guidance has a length of 1 (Patil et al. 2011).
double guidedSpeed(Vec2 way, Vec2 guidance);

/// Patil's navigation field: at each node, the direction of the cheapest way to the goals, where it is cheaper to go
/// with the guidance than against it. Each node points between two that were settled before it, so only a goal is a
/// minimum.
class NavigationField {
public:
    /// The lattice must outlive the field.
    NavigationField(const Lattice& lattice, std::span<const Lattice::Node> goals, std::span<const GuidanceLine> lines,
                    const Progress& progress);

    /// In metres of open ground, or infinity.
    [[nodiscard]] double costAt(Lattice::Node node) const { return costs_[node]; }
    /// The neighbour that the field points nearest to. Not for a goal, nor where there is no route.
    [[nodiscard]] Lattice::Node next(Lattice::Node node) const;
    /// Empty where no node around has a route.
    [[nodiscard]] std::optional<Guidance> guide(Vec2 position, double radius_m) const;

private:
    class Sweep;

    [[nodiscard]] Vec2 wayAt(Lattice::Node node) const;

    const Lattice* lattice_;
    std::vector<float> costs_;
    /// In 256ths of a turn.
    std::vector<std::uint8_t> angles_;
};

} // namespace clearway
