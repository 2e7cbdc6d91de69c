#include "core/geometry/polyline.h"

#include <optional>

namespace clearway {
namespace {

/// Liang and Barsky's clipping. An end that lies inside is kept exactly.
std::optional<Segment> partInside(const Segment& segment, const Box& box) {
    double first = 0;
    double last = 1;
    const auto narrow = [&](double from, double to, double low, double high) {
        if (from == to) {
            last = from < low || from > high ? -1 : last;
            return;
        }
        const double atLow = (low - from) / (to - from);
        const double atHigh = (high - from) / (to - from);
        first = std::max(first, std::min(atLow, atHigh));
        last = std::min(last, std::max(atLow, atHigh));
    };
    narrow(segment.from.x, segment.to.x, box.low.x, box.high.x);
    narrow(segment.from.y, segment.to.y, box.low.y, box.high.y);
    if (first >= last) {
        return std::nullopt;
    }
    return Segment{segment.at(first), last == 1 ? segment.to : segment.at(last)};
}

} // namespace

MeasuredLine::MeasuredLine(Polyline line) : line_(std::move(line)), distances_{0} {
    forEachSegment(
        line_, [&](const Segment& part) { distances_.push_back(distances_.back() + distance(part.from, part.to)); });
}

Vec2 MeasuredLine::at(double along) const {
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(distances_, along) - distances_.begin());
    if (next == 0 || next == line_.size()) {
        return next == 0 ? line_.front() : line_.back();
    }
    const double fraction = (along - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
    return Segment{line_[next - 1], line_[next]}.at(fraction);
}

Polyline MeasuredLine::between(double from, double to) const {
    Polyline part{at(from)};
    for (std::size_t i = 0; i < line_.size(); ++i) {
        if (distances_[i] > from && distances_[i] < to) {
            part.push_back(line_[i]);
        }
    }
    part.push_back(at(to));
    return part;
}

double MeasuredLine::locate(Vec2 point) const {
    double least = kInfinity;
    double along = 0;
    for (std::size_t i = 1; i < line_.size(); ++i) {
        const Vec2 nearest = Segment{line_[i - 1], line_[i]}.nearestTo(point);
        if (const double gap = distance(nearest, point); gap < least) {
            least = gap;
            along = distances_[i - 1] + distance(line_[i - 1], nearest);
        }
    }
    return along;
}

Polyline closedLine(Ring ring) {
    if (!ring.empty()) {
        ring.push_back(ring.front());
    }
    return ring;
}

Polyline withoutRepeats(Polyline line) {
    line.erase(std::unique(line.begin(), line.end()), line.end());
    return line;
}

Polyline shiftedLeft(const Polyline& line, double offset) {
    constexpr double kMitreLimit = 2;
    Polyline shifted;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Vec2 in = i > 0 ? unit(line[i] - line[i - 1]) : Vec2{};
        const Vec2 out = i + 1 < line.size() ? unit(line[i + 1] - line[i], in) : in;
        const Vec2 heading = unit(in + out, out);
        shifted.push_back(line[i] + leftOf(heading) * (offset / std::max(dot(heading, out), 1 / kMitreLimit)));
    }
    return shifted;
}

Polyline extended(Polyline line, double extra) {
    if (line.size() >= 2) {
        line.front() += unit(line.front() - line[1]) * extra;
        line.back() += unit(line.back() - line[line.size() - 2]) * extra;
    }
    return line;
}

std::vector<Polyline> clipped(const Polyline& line, const Box& box) {
    std::vector<Polyline> stretches;
    forEachSegment(withoutRepeats(line), [&](const Segment& segment) {
        if (const auto inside = partInside(segment, box)) {
            if (stretches.empty() || stretches.back().back() != inside->from) {
                stretches.push_back({inside->from});
            }
            stretches.back().push_back(inside->to);
        }
    });
    return stretches;
}

} // namespace clearway
