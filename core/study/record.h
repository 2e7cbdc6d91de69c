#pragma once

#include "core/study/place_tally.h"

/// What a study keeps of its replicates. Studies store the enums by number, so a new choice goes last.
namespace clearway {

enum class PeopleKind : std::uint8_t { Everybody, Slow, Wheelchair };

/// A change to the model, by which a study tests whether its verdict holds.
enum class Variant : std::uint8_t {
    None,
    TwiceThePeople,
    CorridorRouting,
    GridRouting,
    FieldRouting,
    AnticipationSteering,
    ReynoldsSteering,
    SocialForceSteering,
    PredictiveSteering,
};

/// Whom a summary is of, and under which model.
struct Group {
    PeopleKind kind = PeopleKind::Everybody;
    Variant variant = Variant::None;

    friend auto operator<=>(const Group&, const Group&) = default;
};

/// One design in one replicate.
struct DesignRun {
    int cars = 0;
    /// Of the groups that have anybody.
    std::map<Group, Summary> summaries;
    /// Of everybody, as arrivalsByStep has them.
    std::vector<int> arrivals;
    std::vector<Notice> notices;
    std::vector<Neck> necks;

    /// Empty for a group that has nobody.
    [[nodiscard]] const Summary& of(Group group = {}) const;
    friend bool operator==(const DesignRun&, const DesignRun&) = default;
};

struct ReplicateRecord {
    std::uint64_t number = 0;
    std::vector<DesignRun> designs;

    friend bool operator==(const ReplicateRecord&, const ReplicateRecord&) = default;
};

/// Records add up to the same one, however a study was split.
struct StudyRecord {
    /// In the order of their numbers.
    std::vector<ReplicateRecord> replicates;
    /// For each design.
    std::vector<PlaceTally> places;
    /// For each design. A study of model version 1 has none.
    std::vector<ReachTally> reaches;

    /// The first number that both have.
    [[nodiscard]] std::optional<std::uint64_t> sharedReplicate(const StudyRecord& other) const;
    /// It must be of the same plan, and share no replicate.
    void add(const StudyRecord& other);

    friend bool operator==(const StudyRecord&, const StudyRecord&) = default;
};

} // namespace clearway
