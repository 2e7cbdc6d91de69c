#include "plugin/report/plans.h"

#include "core/base/ranges.h"
#include "core/geometry/cell_index.h"
#include "core/geometry/polyline.h"
#include "core/study/kerb_sides.h"
#include "plugin/present/access_views.h"
#include "plugin/read/package_shapes.h"
#include "plugin/schema/names.h"
#include "plugin/store/layout_study.h"

namespace clearway {
namespace {

std::string textIn(const ShapedRow& row, const char* field) {
    return row.cells[field].toString().toStdString();
}

void addElement(Design& design, const QString& element, const ShapedRow& row) {
    if (element == "car") {
        for (const Polygon& car : row.shape) {
            design.stalls.push_back({.car = {{car}},
                                     .chance = numberIn(row.cells, "p_parked").value_or(1),
                                     .street = textIn(row, "street")});
        }
    } else if (element == "obstacle") {
        design.obstacles.push_back({row.shape});
    } else if (element == "pavement") {
        design.works.pavements.push_back(row.shape);
    } else if (element == "site") {
        design.works.sites.push_back({textIn(row, "name"), row.shape});
    } else if (element == "retrofit") {
        design.works.retrofits.push_back({row.shape});
    }
}

Design designShown(const Result& result, const LayoutResult& layout, Vec2 origin) {
    const bool hasProposal = result.layers.contains("proposal");
    const QString layer = !result.isSearch() ? "barriers" + layout.suffix : (hasProposal ? "proposal" : "kerbs");
    Design design{(hasProposal ? i18n("Proposal") : layout.name).toStdString()};
    for (const ShapedRow& row : shapesIn(result.path, layer, origin)) {
        const QString element = row.cells[result.isSearch() ? "element" : "kind"].toString();
        addElement(design, element.isEmpty() ? "car" : element, row);
    }
    return design;
}

Plans plansShown(const Result& result) {
    const QString first = result.layouts.front().suffix;
    const auto read = [&result](const QString& layer) { return shapesIn(result.path, layer, {}); };
    Plans plans;
    plans.crsWkt = crsOf(result.path, result.isSearch() ? "kerbs" : "sites" + first)
                       .toWkt(Qgis::CrsWktVariant::PreferredGdal)
                       .toStdString();
    Box ground;
    for (const ShapedRow& row : read("walkable" + first)) {
        ground.add(bounds(row.shape));
    }
    for (const ShapedRow& row : read(result.isSearch() ? buildingAccessOf(result) : "buildings")) {
        plans.scene.buildings.push_back({row.shape, row.cells["height_m"].toDouble()});
    }
    for (const ShapedRow& row : read("sites" + first)) {
        plans.scene.sites.push_back({textIn(row, "name"), row.shape});
    }
    for (const ShapedRow& row : read("street_access" + first)) {
        NamedStreet& street = plans.scene.streets.emplace_back(textIn(row, "street"));
        for (const Polyline& line : row.lines) {
            forEachSegment(line, [&street](const Segment& axis) { street.stretches.push_back({axis}); });
        }
    }
    plans.scene.area = ground.isEmpty() ? Shape() : rectangle(ground);
    for (const LayoutResult& layout : result.layouts) {
        plans.designs.push_back(designShown(result, layout, {}));
    }
    return plans;
}

Plans plansStored(const Result& result) {
    auto [plan, frame] = readPlan(result.path);
    if (plan.designs.size() != result.layouts.size()) {
        return plansShown(result);
    }
    for (std::size_t design = 0; design < plan.designs.size(); ++design) {
        plan.designs[design].name = result.layouts[design].name.toStdString();
    }
    return {std::move(plan.scene), std::move(plan.designs), {}, frame.crsWkt(), frame.origin()};
}

/// Pairs a design's bays with the baseline's by place. Ids would not do, since two layers may number theirs alike.
class BayMatcher {
public:
    explicit BayMatcher(const Design& baseline)
        : stalls_(baseline.stalls), isKept_(stalls_.size()),
          cells_(transformed(baseline.stalls, [](const Stall& stall) { return bounds(stall.car.shape); }), 10) {}

    /// Whether one of the baseline's lies under it. Each is kept only once, so that the counts add up.
    bool keep(const Shape& bay) {
        const Vec2 middle = centroid(bay);
        for (const std::uint32_t stall : cells_.at(middle)) {
            if (!isKept_[stall] && contains(stalls_[stall].car.shape, middle)) {
                isKept_[stall] = true;
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool isKept(std::size_t stall) const { return isKept_[stall]; }

private:
    std::span<const Stall> stalls_;
    std::vector<bool> isKept_;
    CellIndex cells_;
};

std::vector<PlanPart> baysOf(const Scene& scene, const Design& design) {
    std::vector<PlanPart> bays(design.stalls.size());
    for (const KerbSide& side : kerbSidesOf(scene, design.stalls)) {
        for (const std::uint32_t index : side.stalls) {
            const Stall& stall = design.stalls[index];
            bays[index] = {"bay", stall.car.shape, side.name, side.side ? nameIn(kCompassNames, *side.side) : "",
                           stall.chance};
        }
    }
    return bays;
}

std::vector<PlanPart> worksOf(const Scene& scene, const Design& design) {
    std::vector<PlanPart> parts;
    for (const Building& building : scene.buildings) {
        if (retrofitOf(building, design.works) != nullptr) {
            parts.push_back({"retrofit", building.footprint});
        }
    }
    for (const Shape& pavement : design.works.pavements) {
        parts.push_back({"pavement", pavement});
    }
    for (const AssemblySite& site : design.works.sites) {
        parts.push_back({"site", site.shape});
    }
    for (const Obstacle& obstacle : design.obstacles) {
        parts.push_back({"obstacle", obstacle.shape});
    }
    return parts;
}

void addParts(Plans& plans) {
    const std::vector<PlanPart> ofBaseline = baysOf(plans.scene, plans.designs.front());
    for (const Design& design : plans.designs) {
        std::vector<PlanPart>& parts = plans.parts.emplace_back(worksOf(plans.scene, design));
        if (&design == &plans.designs.front()) {
            std::ranges::copy(ofBaseline, std::back_inserter(parts));
            continue;
        }
        BayMatcher baseline(plans.designs.front());
        std::vector<PlanPart> own = baysOf(plans.scene, design);
        for (PlanPart& bay : own) {
            bay.element = baseline.keep(bay.shape) ? "bay" : "new_bay";
        }
        for (std::size_t stall = 0; stall < ofBaseline.size(); ++stall) {
            if (!baseline.isKept(stall)) {
                parts.emplace_back(ofBaseline[stall]).element = "given_up";
            }
        }
        std::ranges::move(own, std::back_inserter(parts));
    }
}

} // namespace

Plans plansOf(const Result& result) {
    const bool isStored = result.layers.contains("study_data") && result.info("model_version").toInt() == kModelVersion;
    Plans plans = isStored ? plansStored(result) : plansShown(result);
    addParts(plans);
    return plans;
}

} // namespace clearway
