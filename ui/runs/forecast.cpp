#include "ui/runs/forecast.h"

#include "core/base/parallel.h"
#include "plugin/base/text.h"
#include "plugin/present/wording.h"
#include "ui/form/study_plans.h"

namespace clearway {
namespace {

/// To one figure, since it is seldom truer than that.
QString roughly(double time_s) {
    const auto rounded = [](double amount) {
        const double step = std::pow(10, std::floor(std::log10(amount)));
        return numberText(std::round(amount / step) * step, 0);
    };
    if (time_s < 60) {
        return i18n("under a minute");
    }
    return time_s < 3600 ? i18n("roughly %1 min", rounded(time_s / 60)) : i18n("roughly %1 h", rounded(time_s / 3600));
}

double threadsOf(const Settings& settings) {
    return std::min(threadCount(settings.value("simulate/THREADS").toInt()), threadCount(0));
}

/// How many times the crowd walks in each earthquake and layout. Twice the people count as two.
int walksOf(const Settings& settings) {
    if (!settings.value("compare/WALK").toBool()) {
        return 0;
    }
    const QMap<QString, int> otherModels{{"routing", 2}, {"steering", 3}, {"all", 5}};
    return 1 + (settings.value("compare/TWICE_THE_PEOPLE").toBool() ? 2 : 0) +
           otherModels.value(settings.value("compare/OTHER_MODELS").toString());
}

} // namespace

QString crowdInWords(const QVariantMap& checked) {
    const std::optional<double> people = numberIn(checked, "CROWD_SIZE");
    const std::optional<double> room = numberIn(checked, "SITE_ROOM");
    if (!people) {
        return {};
    }
    const QString crowd = i18n("The crowd is %1 people", numberText(people, 0));
    if (!room) {
        return i18n("%1. The sites' room is not known.", crowd);
    }
    return *room >= *people ? i18n("%1, and the sites have room for %2.", crowd, numberText(room, 0))
                            : i18n("%1, but the sites have room for only %2.", crowd, numberText(room, 0));
}

QString timeInWords(const QVariantMap& checked, const StudyForm& form) {
    if (!numberIn(checked, "WALK_S")) {
        return {};
    }
    const Settings& settings = form.settings();
    const double threads = threadsOf(settings);
    const auto layouts = static_cast<double>(form.layouts().ids().size());
    const double walk_s = checked["WALK_S"].toDouble();
    const double access_s =
        checked["EARTHQUAKE_S"].toDouble() + std::max(layouts, 1.0) * checked["ACCESS_S"].toDouble();
    if (layouts < 2) {
        return i18n("One earthquake takes %1.", roughly((access_s + walk_s) / threads));
    }
    // The typical earthquake is run once more, for its maps.
    const double earthquakes = settings.value("compare/REPLICATES").toDouble() + 1;
    const QString whole = roughly(earthquakes * (access_s + layouts * walksOf(settings) * walk_s) / threads);
    return isWorthAccessFirst(form) ? i18n("A comparison takes %1 for access, and then %2 for the walk.",
                                           roughly(earthquakes * access_s / threads), whole)
                                    : i18n("A comparison takes %1.", whole);
}

QString searchTimeInWords(const QVariantMap& checked, const StudyForm& form) {
    if (!numberIn(checked, "WALK_S")) {
        return {};
    }
    const Settings& settings = form.settings();
    const double perThread = settings.value("kerbs/REPLICATES").toDouble() / threadsOf(settings);
    const double earthquake_s = checked["EARTHQUAKE_S"].toDouble();
    if (isOfAccess(settings.value("kerbs/GOAL").toString())) {
        // As many earthquakes again confirm what is found. docs/guide/kerbs.md sets this against runs.
        return i18n("The search takes %1.", roughly(2 * perThread * (earthquake_s + checked["ACCESS_S"].toDouble())));
    }
    // The crowd walks with all the cars, with none, and without each suspect. Where those gain, it walks about as often
    // again to try them together, and again to confirm them.
    const double walks = 2 + settings.value("kerbs/TRIALS").toDouble();
    return i18n("The search takes %1, and up to three times that if it finds bays to test.",
                roughly(perThread * (2 * earthquake_s + walks * checked["WALK_S"].toDouble())));
}

} // namespace clearway
