#pragma once

#include "core/geometry/shape.h"

namespace clearway {

/// A line of at least two points, addressed by the distance along it.
class MeasuredLine {
public:
    explicit MeasuredLine(Polyline line);

    [[nodiscard]] double length() const { return distances_.back(); }
    /// Distances beyond the ends give the ends.
    [[nodiscard]] Vec2 at(double along) const;
    [[nodiscard]] Polyline between(double from, double to) const;
    /// The distance along the line of its nearest point.
    [[nodiscard]] double locate(Vec2 point) const;

private:
    Polyline line_;
    std::vector<double> distances_;
};

template <typename Visit>
void forEachSegment(const Polyline& line, const Visit& visit) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        visit(Segment{line[i - 1], line[i]});
    }
}

/// Cuts a segment into equal pieces, each shorter than `limit`.
template <typename Visit>
void forEachPiece(const Segment& whole, double limit, const Visit& visit) {
    const int pieces = 1 + static_cast<int>(distance(whole.from, whole.to) / limit);
    for (int piece = 0; piece < pieces; ++piece) {
        visit(Segment{whole.at(static_cast<double>(piece) / pieces), whole.at((piece + 1.0) / pieces)});
    }
}

/// The ring with its first point repeated at the end.
Polyline closedLine(Ring ring);
Polyline withoutRepeats(Polyline line);
/// Moves each point sideways, and keeps their number. Where the line bends sharply, the result may cross itself.
Polyline shiftedLeft(const Polyline& line, double offset);
/// Continues both ends straight on.
Polyline extended(Polyline line, double extra);
/// The stretches inside the box, in the line's own direction.
std::vector<Polyline> clipped(const Polyline& line, const Box& box);

} // namespace clearway
