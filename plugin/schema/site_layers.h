#pragma once

#include "core/prepare/osm/osm_city.h"
#include "core/prepare/parking/parking.h"
#include "plugin/schema/names.h"
#include "plugin/schema/output_layer.h"

#include <array>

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

template <typename Fields>
Fields concatenated(Fields first, const Fields& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

template <typename Feature>
typename OutputLayer<Feature>::Fields osmLabel() {
    return {{"name", CELL(unlessEmpty(it.label.name)), "Its name."},
            {"kind", CELL(unlessEmpty(it.label.kind)), "What OpenStreetMap calls it."},
            {"osm_id", CELL(unlessEmpty(it.label.id)), "Its node, way or relation, as n12, w34 or r56."}};
}

inline const OutputLayer<OsmBuilding>::Fields kOsmHeight{
    {"height_m", CELL(toCentimetre(it.height.height_m)), "The height."},
    {"height_src", CELL(unlessEmpty(nameOf(it.height.source))), kAboutHeightSource}};
inline const OutputLayer<OsmBuilding> kOsmBuildings(
    "buildings", GeometryType::MultiPolygon, "Footprints, with their passages cut out.", kOsmHeight,
    concatenated(osmLabel<OsmBuilding>(), {{"use", CELL(unlessEmpty(it.use ? nameIn(kUseNames, *it.use) : "")),
                                            "home, office, shop, school or other. Empty where the tags do not say."}}));
inline const OutputLayer<OsmBuilding> kOsmRoofs("roofs", GeometryType::MultiPolygon,
                                                "Canopies and raised buildings, under which people walk.", kOsmHeight,
                                                osmLabel<OsmBuilding>());

inline std::optional<std::string> positionOf(const Kerb& kerb) {
    return unlessEmpty(hasCars(kerb.parking) ? nameOf(kerb.position) : "");
}

inline const char* nameOf(WidthSource source) {
    constexpr std::array kNames{"estimated", "mapped", "kerbs", "surface"};
    return kNames.at(static_cast<std::size_t>(source));
}

/// Of a record that has an `address`.
template <typename Record>
typename OutputLayer<Record>::Fields addressFields() {
    return {{"street", CELL(unlessEmpty(it.address.street)), "The name of the street that it is in or beside."},
            {"side", CELL(unlessEmpty(it.address.side ? nameOf(*it.address.side) : "")),
             "left or right, seen along that street's line."},
            {"block_id", CELL(it.address.blockId), "The part of that street from one junction to the next."}};
}

inline const OutputLayer<OsmStreet> kOsmStreets(
    "streets", GeometryType::Line, "Centre lines, with what is known of their parking.",
    {{"width_m", CELL(toCentimetre(it.street.width_m)), "From kerb to kerb."},
     {"width_src", CELL(nameOf(it.widthSource)),
      "Where the width comes from: mapped (a tag), kerbs, surface or estimated."},
     {"park_left", CELL(unlessEmpty(nameOf(it.street.left.parking))),
      "At the left kerb, seen along the line: parallel, angled, perpendicular, no, or empty for unknown."},
     {"park_right", CELL(unlessEmpty(nameOf(it.street.right.parking))), "The same at the right kerb."},
     {"pos_left", CELL(positionOf(it.street.left)), "Where the cars stand across the left kerb."},
     {"pos_right", CELL(positionOf(it.street.right)), "The same at the right kerb."},
     {"occupancy", CELL(it.street.occupancy), "For you to fill: the share of this street's bays that are taken."},
     {"gap_every", CELL(it.street.gapEvery), "For you to fill: a way through after so many bays."}},
    concatenated(osmLabel<OsmStreet>(),
                 {{"block_id", CELL(it.street.blockId),
                   "Shared by the stretches from one junction to the next, which all run the same way."},
                  {"one_row", CELL(it.street.hasOneRow), "1 where parking is staggered, or on either side only."},
                  {"cap_left", CELL(it.street.left.capacity), "The most cars at the left kerb, where that is stated."},
                  {"cap_right", CELL(it.street.right.capacity), "The same at the right kerb."}}));

inline const OutputLayer<OsmBay>
    kOsmBays("bays", GeometryType::MultiPolygon, "Mapped spaces, strips of them, and car parks.",
             {{"park", CELL(unlessEmpty(nameOf(it.parking))), "parallel, angled, perpendicular, or empty for unknown."},
              {"occupancy", [](const OsmBay&) { return std::optional<double>(); },
               "For you to fill: the share of it that is taken."}},
             concatenated(concatenated(osmLabel<OsmBay>(), addressFields<OsmBay>()),
                          {{"capacity", CELL(it.capacity), "The most cars in it, where that is stated."}}));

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

struct CarRow : ParkingSpace {
    double chance = 1;
};

inline const OutputLayer<CarRow>
    kCars("cars", GeometryType::Polygon, "The parked cars.",
          {{"bay_id", CELL(it.id), "Layouts that share a bay's id agree on whether its car is there."},
           {"street_id", CELL(it.streetId), "The feature of STREETS at whose kerb it stands."},
           {"height_m", CELL(toCentimetre(it.car.height_m)), "The height."},
           {"p_parked", CELL(it.chance), "The chance that the car is there."}},
          addressFields<CarRow>());

inline const OutputLayer<ParkingSpace>
    kLayoutBays("bays", GeometryType::Polygon, "Every bay, taken or empty. Only a GeoPackage has this layer.",
                {{"bay_id", CELL(it.id), "As its car has it."},
                 {"street_id", CELL(it.streetId), "The feature of STREETS at whose kerb it lies."},
                 {"occupancy", CELL(it.occupancy), "The chance with which it was given a car."}},
                addressFields<ParkingSpace>());

} // namespace clearway
