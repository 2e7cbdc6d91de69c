#include "core/collapse/pile.h"

#include <array>
#include <numbers>

namespace clearway {
namespace {

constexpr double kCell_m = 1.5;
/// From a piece's centre to where it feels the slope, in its own sizes.
constexpr double kFeelerShare = 0.7;

constexpr double kDiagonal = std::numbers::sqrt2 / 2;
/// Four rather than two, so that the grid's own axes do not show.
constexpr std::array<Vec2, 4> kAxes{{{1, 0}, {kDiagonal, kDiagonal}, {0, 1}, {-kDiagonal, kDiagonal}}};

} // namespace

Pile::Pile(const Box& extent, const Skyline& standing)
    : standing_(standing), grid_(extent, kCell_m), depths_m_(grid_.size()) {}

void Pile::add(const Piece& piece) {
    const double thickness_m = piece.volume_m3 / signedArea(piece.outline);
    for (const std::size_t cell : grid_.cellsInside(piece.outline)) {
        depths_m_[cell] += thickness_m;
    }
}

Vec2 Pile::downhillAt(Vec2 place, double size_m) const {
    const double here_m = depthAt(place);
    const double feeler_m = std::max(kCell_m, kFeelerShare * size_m);
    const auto heightAlong = [&](Vec2 way) {
        const Vec2 there = place + way * feeler_m;
        const double depth_m = depthAt(there);
        return depth_m < here_m ? std::min(here_m, depth_m + standing_.roofAt(there)) : depth_m;
    };
    Vec2 downhill;
    for (const Vec2 axis : kAxes) {
        downhill += axis * (heightAlong(-axis) - heightAlong(axis));
    }
    return downhill / (kAxes.size() * feeler_m);
}

} // namespace clearway
