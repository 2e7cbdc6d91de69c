#include "ui/form/study_plans.h"

#include "plugin/base/text.h"
#include "plugin/present/result.h"
#include "plugin/write/output.h"
#include "ui/form/earlier_results.h"

#include <qgsprocessingutils.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

namespace clearway {
namespace {

constexpr double kShareOfHeights = 0.1;
/// For a smaller one, to work out the earthquakes twice is not worth the earlier answer.
constexpr int kLargeCrowd = 5000;

QVariantMap requiredValues(const StudyForm& form, const QString& algorithm) {
    QVariantMap values = form.settings().valuesFor(algorithm, "simulate");
    if (!values.contains("BUILDINGS") && !values.contains("AREA")) {
        refuse(i18n("Choose the layer of buildings under Site, or open the sample."));
    }
    if (!values.contains("ASSEMBLY")) {
        refuse(i18n("Choose the layer of assembly sites under Site, or place one on the map."));
    }
    return values;
}

/// The study would refuse it only after the answer on access, and after `heights` it does not see the footprints' file.
void guardNamedFile(const StudyForm& form, const QString& algorithm, const QString& output) {
    try {
        std::ignore = Output(output, {"gpkg"}, form.settings().inputFiles(), QgsProject::instance(), algorithm);
    } catch (const InputError& refusal) {
        refuse(i18n("%1 The file is named in \"Save to\", under Run. Empty that to get a new file for each run.",
                    QString::fromUtf8(refusal.what())));
    }
}

/// Puts `heights` before a step that takes buildings.
std::vector<BackgroundRun::Step> afterHeights(const StudyForm& form, BackgroundRun::Step step) {
    QVariantMap heights = form.settings().valuesFor("heights", "simulate");
    heights["BUILDINGS"] = step.parameters["BUILDINGS"];
    // The result names its inputs after their files.
    heights["OUTPUT"] = QgsProcessingUtils::generateTempFilename("buildings_with_heights.gpkg");
    step.parameters.remove("HEIGHT_FIELD");
    return {{"clearway:heights", heights, {}, kShareOfHeights},
            {step.algorithm, step.parameters, "BUILDINGS", 1 - kShareOfHeights}};
}

} // namespace

bool measuresHeights(const StudyForm& form) {
    const auto isGiven = [&form](const char* key) { return form.settings().value(key).isValid(); };
    return isGiven("simulate/BUILDINGS") &&
           (isGiven("heights/POINT_CLOUD") || isGiven("heights/DSM") || isGiven("heights/TERRAIN_OUTPUT") ||
            (isGiven("heights/LEVELS_FIELD") && !isGiven("simulate/HEIGHT_FIELD")) ||
            form.settings().value("heights/HEIGHT_UNIT") != "m");
}

BackgroundRun::Plan checkPlan(const StudyForm& form) {
    QVariantMap values = requiredValues(form, "check");
    values["OUTPUT"] = QgsProcessing::TEMPORARY_OUTPUT;
    QStringList layouts = form.layouts().ids();
    if (values.contains("CARS") || layouts.isEmpty()) {
        layouts.append(values["CARS"].toString());
    }
    layouts.removeDuplicates();
    BackgroundRun::Plan plan{.isQuiet = true};
    for (const QString& cars : std::as_const(layouts)) {
        values["CARS"] = cars;
        plan.steps.push_back({"clearway:check", values});
    }
    return plan;
}

BackgroundRun::Plan studyPlan(const StudyForm& form, const QString& algorithm, const QString& output) {
    QVariantMap values = requiredValues(form, algorithm);
    values["OUTPUT"] = output;
    if (algorithm == "compare") {
        if (form.layouts().ids().size() < 2) {
            refuse(i18n("A comparison needs two layouts or more. Add or make them under Layouts."));
        }
        values["LAYOUTS"] = form.layouts().ids();
        values["REUSE"] = comparisonsToReuse(values.value("REUSE").toString(), output);
    }
    if (algorithm == "kerbs" && !values.contains("LAYOUT")) {
        refuse(i18n("Choose the layout whose kerbs are to be searched."));
    }
    if (form.settings().value("simulate/OUTPUT").isValid()) {
        guardNamedFile(form, algorithm, output);
    }
    if (!measuresHeights(form)) {
        return {{{"clearway:" + algorithm, values}}};
    }
    return {afterHeights(form, {"clearway:" + algorithm, values})};
}

BackgroundRun::Plan rubblePlan(const StudyForm& form, std::unique_ptr<QgsVectorLayer> buildings, int earthquakes,
                               double depth_m) {
    BackgroundRun::Plan plan{.context = std::make_shared<QgsProcessingContext>(), .isQuiet = true};
    QVariantMap values = form.settings().valuesFor("collapse", "simulate");
    values["BUILDINGS"] = plan.context->temporaryLayerStore()->addMapLayer(buildings.release())->id();
    values["REPLICATES"] = earthquakes;
    values["DEBRIS_DEPTH"] = depth_m;
    values["OUTPUT"] = QgsProcessing::TEMPORARY_OUTPUT;
    values.remove("STREETS");
    values.remove("WIDTH_FIELD");
    plan.steps = {{"clearway:collapse", values}};
    if (measuresHeights(form)) {
        plan.steps = afterHeights(form, plan.steps.front());
        // The user's file of the terrain is for the whole district.
        plan.steps.front().parameters.remove("TERRAIN_OUTPUT");
    }
    return plan;
}

bool isWorthAccessFirst(const StudyForm& form) {
    const Settings& settings = form.settings();
    const bool isLarge =
        settings.value("simulate/CROWD") != "count" || settings.value("simulate/PEOPLE").toInt() >= kLargeCrowd;
    return isLarge && settings.value("compare/WALK").toBool() && form.layer("BUILDINGS") != nullptr &&
           form.layer("ORIGINS") == nullptr;
}

BackgroundRun::Plan accessAlone(BackgroundRun::Plan comparison, const QString& output) {
    QVariantMap& values = comparison.steps.back().parameters;
    values["WALK"] = false;
    values["OUTPUT"] = output;
    if (!isOfAccess(values["HEADLINE"].toString())) {
        values["HEADLINE"] = values.contains("STREETS") ? kByVehicle : kByWheelchair;
        values.remove("MARGIN");
    }
    for (const char* ofTheWalk : {"TWICE_THE_PEOPLE", "OTHER_MODELS"}) {
        values.remove(ofTheWalk);
    }
    return comparison;
}

} // namespace clearway
