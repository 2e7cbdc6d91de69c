#include "plugin/present/causes.h"

#include "plugin/base/text.h"
#include "plugin/present/scorecard.h"
#include "plugin/present/wording.h"

namespace clearway {
namespace {

/// Buildings, as means over the earthquakes.
struct ShutOff {
    int all = 0;
    double after = 0;
    double before = 0;
    /// In every one of them, which chance in the rubble cannot explain.
    int always = 0;
};

ShutOff shutOffIn(const PackageReader& reader, const LayoutResult& layout, const QString& measure) {
    ShutOff count;
    for (const Cells& building : reader.rows("access_chance" + layout.suffix, {measure, "before_pct"})) {
        if (const std::optional<double> open_pct = numberIn(building, measure)) {
            ++count.all;
            count.after += 1 - *open_pct / 100;
            count.before += 1 - numberIn(building, "before_pct").value_or(100) / 100;
            count.always += *open_pct == 0 ? 1 : 0;
        }
    }
    return count;
}

/// A fraction matters only where there are few.
QString meanText(double mean) {
    return numberText(mean, mean < 10 && std::lround(10 * mean) % 10 != 0 ? 1 : 0);
}

Cause causeForVehicle(const Result& result, const ShutOff& today, const ShutOff& changed, const QString& design) {
    const QString vehicle = vehicleOf(result);
    const QString all = numberText(today.all, 0);
    if (today.after == 0) {
        return {i18n("the %1 gets past the cars and the rubble to every building", vehicle),
                i18n("The %1 reaches all %2 buildings after every earthquake.", vehicle, all)};
    }
    if (2 * today.before > today.after) {
        return {i18n("most of what the %1 cannot reach is out of its reach even before the earthquake", vehicle),
                i18n("Before any earthquake the %1 cannot reach %2 of the %3 buildings, and %4 with \"%5\".", vehicle,
                     meanText(today.before), all, meanText(changed.before), design)};
    }
    return {i18n("rubble stops the %1 with or without the change", vehicle),
            i18n("On average rubble cuts the %1 off from %2 of the %3 buildings, and from %4 with \"%5\".", vehicle,
                 meanText(today.after - today.before), all, meanText(changed.after - changed.before), design)};
}

Cause causeForWheelchairs(const Result& result, const ShutOff& today, const ShutOff& changed, const QString& design) {
    if (today.after == 0) {
        return {i18n("wheelchairs get past the cars and the rubble from every building that stands"),
                i18n("Wheelchairs have a way out of every building that stands.")};
    }
    const auto chanceOf = [](const ShutOff& count) { return meanText(100 * count.after / std::max(count.all, 1)); };
    const QString figures =
        i18n("counted by building and not by floor area, there is no way out %1 % of the time, and %2 % with \"%3\"",
             chanceOf(today), chanceOf(changed), design);
    // Among the same cars, only the rubble differs from one earthquake to the next.
    if (result.layouts.front().about["exact_cars"].toBool() && 2 * today.always < today.after) {
        return {i18n("rubble shuts wheelchairs in with or without the change"),
                i18n("It is mostly rubble that shuts wheelchairs in: %1.", figures)};
    }
    return {i18n("what shuts wheelchairs in is there with or without the change"),
            i18n("For wheelchairs, %1.", figures)};
}

std::optional<Cause> causeOfAccess(const Result& result, int layout, const QString& measure) {
    const PackageReader reader(result.path);
    const ShutOff today = shutOffIn(reader, result.layouts.front(), measure);
    if (today.all == 0) {
        return std::nullopt;
    }
    const LayoutResult& design = result.layouts[layout];
    const auto explain = measure == kByVehicle ? causeForVehicle : causeForWheelchairs;
    return explain(result, today, shutOffIn(reader, design, measure), design.name);
}

/// Seconds for each person, as a mean over the earthquakes.
struct Queuing {
    double all_s = 0;
    double atCars_s = 0;
    /// The named street with the worst queue at a car, if there is one.
    QString street;
};

Queuing queuingIn(const PackageReader& reader, const LayoutResult& layout) {
    const double people = std::max(1.0, layout.summary["people"].toDouble());
    Queuing queuing;
    for (const Cells& neck : reader.rows("necks" + layout.suffix)) {
        const double each_s = neck["queued_s"].toDouble() / people;
        queuing.all_s += each_s;
        queuing.atCars_s += each_s * neck["by_cars"].toDouble() / std::max(1.0, neck["quakes"].toDouble());
        if (queuing.street.isEmpty() && neck["cause"] == "car") {
            queuing.street = neck["street"].toString();
        }
    }
    return queuing;
}

std::optional<Cause> causeOfWalk(const Result& result, int layout) {
    if (!result.layers.contains("necks" + result.layouts.front().suffix)) {
        return std::nullopt;
    }
    const PackageReader reader(result.path);
    const Queuing today = queuingIn(reader, result.layouts.front());
    if (today.all_s == 0) {
        return Cause{i18n("people walk past the cars without queuing"), i18n("No queue forms, at a car or elsewhere.")};
    }
    if (today.atCars_s == 0) {
        return Cause{i18n("no queue forms at a parked car"),
                     i18n("No queue forms at a parked car. Those at rubble, at walls or in the crowd itself cost each "
                          "person %1 s on average.",
                          numberText(today.all_s, 1))};
    }
    const VerdictRow* walk = result.judgement(layout, "mean_s");
    const double margin_s = walk != nullptr ? walk->margin.value_or(0) : 0;
    const Queuing changed = queuingIn(reader, result.layouts[layout]);
    const QString figures =
        i18n("On average a person queues for %1 s, of which %2 s at parked cars, and for %3 s with \"%4\".",
             numberText(today.all_s, 1), numberText(today.atCars_s, 1), numberText(changed.all_s, 1),
             result.layouts[layout].name);
    if (changed.atCars_s > margin_s) {
        return Cause{changed.street.isEmpty()
                         ? i18n("people still queue at the cars that stay")
                         : i18n("people still queue at the cars that stay, worst in %1", changed.street),
                     figures, true};
    }
    return Cause{today.atCars_s <= margin_s
                     ? i18n("people lose little time in queues at parked cars")
                     : i18n("the time spent in queues is much the same with or without the change"),
                 figures};
}

} // namespace

std::optional<Cause> causeOf(const Result& result, int layout, const QString& measure) {
    if (isOfAccess(measure)) {
        return causeOfAccess(result, layout, measure);
    }
    return measure == "mean_s" ? causeOfWalk(result, layout) : std::nullopt;
}

} // namespace clearway
