#include "plugin/present/street_section.h"

#include "plugin/base/text.h"
#include "plugin/present/charts.h"
#include "plugin/present/wording.h"

#include <QPainter>

#include <array>

namespace clearway {
namespace {

using Span = StreetSection::Span;

/// Enough for a wide pavement and a little of the building behind it.
constexpr double kBeyondKerb_m = 8;
constexpr double kKerb_m = 0.15;
/// An obstacle with no height still stops a vehicle, and must show.
constexpr double kLeastDrawn_m = 0.2;

/// In the order of Solid::Kind, as the maps have them.
constexpr std::array<QRgb, 5> kColours{0xC9CCD1, 0xE3D3B8, 0xB49872, 0x9DB7CC, 0x2B3A55};

std::vector<Span> spansIn(const Shape& shape, const Segment& cut) {
    if (!bounds(shape).overlaps(bounds(cut))) {
        return {};
    }
    std::vector<double> stops{0, 1};
    forEachEdge(shape, [&](const Segment& edge) {
        if (const double fraction = cut.crossing(edge); fraction < kInfinity) {
            stops.push_back(fraction);
        }
    });
    std::ranges::sort(stops);
    const double length_m = distance(cut.from, cut.to);
    std::vector<Span> spans;
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
        if (stops[stop] > stops[stop - 1] && contains(shape, cut.at(std::midpoint(stops[stop - 1], stops[stop])))) {
            spans.push_back({stops[stop - 1] * length_m, stops[stop] * length_m});
        }
    }
    return spans;
}

Span widestGap(const Span& within, std::vector<Span> taken) {
    std::ranges::sort(taken, {}, &Span::from_m);
    taken.push_back({within.to_m, within.to_m});
    Span widest{within.from_m, within.from_m};
    double free_m = within.from_m;
    for (const Span& next : taken) {
        if (const Span gap{free_m, std::min(next.from_m, within.to_m)}; gap.width_m() > widest.width_m()) {
            widest = gap;
        }
        free_m = std::max(free_m, next.to_m);
    }
    return widest;
}

class Drawing {
public:
    Drawing(QPainter& painter, const QRectF& frame, double length_m, const ChartLook& look)
        : painter_(painter), frame_(frame), look_(look), em_(lineHeight(painter, look)),
          scale_(frame.width() / length_m), ground_(frame.bottom() - 3.6 * em_) {}

    void addGround(const StreetSection& section) {
        painter_.fillRect(QRectF(QPointF(frame_.left(), ground_), QSizeF(frame_.width(), 0.35 * em_)), 0x8A8F98);
        for (const Span& side : {Span{0, section.carriageway.from_m}, {section.carriageway.to_m, section.length_m}}) {
            painter_.fillRect(boxOf(side, kKerb_m), 0x8A8F98);
        }
    }

    void addBlock(const StreetSection::Block& block) {
        const QRectF box = boxOf(block, std::max(block.height_m, kLeastDrawn_m));
        const QColor colour(kColours.at(static_cast<std::size_t>(block.kind)));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        const double corner = block.kind == Solid::Kind::Car ? 0.3 * scale_ : 0;
        painter_.drawRoundedRect(box, corner, corner);
        const QString height = i18n("%1 m high", numberText(block.height_m, 0));
        if (block.kind == Solid::Kind::Building && box.width() > widthOf(height) && box.height() > em_) {
            painter_.setPen(look_.ink);
            painter_.drawText(box, Qt::AlignHCenter | Qt::AlignTop, height);
        }
    }

    /// A dimension line under the ground, on the first row or the second.
    void addDimension(const Span& span, const QString& text, int row, const QColor& colour) {
        const double y = ground_ + (0.75 + 1.5 * row) * em_;
        const double left = xOf(span.from_m);
        const double right = xOf(span.to_m);
        painter_.setPen(QPen(colour, 0.06 * em_));
        painter_.drawLine(QPointF(left, y), QPointF(right, y));
        for (const double end : {left, right}) {
            painter_.drawLine(QPointF(end, y - 0.2 * em_), QPointF(end, y + 0.2 * em_));
        }
        const double width = widthOf(text) + em_;
        painter_.drawText(QRectF(std::midpoint(left, right) - width / 2, y + 0.1 * em_, width, em_), Qt::AlignCenter,
                          text);
    }

    void addPavement(const Span& span) {
        const QString width = i18n("%1 m", numberText(span.width_m(), 1));
        const QString named = i18n("Pavement %1", width);
        if (span.width_m() * scale_ > widthOf(width)) {
            addDimension(span, span.width_m() * scale_ > widthOf(named) ? named : width, 1, look_.ink);
        }
    }

private:
    [[nodiscard]] double xOf(double along_m) const { return frame_.left() + along_m * scale_; }
    [[nodiscard]] double widthOf(const QString& text) const { return painter_.fontMetrics().horizontalAdvance(text); }
    [[nodiscard]] QRectF boxOf(const Span& span, double height_m) const {
        return {QPointF(xOf(span.from_m), std::max(frame_.top(), ground_ - height_m * scale_)),
                QPointF(xOf(span.to_m), ground_)};
    }

    QPainter& painter_;
    QRectF frame_;
    const ChartLook& look_;
    double em_;
    double scale_;
    double ground_;
};

} // namespace

Span StreetSection::clear(bool countsCars) const {
    std::vector<Span> taken;
    for (const Block& block : blocks) {
        if (block.kind != Solid::Kind::LowRubble && (countsCars || block.kind != Solid::Kind::Car)) {
            taken.push_back({block.from_m, block.to_m});
        }
    }
    return widestGap(carriageway, taken);
}

Segment cutAcross(const Stretch& stretch, Vec2 place) {
    const Vec2 middle = stretch.axis.nearestTo(place);
    const Vec2 left = leftOf(unit(stretch.axis.to - stretch.axis.from, {1, 0})) * (stretch.width_m / 2 + kBeyondKerb_m);
    return {middle + left, middle - left};
}

StreetSection sectionOf(const Segment& cut, double width_m, std::span<const Solid> solids,
                        std::span<const Shape> pavements) {
    StreetSection section{distance(cut.from, cut.to)};
    std::vector<Span> paved;
    for (const Shape& pavement : pavements) {
        std::ranges::copy(spansIn(pavement, cut), std::back_inserter(paved));
    }
    section.carriageway = widestGap({(section.length_m - width_m) / 2, (section.length_m + width_m) / 2}, paved);
    for (const Solid& solid : solids) {
        for (const Span& span : spansIn(solid.shape, cut)) {
            section.blocks.push_back({span, solid.kind, solid.height_m});
        }
    }
    std::ranges::stable_sort(section.blocks, {}, &StreetSection::Block::kind);
    return section;
}

void paintSection(QPainter& painter, const QRectF& frame, const StreetSection& section, double needed_m,
                  const ChartLook& look) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font);
    Drawing drawing(painter, frame, section.length_m, look);
    for (const StreetSection::Block& block : section.blocks) {
        drawing.addBlock(block);
    }
    drawing.addGround(section);
    const Span& road = section.carriageway;
    drawing.addDimension(road, i18n("Kerb to kerb %1 m", numberText(road.width_m(), 1)), 1, look.ink);
    double leftWall_m = -kInfinity;
    double rightWall_m = kInfinity;
    for (const StreetSection::Block& block : section.blocks) {
        if (block.kind == Solid::Kind::Building) {
            leftWall_m = block.to_m <= road.from_m ? std::max(leftWall_m, block.to_m) : leftWall_m;
            rightWall_m = block.from_m >= road.to_m ? std::min(rightWall_m, block.from_m) : rightWall_m;
        }
    }
    for (const Span& pavement : {Span{leftWall_m, road.from_m}, {road.to_m, rightWall_m}}) {
        if (std::isfinite(pavement.width_m())) {
            drawing.addPavement(pavement);
        }
    }
    const Span clear = section.clear();
    const bool passes = clear.width_m() >= needed_m;
    const QString width = numberText(clear.width_m(), 1);
    drawing.addDimension(clear.width_m() > 0 ? clear : road,
                         clear.width_m() <= 0 ? i18n("Blocked")
                         : passes             ? i18n("Clear: %1 m", width)
                                              : i18n("Clear: %1 m, too narrow", width),
                         0, callColour(passes ? "better" : "worse"));
    painter.restore();
}

} // namespace clearway
