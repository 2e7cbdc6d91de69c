#include "core/city/design.h"

#include "core/geometry/overlay.h"

namespace clearway {

const Retrofit* retrofitOf(const Building& building, const Works& works) {
    if (building.footprint.empty() || works.retrofits.empty()) {
        return nullptr;
    }
    // The centroid of a house round a courtyard lies outside it, and a polygon copied from its footprint must count.
    Vec2 middle = centroid(building.footprint);
    middle = contains(building.footprint, middle) ? middle : interiorPoint(building.footprint);
    const auto found = std::find_if(works.retrofits.rbegin(), works.retrofits.rend(),
                                    [middle](const Retrofit& retrofit) { return contains(retrofit.shape, middle); });
    return found == works.retrofits.rend() ? nullptr : &*found;
}

Scene sceneWith(Scene scene, const Works& works) {
    if (!works.pavements.empty()) {
        scene.carriageway = difference(scene.carriageway, united(works.pavements));
    }
    scene.sites.insert(scene.sites.end(), works.sites.begin(), works.sites.end());
    for (Building& building : scene.buildings) {
        if (const Retrofit* retrofit = retrofitOf(building, works)) {
            const bool isClassed = !retrofit->structure.empty();
            building.structure = isClassed ? retrofit->structure : building.structure;
            building.damage = isClassed ? std::nullopt : std::optional(Damage::None);
        }
    }
    return scene;
}

} // namespace clearway
