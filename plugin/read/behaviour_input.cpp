#include "plugin/read/behaviour_input.h"

#include "core/behaviour/ties.h"
#include "plugin/read/cells.h"
#include "plugin/schema/limits.h"
#include "plugin/schema/names.h"

namespace clearway {
namespace {

constexpr Bounds kShare{0, 1};
/// The least catches a share that was typed where a percentage is wanted.
constexpr Bounds kSpeed_pct{5, 200};
constexpr Bounds kSpacing_pct{25, 300};
constexpr std::size_t kMostRules = 10'000;

void readGroup(const Feature& feature, const Column& column, SituationRule& rule, Log& log) {
    const QString group = feature.text(column).toLower();
    const auto* const named = std::ranges::find_if(kMobilityNames, [&](const char* name) { return group == name; });
    bool isNumber = false;
    const int cohort = group.toInt(&isNumber);
    if (named != kMobilityNames.data() + kMobilityNames.size()) {
        rule.mobility = static_cast<Mobility>(named - kMobilityNames.data());
    } else if (isNumber) {
        rule.cohort = cohort;
    } else if (!group.isEmpty()) {
        log.error(i18n("Its group is \"%1\", but must be a cohort's number, walker, slow or wheelchair, or be empty.",
                       feature.text(column)),
                  feature.subject);
    }
}

bool changesNothing(const SituationRule& rule) {
    return rule.speedShare == 1 && rule.spacingShare == 1 && rule.sight_m == kInfinity && rule.waitUntil_s == 0 &&
           !rule.keepsAway && rule.stress == 0;
}

void check(const SituationRule& rule, const Feature& feature, const RunSettings& settings, Log& log) {
    if (rule.place.empty() && (rule.keepsAway || (!rule.cohort && !rule.mobility))) {
        log.error(i18n("It has no polygon, so it needs a group, and cannot keep anybody away."), feature.subject);
    } else if (changesNothing(rule)) {
        log.warn(i18n("It changes nothing. Fill one of speed_pct, space_pct, sight_m, wait_s, keep_away and stress."),
                 feature.subject);
    } else if (rule.stress > 0 && !settings.behaviour.stress.isOn) {
        log.warn(i18n("Its stress has no effect, because STRESS is off."), feature.subject);
    }
}

} // namespace

std::vector<SituationRule> situationsOf(const Source& source, const RunSettings& settings, Log& log) {
    const VectorInput& input = source.input;
    if (source.features.size() > kMostRules) {
        refuse(i18n("%1 has more rows than the limit of %2. Dissolve those that have one rule.", input.label(),
                    kMostRules));
    }
    const Column speed = columnWithUnit(input, "speed_pct", log);
    const Column spacing = columnWithUnit(input, "space_pct", log);
    const Column sight = columnWithUnit(input, "sight_m", log);
    const Column wait = columnWithUnit(input, "wait_s", log);
    std::vector<SituationRule> rules;
    for (const Feature& feature : source.features) {
        if (!requireKind(feature.lines.empty() && feature.points.empty(), feature, i18n("a polygon"), log)) {
            continue;
        }
        SituationRule rule{.place = feature.shape,
                           .speedShare = decimalIn(feature, speed, kSpeed_pct, log).value_or(100) / 100,
                           .spacingShare = decimalIn(feature, spacing, kSpacing_pct, log).value_or(100) / 100,
                           .sight_m = lengthIn(feature, sight, {0.5, 1000}, log).value_or(kInfinity),
                           .waitUntil_s = amountIn(feature, wait, {0, kDay_s}, log).value_or(0),
                           .keepsAway = flagIn(feature, input.column("keep_away"), log),
                           .stress = decimalIn(feature, input.column("stress"), kShare, log).value_or(0)};
        readGroup(feature, input.column("group"), rule, log);
        check(rule, feature, settings, log);
        rules.push_back(std::move(rule));
    }
    return rules;
}

std::vector<GuidanceLine> guidanceOf(const Source& source, Log& log) {
    const Column width = columnWithUnit(source.input, "width_m", log);
    const Column strength = source.input.column("strength");
    std::vector<GuidanceLine> guidance;
    for (const Feature& feature : source.features) {
        requireKind(!feature.lines.empty(), feature, i18n("a line"), log);
        GuidanceLine own;
        own.width_m = lengthIn(feature, width, {1, 200}, log).value_or(own.width_m);
        own.strength = decimalIn(feature, strength, {0, 0.95}, log).value_or(own.strength);
        for (const Polyline& line : feature.lines) {
            for (std::size_t point = 1; point < line.size(); ++point) {
                own.span = {line[point - 1], line[point]};
                guidance.push_back(own);
            }
        }
    }
    return guidance;
}

TiesReader::TiesReader(const VectorInput& origins)
    : family_(origins.column("family")), dependence_(origins.column("dependence")),
      altruism_(origins.column("altruism")), aimless_(origins.column("aimless")) {}

Ties TiesReader::of(const Feature& feature, Log& log) {
    Ties ties{.dependence = decimalIn(feature, dependence_, kShare, log).value_or(0),
              .isAimless = flagIn(feature, aimless_, log)};
    if (const QString name = feature.text(family_).normalized(QString::NormalizationForm_C).toCaseFolded();
        !name.isEmpty() && name != "0") {
        ties.family = families_.value(name, static_cast<int>(families_.size()) + 1);
        families_.insert(name, *ties.family);
    }
    ties.altruism = decimalIn(feature, altruism_, kShare, log).value_or(ties.family ? 1 : 0);
    if (ties.isAimless && hasTies(ties)) {
        log.error(i18n("It is aimless, and has a family or a dependence too. Empty one of those fields."),
                  feature.subject);
    }
    return ties;
}

} // namespace clearway
