#pragma once

#include "plugin/schema/output_layer.h"

/// The layers that a report draws its plans from.
namespace clearway {

struct DistrictRow {
    const char* kind;
    std::string name;
};

inline const OutputLayer<DistrictRow>
    kDistrict("district", GeometryType::MultiPolygon, "What all designs share, before the earthquake.",
              {{"kind", CELL(it.kind), "area, carriageway, obstacle, building or site."},
               {"name", CELL(unlessEmpty(it.name)), "The assembly site's name."}});

/// One thing that a design places, or takes away from the baseline.
struct PlanPart {
    std::string element;
    Shape shape;
    std::string street;
    std::string side;
    std::optional<double> chance;
};

struct PlanRow {
    std::size_t design;
    const std::string& layout;
    const PlanPart& part;
};

inline const OutputLayer<PlanRow> kPlans(
    "plans", GeometryType::MultiPolygon, "What each design places.",
    {{"number", CELL(it.design + 1), "The design's place in the report, from 1, the baseline."},
     {"layout", CELL(it.layout), "The name of the design."},
     {"element", CELL(it.part.element),
      "bay, new_bay (where the baseline has none), given_up (a bay of the baseline), obstacle, pavement, site or "
      "retrofit (a building that is strengthened)."},
     {"street", CELL(unlessEmpty(it.part.street)), "The name of the street that it is in or beside."},
     {"side", CELL(unlessEmpty(it.part.side)), "The side of that street, by the compass."},
     {"p_parked", CELL(it.part.chance), "The chance that the car is there."}});

struct StreetNameRow {
    std::string name;
    std::optional<int> rank;
};

inline const OutputLayer<StreetNameRow> kStreetNames(
    "street_names", GeometryType::MultiLine, "The named streets.",
    {{"street", CELL(it.name), "Its name."}, {"rank", CELL(it.rank), "Its row in the report's table of streets."}});

inline const OutputLayer<std::string> kSectionLine("section_line", GeometryType::Line, "Where the section is cut.",
                                                   {{"street", CELL(it), "The street that it crosses."}});

} // namespace clearway
