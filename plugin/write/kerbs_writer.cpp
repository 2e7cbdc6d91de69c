#include "plugin/write/kerbs_writer.h"

#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "plugin/schema/kerbs_layers.h"
#include "plugin/write/access_writer.h"

namespace clearway {
namespace {

Shape outlineOf(const Bays& stalls, const Design& layout) {
    return united(transformed(stalls, [&layout](std::uint32_t stall) { return layout.stalls[stall].car.shape; }));
}

void writeStretches(GeoPackage& package, const KerbStudy& study) {
    const KerbFindings& findings = study.findings;
    const bool isOfAccess = study.settings.goal != kMeanTime;
    std::vector<Category> classes{{"remove", i18n("Proposed for removal")},
                                  {"delays", i18n("Causes delay")},
                                  {"unproven", isOfAccess ? i18n("Stays") : i18n("Tried: no delay beyond chance")},
                                  {"untried", i18n("Not tried")}};
    if (isOfAccess) {
        classes = {classes[0], classes[2]};
    }
    LayerWriter table({package}, kKerbs, styleNamed("kerbs", classes, isOfAccess ? Palette::Ramp : Palette::Cycle));
    const std::vector<std::size_t> sideOf = sideOfEachStall(findings.sides);
    for (int rank = 0; const RankedKerb& kerb : findings.kerbs) {
        const QString street = study.streetOf(findings.sides[sideOf[kerb.stalls.front()]], kerb.stalls);
        table.add(outlineOf(kerb.stalls, study.layout),
                  {++rank, kerb, findings.proposal.has_value(), isOfAccess, street});
    }
}

void writeFrontier(GeoPackage& package, const KerbStudy& study) {
    LayerWriter table({package}, kFrontier);
    table.add({0, 0, {.halfWidth = 0}});
    std::size_t bays = 0;
    for (std::size_t number = 0; const KerbStep& step : study.findings.steps) {
        table.add({++number, bays += step.stalls.size(), step.gain});
    }
    if (bays < study.layout.stalls.size()) {
        table.add({std::nullopt, study.layout.stalls.size(), study.findings.allCars});
    }
}

void writeProposal(GeoPackage& package, const Design& design, std::span<const Stall> emptyBays) {
    LayerWriter table({package}, kProposal, styleNamed("cars"));
    for (const Stall& stall : design.stalls) {
        table.add(stall.car.shape, {"car", stall.id, stall.car.height_m, stall.chance, stall.street});
    }
    for (const Obstacle& obstacle : design.obstacles) {
        table.add(obstacle.shape, {.element = "obstacle", .height_m = obstacle.height_m});
    }
    for (const Shape& pavement : design.works.pavements) {
        table.add(pavement, {"pavement"});
    }
    for (const AssemblySite& site : design.works.sites) {
        table.add(site.shape, {.element = "site", .name = site.name, .capacity = site.capacity});
    }
    for (const Retrofit& retrofit : design.works.retrofits) {
        table.add(retrofit.shape, {.element = "retrofit", .structure = retrofit.structure});
    }
    LayerWriter bays({package}, kEmptyBays, styleNamed("cars"));
    for (std::size_t number = 0; const Stall& bay : emptyBays) {
        bays.add(bay.car.shape, ++number);
    }
}

} // namespace

std::size_t KerbStudy::chosenBays() const {
    return static_cast<std::size_t>(
        sumOf(findings.steps, [](const KerbStep& it) { return static_cast<double>(it.stalls.size()); }));
}

QString KerbStudy::streetOf(const KerbSide& side, const Bays& stalls) const {
    if (!side.name.empty()) {
        return textOf(side.name);
    }
    const Vec2 place = frame.origin() + centroid(layout.stalls[stalls[stalls.size() / 2]].car.shape);
    const QString where = i18n("%1 E, %2 N", QString::number(place.x, 'f', 0), QString::number(place.y, 'f', 0));
    if (!side.meets.empty()) {
        return i18n("Unnamed street off %1, at %2", side.meets.front(), where);
    }
    return side.street ? i18n("Unnamed street at %1", where) : i18n("Parking at %1", where);
}

QString blockInWords(const KerbSide& side) {
    if (side.meets.size() == 2) {
        return i18n("between %1 and %2", side.meets[0], side.meets[1]);
    }
    return side.meets.empty() || side.name.empty() ? QString() : i18n("off %1", side.meets.front());
}

void writeKerbs(GeoPackage& package, const KerbStudy& study, std::span<const Stall> emptyBays, const QString& words) {
    const KerbFindings& findings = study.findings;
    writeStretches(package, study);
    LayerWriter changes({package}, kChanges);
    // An empty proposal would be a layout too, and would read as advice to remove every bay.
    if (findings.proposal) {
        for (const KerbChange& change : changesOf(findings)) {
            changes.add(outlineOf(change.stalls, study.layout),
                        {change, study.streetOf(change.side, change.stalls), blockInWords(change.side)});
        }
        writeProposal(package, *findings.proposal, emptyBays);
    }
    writeFrontier(package, study);
    writeAccessChances({package}, study.scene, findings.proposal ? findings.reachAfterSteps : findings.reachAsParked,
                       findings.proposal ? findings.reachAsParked : ReachTally(), false);
    LayerWriter({package}, kKerbSummary).add({findings, study.settings.goal, study.chosenBays(), words});
}

} // namespace clearway
