#pragma once

#include "core/study/record.h"
#include "plugin/base/text.h"

/// The words for the engine's measures, and for the groups that they are taken of. All are translated where shown.
namespace clearway {

struct MeasureUnit {
    const char* name;
    /// That of a difference.
    const char* ofChange;
    int decimals = 1;
    /// In one run it is a whole number.
    bool isCount = false;
};

inline constexpr MeasureUnit kSeconds{QT_TRANSLATE_NOOP("Clearway", "s"), "s"};
inline constexpr MeasureUnit kPerCent{"%", QT_TRANSLATE_NOOP("Clearway", "points")};
inline constexpr MeasureUnit kHeads{QT_TRANSLATE_NOOP("Clearway", "people"), "people", 1, true};
inline constexpr MeasureUnit kSquareMetres{"m²", "m²", 0};

struct MeasureText {
    /// As in core/analysis/measures.cpp.
    const char* name;
    MeasureUnit unit;
    /// For a heading and for the middle of a sentence. %1 says by when.
    const char* title;
    const char* phrase;
    /// For the dictionary of fields.
    const char* meaning;
    /// An input without which it has no value.
    const char* needs = nullptr;

    [[nodiscard]] QString phraseFor(const QString& deadline) const { return i18n(phrase).replace("%1", deadline); }
};

/// In the order in which they are shown. That is also the order of the choices of HEADLINE, so a new one that ranks
/// goes last.
inline constexpr auto kMeasureTexts = std::to_array<MeasureText>({
    {"mean_s", kSeconds, "Mean time to arrive", "the mean time to arrive",
     "The mean time to arrive. Whoever does not arrive counts as DURATION."},
    {"arrived_s", kSeconds, "Mean time of those who arrive", "the mean time of those who arrive",
     "The mean time of those who arrive, and of nobody else. It describes and does not rank."},
    {"ontime_pct", kPerCent, "Arrived %1", "the share who arrive %1",
     "The share of all people who arrived by DEADLINE, or in a summary by DURATION."},
    {"cut_off", kHeads, "Cut off from every site", "the number of people cut off",
     "How many people had no way open to any site."},
    {"t95_s", kSeconds, "Time until 95 % have arrived", "the time until 95 % have arrived",
     "When 95 % of those who are not trapped have arrived. Empty if they never do."},
    {"facade_s", kSeconds, "Time within reach of a facade", "the mean time within reach of a facade",
     "The mean time on the way within half its height of a standing wall."},
    {"road_s", kSeconds, "Time in the carriageway", "the mean time in the carriageway",
     "The mean time on the way in the carriageway. Empty without streets.", "STREETS"},
    {"hull_m2", kSquareMetres, "Area perceived clear", "the area perceived clear",
     "The area of the hulls at the first alpha. It describes and does not rank."},
    {"engine_pct", kPerCent, "Floor area that the vehicle reaches",
     "the share of floor area that the emergency vehicle reaches",
     "The share of the floor area within HOSE_M of the vehicle. Empty without streets.", "STREETS"},
    {"wheel_pct", kPerCent, "Floor area with a wheelchair's way out",
     "the share of standing floor area with a way out for wheelchairs",
     "The share of the standing floor area from one of whose doors a wheelchair can reach a site.", "BUILDINGS"},
    {"trapped", kHeads, "Trapped by the collapse", "the number of people trapped",
     "How many people were in a collapsed building, under blocking debris, or behind buried doors."},
    {"no_room", kHeads, "No room at their site", "the number of people with no room at their site",
     "How many people arrived beyond the capacity of their site. Empty where no site of any layout has a known "
     "size."},
});

inline const MeasureText& measureText(std::string_view name) {
    const auto found = std::ranges::find(kMeasureTexts, name, &MeasureText::name);
    if (found == kMeasureTexts.end()) {
        throw std::logic_error("The measure " + std::string(name) + " has no row in measure_texts.h.");
    }
    return *found;
}

struct GroupText {
    Group group;
    /// In the field `group`.
    const char* name;
    /// For a heading, and for a sentence that begins "For" a kind of people or "With" a variant.
    const char* title;
    const char* phrase;
};

/// In the order in which format 1 stored them.
inline constexpr auto kGroupTexts = std::to_array<GroupText>({
    {{}, "everybody", "All people", "all people"},
    {{PeopleKind::Slow}, "slow", "Slow walkers", "slow walkers"},
    {{PeopleKind::Wheelchair}, "wheelchair", "Wheelchair users", "wheelchair users"},
    {{.variant = Variant::TwiceThePeople}, "doubled", "With twice the people", "twice the people"},
    {{.variant = Variant::CorridorRouting}, "corridor", "With routes on the corridor map", "ROUTING=corridor"},
    {{.variant = Variant::GridRouting}, "grid", "With routes on a grid", "ROUTING=grid"},
    {{.variant = Variant::FieldRouting}, "field", "With a navigation field", "ROUTING=field"},
    {{.variant = Variant::AnticipationSteering},
     "anticipation",
     "With steering by anticipation",
     "STEERING=anticipation"},
    {{.variant = Variant::ReynoldsSteering}, "reynolds", "With Reynolds' steering", "STEERING=reynolds"},
    {{.variant = Variant::SocialForceSteering}, "social_force", "With social forces", "STEERING=social_force"},
    {{.variant = Variant::PredictiveSteering}, "predictive", "With predicted collisions", "STEERING=predictive"},
});

} // namespace clearway
