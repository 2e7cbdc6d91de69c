#include "core/analysis/path_metrics.h"

#include "plugin/processing/algorithm.h"
#include "plugin/schema/tool_layers.h"
#include "plugin/write/layer_writer.h"
#include "plugin/write/own_fields.h"

namespace clearway {
namespace {

constexpr Bounds kScale_m{0.001, 1e6, "m"};
/// Within this, one UTM zone keeps lengths true to half a per cent.
constexpr double kWidestExtent_m = 600'000;

PathRow lineRow(int id, std::span<const Polyline> parts, const Fractality& fractality) {
    const FractalDimension unknown{{NAN, NAN}, {NAN, NAN}, {NAN, NAN}};
    PathRow row{.id = id, .fractal = fractality.whole.value_or(unknown), .turning = turningOf(parts)};
    for (const Polyline& part : parts) {
        row.length_m += length(part);
        row.steps += part.size() - 1;
    }
    return row;
}

class PathMetrics final : public Algorithm {
public:
    PathMetrics()
        : Algorithm({.name = "pathmetrics",
                     .title = i18n("Path metrics"),
                     .help = i18n("Measures how winding any lines are, as the trajectories of a run or GPS tracks: "
                                  "their fractal dimension, and how they turn.\n\nThe turning measures are of each "
                                  "line's own vertices, so compare them only between lines that were recorded at one "
                                  "rate. A GeoPackage also gets the table by_scale, of fractal dimension by scale.")}) {
    }

private:
    void declare(Parameters& rows) override {
        rows.vector("INPUT", i18n("Lines"), {Qgis::ProcessingSourceType::VectorLine});
        rows.number("MIN_SCALE", i18n("Shortest dividers"), scales_.least_m, kScale_m,
                    i18n("For GPS tracks, set it above the receiver's error."));
        rows.number("MAX_SCALE", i18n("Longest dividers"), scales_.most_m, kScale_m,
                    i18n("A short line is measured only up to half its reach. The field to_m says how far."));
        rows.assumedCrs();
        rows.layerOutput(i18n("Lines with metrics"), Qgis::ProcessingSourceType::VectorLine);
    }

    void take(const Arguments& arguments) override {
        if (scales_.most_m <= scales_.least_m) {
            refuse(i18n("MAX_SCALE (%1) must be greater than MIN_SCALE (%2).", scales_.most_m, scales_.least_m));
        }
        input_ = arguments.vector("INPUT");
    }

    QVariantMap work(const Job& job) override {
        const MapFrame frame = input_->frame(job.progress.part(0, 0.1, "Reading the lines"));
        job.output.write(frame, job.progress, [&](GeoPackage& package) { measure(frame, job, package); });
        return {};
    }

    /// One line at a time, so that a layer of any size fits in memory.
    void measure(const MapFrame& frame, const Job& job, GeoPackage& package) const {
        const Progress measuring = job.progress.part(0.1, 1, "Measuring the lines");
        const OwnFields fields(input_->fields(), kPaths.columns());
        Table lines = package.addLayer("paths", GeometryType::MultiLine, fields.all(), styleNamed("paths"));
        std::optional<LayerWriter<PathRow>> byScale;
        if (job.output.path().endsWith(".gpkg", Qt::CaseInsensitive)) {
            byScale.emplace(Destination{package}, kByScale);
        }
        int count = 0;
        int tooShort = 0;
        Box extent;
        input_->forEach(frame, job.log, measuring, [&](const Feature& feature) {
            if (feature.lines.empty()) {
                job.log.error(i18n("It is not a line. Choose a layer of lines, or use Points to path."),
                              feature.subject);
            }
            const std::vector<Polyline> parts = joinedParts(feature.lines);
            const Fractality fractality = fractalityOf(parts, scales_, measuring);
            ++count;
            tooShort += fractality.whole ? 0 : 1;
            extent.add(feature.box());
            lines.add(feature.lines, fields.row(feature, kPaths.rowOf(lineRow(count, parts, fractality))));
            if (byScale) {
                for (const FractalDimension& found : fractality.byScale) {
                    byScale->add({.id = count, .fractal = found});
                }
            }
        });
        explain(count, tooShort, extent, job.log);
    }

    void explain(int count, int tooShort, const Box& extent, Log& log) const {
        if (count == 0) {
            log.warn(i18n("%1 has no lines. See its filter and its selection.", input_->label()));
        }
        if (tooShort > 0) {
            log.warn(i18n("%1 of %2 lines are too short for a fractal dimension. Lower MIN_SCALE to measure them.",
                          tooShort, count));
        }
        if (count > 0 && length(extent.size()) > kWidestExtent_m) {
            log.warn(i18n("The lines spread over more than %1 km, so one projection distorts their lengths. Measure "
                          "each region by itself.",
                          kWidestExtent_m / 1000));
        }
    }

    std::optional<VectorInput> input_;
    Scales scales_;
};

const Offer<PathMetrics> kOffer;

} // namespace
} // namespace clearway
