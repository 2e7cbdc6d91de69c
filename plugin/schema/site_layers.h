#pragma once

#include "core/prepare/osm/osm_city.h"
#include "core/prepare/parking/parking.h"
#include "plugin/schema/output_layer.h"

/// The layers of the algorithms that prepare a site and its parking.
namespace clearway {

inline constexpr const char* kAboutHeightSource =
    "Where the height comes from: lidar, raster, field, levels or assumed.";

struct HeightRow : ChosenHeight {
    bool isSurveyed;
};

inline const OutputLayer<HeightRow> kHeights(
    "buildings", GeometryType::MultiPolygon, "The footprints, with their own fields and these.",
    {{"height_m", CELL(toCentimetre(it.height_m)), "The height."},
     {"height_src", CELL(std::string(nameOf(it.source))), kAboutHeightSource},
     {"cover_pct", CELL(onlyIf(it.isSurveyed, std::round(100 * it.cover))),
      "The share of the footprint that the survey reached."},
     {"ground_src", CELL(onlyIf(it.source <= HeightSource::Raster, it.isGroundEstimated ? "estimated" : "surveyed")),
      "Whether the ground around was surveyed or estimated."}});

template <typename Feature>
typename OutputLayer<Feature>::Fields osmLabel() {
    return {{"name", CELL(unlessEmpty(it.label.name)), "Its name."},
            {"kind", CELL(unlessEmpty(it.label.kind)), "What OpenStreetMap calls it."},
            {"osm_id", CELL(unlessEmpty(it.label.id)), "Its node, way or relation, as n12, w34 or r56."}};
}

inline const OutputLayer<OsmBuilding>::Fields kOsmHeight{
    {"height_m", CELL(toCentimetre(it.height.height_m)), "The height."},
    {"height_src", CELL(unlessEmpty(nameOf(it.height.source))), kAboutHeightSource}};
inline const OutputLayer<OsmBuilding> kOsmBuildings("buildings", GeometryType::MultiPolygon,
                                                    "Footprints, with their passages cut out.", kOsmHeight,
                                                    osmLabel<OsmBuilding>());
inline const OutputLayer<OsmBuilding> kOsmRoofs("roofs", GeometryType::MultiPolygon,
                                                "Canopies and raised buildings, under which people walk.", kOsmHeight,
                                                osmLabel<OsmBuilding>());

inline std::optional<std::string> positionOf(const Kerb& kerb) {
    return unlessEmpty(hasCars(kerb.parking) ? nameOf(kerb.position) : "");
}

inline const OutputLayer<OsmStreet> kOsmStreets(
    "streets", GeometryType::Line, "Centre lines, with what is known of their parking.",
    {{"width_m", CELL(toCentimetre(it.street.width_m)), "From kerb to kerb."},
     {"width_src", CELL(it.isWidthMapped ? "mapped" : "estimated"), "Whether the width is mapped or estimated."},
     {"park_left", CELL(unlessEmpty(nameOf(it.street.left.parking))),
      "At the left kerb, seen along the line: parallel, angled, perpendicular, no, or empty for unknown."},
     {"park_right", CELL(unlessEmpty(nameOf(it.street.right.parking))), "The same at the right kerb."},
     {"pos_left", CELL(positionOf(it.street.left)), "Where the cars stand across the left kerb."},
     {"pos_right", CELL(positionOf(it.street.right)), "The same at the right kerb."},
     {"occupancy", CELL(it.street.occupancy), "For you to fill: the share of this street's bays that are taken."},
     {"gap_every", CELL(it.street.gapEvery), "For you to fill: a way through after so many bays."}},
    osmLabel<OsmStreet>());

inline const OutputLayer<OsmBay>
    kOsmBays("bays", GeometryType::MultiPolygon, "Mapped spaces, strips of them, and car parks.",
             {{"park", CELL(unlessEmpty(nameOf(it.parking))), "parallel, angled, perpendicular, or empty for unknown."},
              {"occupancy", [](const OsmBay&) { return std::optional<double>(); },
               "For you to fill: the share of it that is taken."}},
             osmLabel<OsmBay>());

inline const OutputLayer<OsmObstacle>
    kOsmObstacles("obstacles", GeometryType::MultiPolygon, "Water, walls and fences, open at gates and bridges.",
                  {{"height_m", CELL(it.height_m), "Empty for what can be seen across or through."}},
                  osmLabel<OsmObstacle>());

inline const OutputLayer<OsmOpenSpace> kOsmOpenSpaces("open_spaces", GeometryType::MultiPolygon,
                                                      "Parks, squares and assembly points that may serve as sites.",
                                                      {{"area_m2", CELL(std::round(area(it.shape))), "The area."}},
                                                      osmLabel<OsmOpenSpace>());

inline const OutputLayer<std::string> kOsmArea("area", GeometryType::MultiPolygon, "The study area.",
                                               {{"credit", CELL(it), "The credit that maps of this data must carry."}});

struct CarRow {
    const ParkingSpace& space;
    double chance;
};

inline const OutputLayer<CarRow>
    kCars("cars", GeometryType::Polygon, "The parked cars.",
          {{"bay_id", CELL(it.space.id), "Layouts that share a bay's id agree on whether its car is there."},
           {"street_id", CELL(it.space.streetId), "The feature of STREETS at whose kerb it stands."},
           {"height_m", CELL(toCentimetre(it.space.car.height_m)), "The height."},
           {"p_parked", CELL(it.chance), "The chance that the car is there."}});

} // namespace clearway
