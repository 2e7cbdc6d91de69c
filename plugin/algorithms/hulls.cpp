#include "core/analysis/alpha_shape.h"
#include "core/analysis/hull.h"
#include "core/geometry/overlay.h"
#include "plugin/processing/algorithm.h"
#include "plugin/schema/tool_layers.h"
#include "plugin/write/layer_writer.h"

namespace clearway {
namespace {

class Hulls final : public Algorithm {
public:
    Hulls()
        : Algorithm({.name = "hulls",
                     .title = i18n("Hulls of points"),
                     .help = i18n("Draws the exact alpha shapes of any points: the Delaunay triangles whose "
                                  "circumradius is at most alpha, joined.\n\nUse it on the samples of a run to ask "
                                  "another question without running again. The filter threat = 1 maps where people "
                                  "saw a collision coming.")}) {}

private:
    void declare(Parameters& rows) override {
        using enum Qgis::ProcessingSourceType;
        rows.vector("INPUT", i18n("Points"), {VectorPoint});
        rows.add(new QgsProcessingParameterExpression("FILTER", i18n("Only the points where"), {}, "INPUT", true),
                 i18n("An expression, as clear = 1 AND t_s < 120."));
        rows.alphas(alphas_m_);
        rows.vector("BARRIERS", i18n("Barriers"), {VectorPolygon}, i18n("Polygons that are cut out of the hulls."))
            .optional();
        rows.assumedCrs();
        rows.layerOutput(i18n("Hulls"), VectorPolygon);
    }

    void take(const Arguments& arguments) override {
        input_ = arguments.vector("INPUT");
        input_->addFilter(arguments.text("FILTER"));
        barriers_ = arguments.optionalVector("BARRIERS");
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.5, "Reading the points");
        const MapFrame frame = input_->frame(reading.part(0, 0.3));
        const std::vector<Vec2> points = readPoints(frame, job.log, reading.part(0.3, 0.9));
        const Shape barriers = readBarriers(frame, job.log, reading.part(0.9, 1));
        const std::vector<Hull> hulls =
            hullsOfPoints(points, alphas_m_, barriers, job.progress.part(0.5, 0.9, "Drawing the hulls"));
        explainEmpty(hulls, points, job.log);
        job.output.write(frame, job.progress, [&](GeoPackage& package) {
            LayerWriter({package}, kHullsOfPoints, styleByAlpha("hulls", alphas_m_, i18n("Alpha %1 m")))
                .addAll(hulls, [](const Hull& hull) { return Shape{hull.polygon}; });
        });
        return {};
    }

    std::vector<Vec2> readPoints(const MapFrame& frame, Log& log, const Progress& progress) const {
        std::vector<Vec2> points;
        input_->forEach(frame, log, progress, [&](Feature&& feature) {
            if (feature.points.empty()) {
                log.error(i18n("It is not a point. Choose a layer of points, or extract the vertices."),
                          feature.subject);
            }
            points.insert(points.end(), feature.points.begin(), feature.points.end());
            if (points.size() > kMostTriangulatedPoints) {
                refuse(i18n("%1 has more points than the limit of %2. Narrow them with FILTER.", input_->label(),
                            kMostTriangulatedPoints));
            }
        });
        return points;
    }

    Shape readBarriers(const MapFrame& frame, Log& log, const Progress& progress) const {
        std::vector<Shape> shapes;
        if (barriers_) {
            barriers_->forEach(frame, log, progress, [&](Feature&& feature) {
                if (feature.shape.empty()) {
                    log.error(i18n("It is not a polygon. Buffer it, or choose another layer."), feature.subject);
                }
                shapes.push_back(std::move(feature.shape));
            });
        }
        return united(shapes);
    }

    void explainEmpty(const std::vector<Hull>& hulls, const std::vector<Vec2>& points, Log& log) const {
        if (hulls.empty() && (points.size() < 3 || convexHull(points).empty())) {
            log.warn(points.size() < 3
                         ? i18n("There is no hull: it takes three points, and there are %1.", points.size())
                         : i18n("There is no hull, because the points lie in a row."));
            return;
        }
        for (const double alpha_m : alphas_m_) {
            if (std::ranges::find(hulls, alpha_m, &Hull::alpha_m) == hulls.end()) {
                log.warn(i18n("There is no hull at alpha %1 m: the points lie too far apart for it, or in barriers.",
                              alpha_m));
            }
        }
    }

    std::optional<VectorInput> input_;
    std::optional<VectorInput> barriers_;
    std::vector<double> alphas_m_ = AnalysisSettings().alphas_m;
};

const Offer<Hulls> kOffer;

} // namespace
} // namespace clearway
