#pragma once

#include "core/study/conclusions.h"
#include "core/study/place_maps.h"
#include "plugin/write/layer_writer.h"

#include <QStringList>

/// The tables and maps of a comparison.
namespace clearway {

/// The name of a layout's layer ends in its number, from 1, as `delay_2`.
Destination forLayout(GeoPackage& package, std::size_t design);

/// `sentences` has the verdict on each layout.
void writeVerdictTables(GeoPackage& package, const StudyPlan& plan, const StudyRecord& record,
                        const Conclusions& conclusions, const QStringList& sentences);

void writePlaceMap(GeoPackage& package, const StudyPlan& plan, const PlaceMap& map);

void writeHullChange(const Destination& to, const std::string& layout, const HullChange& change);

} // namespace clearway
