#pragma once

#include "core/study/neck_tally.h"
#include "plugin/schema/names.h"
#include "plugin/schema/output_layer.h"

/// The map of the queues, of one run or of one layout in all replicates.
namespace clearway {

struct NeckRow : NeckTally {
    std::size_t index;
    std::size_t allReplicates;
};

inline const OutputLayer<NeckRow> kNecks(
    "necks", GeometryType::Point,
    "The head of each queue. In a comparison it is of all replicates, and a figure is the mean of those with a queue "
    "there.",
    {{"rank", CELL(it.index + 1), "From 1, the most time in the queue first."},
     {"street", CELL(unlessEmpty(it.neck.street)), "The nearest street that has a name, within 25 m."},
     {"cause", CELL(nameIn(kNeckCauseNames, it.neck.cause)),
      "What bounds the gap, most often: car (on either side), else rubble, else wall (any other barrier). With no gap "
      "under 6 m it is rubble (underfoot) or crowd."},
     {"gap_m", CELL(onlyIf(it.neck.gap_m.has_value(), toCentimetre(it.neck.gap_m.value_or(0)))),
      "The width of that gap."},
     {"people", CELL(std::lround(it.neck.people)), "How many people queued."},
     {"at_once", CELL(std::lround(it.neck.mostAtOnce)), "The most who did so at one time."},
     {"length_m", CELL(std::round(it.neck.length_m)), "From the head to the queue's far end, in a straight line."},
     {"density", CELL(std::round(10 * it.neck.density) / 10), "The greatest, in a square of 3 m.", "1/m²"},
     {"lasted_s", CELL(std::round(it.neck.lasted_s)), "From the first who queued to the last."},
     {"queued_s", CELL(std::round(it.neck.queued_s)),
      "The time that all spent in the queue, together. In a comparison it is the mean of all replicates."},
     {"quakes", CELL(it.replicates), "In how many earthquakes people queued here."},
     {"quakes_pct", CELL(100.0 * it.replicates / static_cast<double>(it.allReplicates)),
      "Their share of all earthquakes."},
     {"by_cars", CELL(it.byCars), "In how many of them a parked car bounded the gap."}});

} // namespace clearway
