#include "core/geometry/overlay.h"

#include "core/base/loaded_function.h"
#include "core/base/ranges.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace clearway {
namespace {

constexpr int kSegmentsPerQuarter = 4;
constexpr double kMitreLimit = 2;
/// Coarse enough to merge edges that differ by rounding alone, even in map coordinates.
constexpr double kRescueGrid_m = 1e-8;
/// A union may lose a speck or a sliver of this size to rounding.
constexpr double kSpeck_m = 1e-4;

thread_local const Progress* watchedProgress = nullptr;

/// One call's GEOS context. A context kept for each thread would outlive the plugin when that is unloaded.
class Geos {
    struct Destroy {
        GEOSContextHandle_t context;
        void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context, geometry); }
    };

public:
    using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

    Geos() : context_(GEOS_init_r()) {
        GEOSContext_setErrorMessageHandler_r(
            context_, [](const char* message, void* error) { *static_cast<std::string*>(error) = message; }, &error_);
        // From GEOS 3.14. With an older one in QGIS, a cancel waits for the call to end.
        using SetInterrupt = void* (*)(GEOSContextHandle_t, int (*)(void*), void*);
        static const auto kSetInterrupt =
            reinterpret_cast<SetInterrupt>(loadedFunction("GEOSContext_setInterruptCallback_r"));
        if (kSetInterrupt != nullptr) {
            kSetInterrupt(
                context_,
                [](void*) { return static_cast<int>(watchedProgress != nullptr && watchedProgress->isCancelled()); },
                nullptr);
        }
    }
    ~Geos() { GEOS_finish_r(context_); }
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;

    template <typename Function, typename... Arguments>
    auto ask(Function function, Arguments... arguments) {
        return function(context_, arguments...);
    }

    template <typename Function, typename... Arguments>
    Geometry make(Function function, Arguments... arguments) {
        GEOSGeometry* made = ask(function, arguments...);
        if (made == nullptr) {
            if (watchedProgress != nullptr) {
                watchedProgress->throwIfCancelled();
            }
            throw std::runtime_error("A geometry operation failed: " + error_);
        }
        return {made, {context_}};
    }

    template <typename Function, typename... Arguments>
    Shape shapeFrom(Function function, Arguments... arguments) {
        Shape shape;
        collect(make(function, arguments...).get(), shape);
        return shape;
    }

    Geometry line(std::span<const Vec2> points) {
        return points.size() == 1 ? make(GEOSGeom_createPointFromXY_r, points[0].x, points[0].y)
                                  : make(GEOSGeom_createLineString_r, sequence(points));
    }

    Geometry polygons(std::span<const Polygon> shape) {
        std::vector<Geometry> parts;
        for (const Polygon& part : shape) {
            if (part.outer.size() >= 3) {
                parts.push_back(polygon(part));
            }
        }
        std::vector<GEOSGeometry*> handedOver = released(parts);
        return make(GEOSGeom_createCollection_r, GEOS_MULTIPOLYGON, handedOver.data(),
                    static_cast<unsigned>(handedOver.size()));
    }

    Ring pointsOf(const GEOSGeometry* closed) {
        const GEOSCoordSequence* coordinates = ask(GEOSGeom_getCoordSeq_r, closed);
        unsigned count = 0;
        ask(GEOSCoordSeq_getSize_r, coordinates, &count);
        Ring points(count);
        ask(GEOSCoordSeq_copyToBuffer_r, coordinates, reinterpret_cast<double*>(points.data()), 0, 0);
        points = withoutRepeats(std::move(points));
        if (!points.empty()) {
            points.pop_back();
        }
        return points;
    }

private:
    static std::vector<GEOSGeometry*> released(std::vector<Geometry>& owned) {
        return transformed(owned, [](Geometry& geometry) { return geometry.release(); });
    }

    GEOSCoordSequence* sequence(std::span<const Vec2> points) {
        static_assert(sizeof(Vec2) == 2 * sizeof(double));
        return ask(GEOSCoordSeq_copyFromBuffer_r, reinterpret_cast<const double*>(points.data()),
                   static_cast<unsigned>(points.size()), 0, 0);
    }

    Geometry polygon(const Polygon& part) {
        Geometry outer = make(GEOSGeom_createLinearRing_r, sequence(closedLine(part.outer)));
        std::vector<Geometry> holes;
        for (const Ring& hole : part.holes) {
            if (hole.size() >= 3) {
                holes.push_back(make(GEOSGeom_createLinearRing_r, sequence(closedLine(hole))));
            }
        }
        std::vector<GEOSGeometry*> handedOver = released(holes);
        return make(GEOSGeom_createPolygon_r, outer.release(), handedOver.data(),
                    static_cast<unsigned>(handedOver.size()));
    }

    Ring ring(const GEOSGeometry* outline, bool anticlockwise) {
        Ring points = pointsOf(outline);
        char isAnticlockwise = 0;
        ask(GEOSCoordSeq_isCCW_r, ask(GEOSGeom_getCoordSeq_r, outline), &isAnticlockwise);
        if ((isAnticlockwise != 0) != anticlockwise) {
            std::ranges::reverse(points);
        }
        return points;
    }

    void collect(const GEOSGeometry* geometry, Shape& shape) {
        const int type = ask(GEOSGeomTypeId_r, geometry);
        if (type == GEOS_POLYGON && ask(GEOSisEmpty_r, geometry) == 0) {
            Polygon& part = shape.emplace_back(Polygon{.outer = ring(ask(GEOSGetExteriorRing_r, geometry), true)});
            for (int i = 0; i < ask(GEOSGetNumInteriorRings_r, geometry); ++i) {
                part.holes.push_back(ring(ask(GEOSGetInteriorRingN_r, geometry, i), false));
            }
        } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
            for (int i = 0; i < ask(GEOSGetNumGeometries_r, geometry); ++i) {
                collect(ask(GEOSGetGeometryN_r, geometry, i), shape);
            }
        }
    }

    GEOSContextHandle_t context_;
    std::string error_;
};

Shape buffer(Geos& geos, const Geos::Geometry& geometry, double distance, Corners corners) {
    const bool round = corners == Corners::Round;
    return geos.shapeFrom(GEOSBufferWithStyle_r, geometry.get(), distance, kSegmentsPerQuarter,
                          round ? GEOSBUF_CAP_ROUND : GEOSBUF_CAP_FLAT, round ? GEOSBUF_JOIN_ROUND : GEOSBUF_JOIN_MITRE,
                          kMitreLimit);
}

/// The centroid will mostly do, and needs no call of GEOS.
Vec2 pointIn(const Polygon& polygon) {
    const Shape shape{polygon};
    const Vec2 centre = centroid(polygon.outer);
    return contains(shape, centre) ? centre : interiorPoint(shape);
}

/// Whether a union has left out one of its polygons, as judged by one point in each.
bool lacksAnyOf(const Shape& whole, std::span<const Polygon> polygons) {
    if (sumOf(polygons, [](const Polygon& part) { return area(part); }) - area(whole) < kSpeck_m * kSpeck_m) {
        return false;
    }
    const ShapeIndex index(whole, length(bounds(whole).size()) / std::sqrt(polygons.size()));
    return std::ranges::any_of(polygons, [&](const Polygon& part) {
        return area(part) > kSpeck_m * kSpeck_m && !index.touchesDisc(pointIn(part), kSpeck_m) && isValid({part});
    });
}

} // namespace

bool isValid(const Shape& shape) {
    Geos geos;
    return geos.ask(GEOSisValid_r, geos.polygons(shape).get()) == 1;
}

Shape repaired(const Shape& shape) {
    Geos geos;
    const auto destroy = [&geos](GEOSMakeValidParams* made) { geos.ask(GEOSMakeValidParams_destroy_r, made); };
    const std::unique_ptr<GEOSMakeValidParams, decltype(destroy)> method(geos.ask(GEOSMakeValidParams_create_r),
                                                                         destroy);
    // The default method would turn the overlap of two parts into a hole.
    geos.ask(GEOSMakeValidParams_setMethod_r, method.get(), GEOS_MAKE_VALID_STRUCTURE);
    return geos.shapeFrom(GEOSMakeValidWithParams_r, geos.polygons(shape).get(), method.get());
}

Shape united(std::span<const Polygon> polygons) {
    Geos geos;
#if GEOS_VERSION_MAJOR > 3 || GEOS_VERSION_MINOR >= 12
    Shape whole = geos.shapeFrom(GEOSDisjointSubsetUnion_r, geos.polygons(polygons).get());
#else
    Shape whole = geos.shapeFrom(GEOSUnaryUnion_r, geos.polygons(polygons).get());
#endif
    // Where two edges all but coincide, GEOS can drop a polygon in silence. On a grid it does not, but is slower.
    if (lacksAnyOf(whole, polygons)) {
        return geos.shapeFrom(GEOSUnaryUnionPrec_r, geos.polygons(polygons).get(), kRescueGrid_m);
    }
    return whole;
}

Shape united(std::span<const Shape> shapes) {
    std::vector<Polygon> polygons;
    for (const Shape& shape : shapes) {
        polygons.insert(polygons.end(), shape.begin(), shape.end());
    }
    return united(polygons);
}

Shape intersection(const Shape& a, const Shape& b) {
    Geos geos;
    return geos.shapeFrom(GEOSIntersection_r, geos.polygons(a).get(), geos.polygons(b).get());
}

Shape difference(const Shape& a, const Shape& b) {
    Geos geos;
    return geos.shapeFrom(GEOSDifference_r, geos.polygons(a).get(), geos.polygons(b).get());
}

bool intersects(const Shape& a, const Shape& b) {
    Geos geos;
    return geos.ask(GEOSIntersects_r, geos.polygons(a).get(), geos.polygons(b).get()) == 1;
}

Shape buffered(const Shape& shape, double distance, Corners corners) {
    Geos geos;
    if (shape.size() < 2) {
        return buffer(geos, geos.polygons(shape), distance, corners);
    }
    // GEOS takes a time in the square of the number of parts.
    return united(transformed(shape, [&](const Polygon& part) {
        return buffer(geos, geos.polygons(std::span(&part, 1)), distance, corners);
    }));
}

Shape buffered(const Polyline& line, double distance, Corners corners) {
    Geos geos;
    return buffer(geos, geos.line(line), distance, corners);
}

Shape simplified(const Shape& shape, double tolerance) {
    Geos geos;
    const Shape simpler = geos.shapeFrom(GEOSTopologyPreserveSimplify_r, geos.polygons(shape).get(), tolerance);
    return isValid(simpler) ? simpler : repaired(simpler);
}

Ring roughlySimplified(const Ring& ring, double tolerance) {
    Geos geos;
    return geos.pointsOf(geos.make(GEOSSimplify_r, geos.line(closedLine(ring)).get(), tolerance).get());
}

Shape snapped(const Shape& shape, double grid) {
    Geos geos;
    return geos.shapeFrom(GEOSGeom_setPrecision_r, geos.polygons(shape).get(), grid, 0);
}

Shape convexHull(std::span<const Vec2> points) {
    Geos geos;
    return geos.shapeFrom(GEOSConvexHull_r, geos.line(points).get());
}

Vec2 interiorPoint(const Shape& shape) {
    Geos geos;
    const Geos::Geometry inside = geos.make(GEOSPointOnSurface_r, geos.polygons(shape).get());
    Vec2 point;
    geos.ask(GEOSGeomGetX_r, inside.get(), &point.x);
    geos.ask(GEOSGeomGetY_r, inside.get(), &point.y);
    return point;
}

InterruptibleOverlay::InterruptibleOverlay(const Progress& progress)
    : outer_(std::exchange(watchedProgress, &progress)) {}

InterruptibleOverlay::~InterruptibleOverlay() {
    watchedProgress = outer_;
}

} // namespace clearway
