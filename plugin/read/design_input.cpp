#include "plugin/read/design_input.h"

#include "core/geometry/overlay.h"
#include "core/text/typed_values.h"
#include "plugin/base/text.h"
#include "plugin/read/cells.h"
#include "plugin/read/class_reader.h"
#include "plugin/read/site_capacity.h"

namespace clearway {
namespace {

constexpr Bounds kHeight_m{0, kGreatestHeight_m};

class DesignReader {
public:
    DesignReader(const VectorInput& input, const Scene& scene, Assignment assignment, Log& log)
        : capacities(input, assignment), scene_(scene), log_(log), element_(input.column("element")),
          chance_(columnOrNearMiss(input, "p_parked", {"probability", "occupancy"}, log)), bay_(input.column("bay_id")),
          street_(input.column("street")), name_(input.column("name")), structure_(input.column("struct")),
          height_(columnWithUnit(input, "height_m", log)) {}

    void add(const Feature& feature) {
        const QString element = feature.text(element_).toLower();
        if (!requirePolygon(feature, log_)) {
            return;
        }
        if (element.isEmpty() || element == "car") {
            addCar(feature);
        } else if (element == "obstacle") {
            design.obstacles.push_back({feature.shape, lengthIn(feature, height_, kHeight_m, log_).value_or(0)});
        } else if (element == "pavement") {
            design.works.pavements.push_back(feature.shape);
            warnUnless(intersects(feature.shape, scene_.carriageway), feature,
                       i18n("This pavement lies on no carriageway of STREETS, so it changes nothing."));
        } else if (element == "site") {
            addSite(feature);
        } else if (element == "retrofit") {
            addRetrofit(feature);
        } else {
            log_.error(
                i18n("Its element is \"%1\", but must be car, obstacle, pavement, site or retrofit, or be empty.",
                     feature.text(element_)),
                feature.subject);
        }
    }

    Design design;
    std::vector<Subject> stallSources;
    CapacityReader capacities;

private:
    void warnUnless(bool isSound, const Feature& feature, const QString& message) {
        if (!isSound) {
            log_.warn(message, feature.subject);
        }
    }

    void addCar(const Feature& feature) {
        bool hasBay = false;
        const qint64 bayId = feature.text(bay_).toLongLong(&hasBay);
        design.stalls.push_back(
            {.car = {feature.shape, lengthIn(feature, height_, kHeight_m, log_).value_or(kCarHeight_m)},
             .id = static_cast<std::uint64_t>(hasBay ? bayId : feature.fid()),
             .chance = decimalIn(feature, chance_, {0, 1}, log_).value_or(1),
             .street = feature.text(street_).toStdString()});
        stallSources.push_back(feature.subject);
    }

    void addSite(const Feature& feature) {
        const QString typed = feature.text(name_);
        const QString name = typed.isEmpty() ? i18n("New site %1", design.works.sites.size() + 1) : typed;
        design.works.sites.push_back({name.toStdString(), feature.shape, capacities.of(feature, log_)});
        warnUnless(intersects(feature.shape, scene_.area), feature,
                   i18n("It lies outside the study area, so nobody can go there."));
    }

    void addRetrofit(const Feature& feature) {
        const Works alone{.retrofits = {{feature.shape, retrofitClassOf(feature, structure_, log_)}}};
        design.works.retrofits.push_back(alone.retrofits.front());
        const auto isCovered = [&, box = bounds(feature.shape)](const Building& building) {
            return box.overlaps(bounds(building.footprint)) && retrofitOf(building, alone) != nullptr;
        };
        warnUnless(std::ranges::any_of(scene_.buildings, isCovered), feature,
                   i18n("This retrofit covers the middle of no building, so it changes nothing."));
    }

    const Scene& scene_;
    Log& log_;
    Column element_;
    Column chance_;
    Column bay_;
    Column street_;
    Column name_;
    Column structure_;
    Column height_;
};

} // namespace

Design designOf(const Source& source, const Scene& scene, Assignment assignment, std::vector<Subject>& stallSources,
                Log& log) {
    DesignReader reader(source.input, scene, assignment, log);
    std::ranges::for_each(source.features, [&reader](const Feature& feature) { reader.add(feature); });
    reader.capacities.report(log);
    stallSources = std::move(reader.stallSources);
    return std::move(reader.design);
}

} // namespace clearway
