#include "core/collapse/damage.h"

#include "core/collapse/inventory_class.h"
#include "core/collapse/piece.h"

namespace clearway {
namespace {

/// Our own rule. A jolt counts as the shaking that has this peak velocity, at about 1 m/s for each g.
constexpr double kShakingPerUnitJolt_g = 1;
/// Most buildings at the median of complete damage still stand, so a collapse takes twice that.
constexpr double kCollapseOverComplete = 2;
/// A tonne at a run. Less is a scratch.
constexpr double kLeastListedImpulse_kns = 5;

InventoryClass classOf(const Building& building, const CollapseSettings& settings) {
    return building.structure.empty()
               ? InventoryClass{&assumedFragility(building.height_m, settings.construction), true}
               : inventoryClassOf(building.structure, building.height_m, settings.construction);
}

Damage drawDamage(const Fragility& fragility, double pga_g, double beta, Random random) {
    const double draw = random.uniform();
    if (draw < fragility.chanceOfCollapse(pga_g, beta)) {
        return Damage::Collapse;
    }
    return draw < fragility.chanceOfDebris(pga_g, beta) ? Damage::Facade : Damage::None;
}

Damage damageFromJolt(const Fragility& fragility, double jolt_ms) {
    const double shaking_g = jolt_ms * kShakingPerUnitJolt_g;
    if (shaking_g >= kCollapseOverComplete * fragility.complete_g) {
        return Damage::Collapse;
    }
    return shaking_g >= fragility.extensive_g ? Damage::Facade : Damage::None;
}

double massOf_t(const Building& building) {
    return area(building.footprint) * std::max(building.height_m, kLeastHeight_m) * kRubbleShare * kRubbleDensity_tm3;
}

} // namespace

ExpectedDamage expectedDamage(std::span<const Building> buildings, const CollapseSettings& settings) {
    const double each_pct = 100 / static_cast<double>(buildings.size());
    ExpectedDamage expected;
    for (const Building& building : buildings) {
        if (building.damage) {
            expected.damaged_pct += building.damage != Damage::None ? each_pct : 0;
            expected.collapsed_pct += building.damage == Damage::Collapse ? each_pct : 0;
        } else {
            expected.damaged_pct +=
                each_pct * classOf(building, settings).fragility->chanceOfDebris(building.pga_g, settings.beta);
            expected.collapsed_pct +=
                each_pct * classOf(building, settings).fragility->chanceOfCollapse(building.pga_g, settings.beta);
        }
    }
    return expected;
}

std::vector<BuildingDamage> assessDamage(std::span<const Building> buildings, const CollapseSettings& settings,
                                         RandomKey key) {
    std::vector<BuildingDamage> states;
    for (const Building& building : buildings) {
        const auto [known, assumed] = classOf(building, settings);
        const Fragility& fragility = *known;
        const Random random(key, "damage", drawKey(buildings, BuildingId(states.size())));
        const Damage drawn = drawDamage(fragility, building.pga_g, settings.beta, random);
        states.push_back({.damage = building.damage.value_or(drawn),
                          .source = building.damage ? DamageSource::Stated : DamageSource::Drawn,
                          .structure = fragility.name,
                          .classAssumed = assumed,
                          .mergedBlock = std::ranges::any_of(
                              building.footprint, [](const Polygon& part) { return area(part) > kMergedBlockArea_m2; }),
                          .tower = building.height_m > kTowerHeight_m});
    }
    return states;
}

bool PoundingModel::mayHarm(const BuildingDamage& from, BuildingId struck) const {
    return rule_ == Pounding::All ||
           (rule_ == Pounding::Auto && from.source != DamageSource::Drawn && !buildings_[struck].damage);
}

bool PoundingModel::mayHarmAny() const {
    const auto isStatedDown = [](const Building& it) { return it.damage.value_or(Damage::None) != Damage::None; };
    return rule_ == Pounding::All || (rule_ == Pounding::Auto && std::ranges::any_of(buildings_, isStatedDown) &&
                                      std::ranges::any_of(buildings_, [](const Building& it) { return !it.damage; }));
}

std::vector<BuildingId> PoundingModel::apply(std::vector<Strike> strikes, Ruins& ruins) const {
    std::erase_if(strikes, [](const Strike& strike) { return strike.impulse_kns < kLeastListedImpulse_kns; });
    std::ranges::stable_sort(strikes, std::greater{}, &Strike::impulse_kns);
    for (Strike& strike : strikes) {
        strike.jolt_ms = strike.impulse_kns / massOf_t(buildings_[strike.struck]);
        if (mayHarm(ruins.buildings[strike.from.index()], strike.struck)) {
            strike.caused =
                damageFromJolt(fragilityOf(ruins.buildings[strike.struck.index()].structure), strike.jolt_ms);
        }
    }

    // The hardest strike on a building comes first, so no later one raises its damage again.
    std::vector<BuildingId> harmed;
    for (Strike& strike : strikes) {
        BuildingDamage& state = ruins.buildings[strike.struck.index()];
        if (strike.caused > state.damage) {
            state.damage = strike.caused;
            state.source = DamageSource::Pounding;
            harmed.push_back(strike.struck);
        } else {
            strike.caused = Damage::None;
        }
        ruins.strikes.push_back(strike);
    }
    std::ranges::sort(harmed);
    return harmed;
}

} // namespace clearway
