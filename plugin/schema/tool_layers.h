#pragma once

#include "core/analysis/path_metrics.h"
#include "core/collapse/risk.h"
#include "plugin/base/log.h"
#include "plugin/schema/run_layers.h"

/// The layers of `check`, `collapse`, `hulls` and `pathmetrics`.
namespace clearway {

inline const OutputLayer<Finding>
    kProblems("problems", GeometryType::Point, "Each problem, the gravest first. One with a whole layer has no point.",
              {{"severity", CELL(nameOf(it.severity)), "error, warning, repair or assumption."},
               {"layer", CELL(it.subject.layer.toStdString()), "The input that it concerns."},
               {"src_fid", CELL(it.subject.fid), kAboutSource},
               {"message", CELL(it.text.toStdString()), "What is wrong, and what to do."}});

inline const OutputLayer<ChanceBand>
    kDebrisChance("debris_chance", GeometryType::MultiPolygon, "Open ground, by its chance of lying under debris.",
                  {{"low_pct", CELL(std::lround(it.low_pct)), "The chance is at least this."},
                   {"high_pct", CELL(std::lround(it.high_pct)), "The chance is at most this."}});

template <typename Risk>
struct RiskRow {
    std::size_t index;
    std::optional<qint64> source;
    const Risk& risk;
};

inline const OutputLayer<RiskRow<BuildingRisk>>
    kDamageChance("damage_chance", GeometryType::MultiPolygon, "Each building, and how often it was damaged.",
                  {{"bldg_id", CELL(it.index + 1), kAboutBuildingId},
                   {"src_fid", CELL(it.source), kAboutSource},
                   {"fall_pct", CELL(it.risk.collapse_pct), "The share of earthquakes in which it collapsed."},
                   {"facade_pct", CELL(it.risk.facade_pct), "The share in which only its facade fell."}});

inline constexpr double kAtRisk_pct = 10;

inline const char* stateOf(const WidthLeft& width) {
    const char* afterwards = width.isMostlyShut() ? "shut" : width.shut_pct >= kAtRisk_pct ? "at_risk" : "open";
    return width.wasShut ? "narrow" : afterwards;
}

inline const OutputLayer<RiskRow<WidthLeft>>::Fields kWidthFields{
    {"street_id", CELL(it.index + 1), "The street's number, from 1."},
    {"src_fid", CELL(it.source), kAboutSource},
    {"before_m", CELL(toCentimetre(it.risk.before_m)), "The clear width before any earthquake."},
    {"clear_m", CELL(toCentimetre(it.risk.median_m)), "The median clear width that is left."},
    {"low_m", CELL(toCentimetre(it.risk.low_m)), "One earthquake in ten leaves no more."},
    {"shut_pct", CELL(it.risk.shut_pct), "The share of earthquakes that leave less than NEEDED_WIDTH."},
    {"state", CELL(stateOf(it.risk)),
     "open, at_risk (shut in a tenth or more), shut (in half or more) or narrow (even before)."}};
inline const OutputLayer<RiskRow<WidthLeft>> kStreetWidths("streets", GeometryType::MultiLine,
                                                           "Each street, at its tightest.", kWidthFields);
inline const OutputLayer<RiskRow<WidthLeft>> kStretchWidths("stretches", GeometryType::Line,
                                                            "Each straight stretch of a street.", kWidthFields);

inline const OutputLayer<Hull> kHullsOfPoints("hulls", GeometryType::MultiPolygon, "The alpha shapes.", kHullFields);

/// What a line is too short for is not a number, and is written as empty.
struct PathRow {
    int id;
    double length_m;
    std::size_t steps;
    FractalDimension fractal;
    Turning turning;

    static TestedEstimate known(const std::optional<TestedEstimate>& tested) {
        return tested.value_or(TestedEstimate{{NAN, NAN}, NAN});
    }
};

inline constexpr const char* kAboutError = "Its standard error.";
inline constexpr const char* kAboutChance = "The chance of a figure so extreme, were there no pattern.";

inline const OutputLayer<PathRow>
    kPaths("paths", GeometryType::MultiLine, "The lines, with their own fields and these.",
           {{"line_id", CELL(it.id), "The line's number, from 1."},
            {"length_m", CELL(it.length_m), "Its length."},
            {"steps", CELL(it.steps), "How many straight pieces it has."},
            {"from_m", CELL(it.fractal.scales.least_m), "The shortest dividers that were used."},
            {"to_m", CELL(it.fractal.scales.most_m), "The longest dividers that were used."},
            {"fd", CELL(it.fractal.plain.value), "The fractal dimension, walked from the start in whole steps."},
            {"fd_se", CELL(it.fractal.plain.standardError), kAboutError},
            {"mfd", CELL(it.fractal.mean.value), "The same from both ends, with the last part-step counted."},
            {"mfd_se", CELL(it.fractal.mean.standardError), kAboutError},
            {"mean_cos", CELL(it.turning.meanCosine), "The mean cosine of the turning angles. 1 is straight on."},
            {"cos_sd", CELL(it.turning.cosineDeviation), "The cosines' standard deviation."},
            {"cos_se", CELL(it.turning.meanCosineError), "The standard error of their mean."},
            {"p_same", CELL(it.known(it.turning.sameSide).estimate.value),
             "The share of turns to the same side as the one before."},
            {"same_se", CELL(it.known(it.turning.sameSide).estimate.standardError), kAboutError},
            {"same_p", CELL(it.known(it.turning.sameSide).pValue), kAboutChance},
            {"cos_corr", CELL(it.known(it.turning.cosineCorrelation).estimate.value),
             "The correlation of each cosine with the next."},
            {"corr_se", CELL(it.known(it.turning.cosineCorrelation).estimate.standardError), kAboutError},
            {"corr_p", CELL(it.known(it.turning.cosineCorrelation).pValue), kAboutChance}});

inline const OutputLayer<PathRow> kByScale(
    "by_scale", GeometryType::None, "Each line's fractal dimension at each scale. Only in a GeoPackage.",
    {{"line_id", CELL(it.id), "The line's number, from 1."},
     {"scale_m", CELL(std::sqrt(it.fractal.scales.least_m * it.fractal.scales.most_m)), "The middle of the scale."},
     {"from_m", CELL(it.fractal.scales.least_m), "The shortest dividers that were used."},
     {"to_m", CELL(it.fractal.scales.most_m), "The longest dividers that were used."},
     {"mfd", CELL(it.fractal.mean.value), "The fractal dimension, walked from both ends."},
     {"mfd_se", CELL(it.fractal.mean.standardError), kAboutError}});

} // namespace clearway
