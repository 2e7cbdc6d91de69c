#pragma once

#include "core/geometry/vec2.h"
#include "plugin/present/result.h"

#include <qgsrectangle.h>

namespace clearway {

struct Plans;

/// The streets that a brief lists, in their order.
struct StreetTable {
    /// The share of a street's length, with the baseline and with the design.
    struct Open {
        double before_pct = 0;
        double after_pct = 0;
    };
    struct Row {
        /// Empty where no street has one.
        QString name;
        int bays = 0;
        int givenUp = 0;
        std::optional<Open> vehicle;
        std::optional<Open> wheelchair;
    };
    /// The design that gives up bays in them. 0 where none does, and they are the streets that are most shut.
    int layout = 0;
    std::vector<Row> rows;
    /// Whether the design opens any street further. The rows are then only of those that it does.
    bool isRanked = false;
    /// The bays that it then gives up in the streets that it opens no further.
    int idleBays = 0;
};

/// All that the pages of a report say, as plain values that a worker gathers.
struct Dossier {
    Result result;
    bool isBrief = false;
    /// As the user gave them. Any may be empty.
    QString title;
    QString question;
    QString author;
    QString credits;
    /// The study's main settings and all that are not the default, each with its label.
    std::vector<std::pair<QString, QString>> settings;
    /// The label of each of the study's parameters, by its name.
    QMap<QString, QString> labels;
    /// Whether any building's damage came from the shaking, and not from the user.
    bool drawsDamage = false;
    /// Of a single run.
    std::vector<Cells> sites;
    /// For each layout, the worst first.
    std::vector<std::vector<Cells>> necks;
    /// Of a search for a quicker walk: the stretches that were cleared in turn, the worst first.
    std::vector<Cells> triedKerbs;
    /// Where most time is lost, or where the layouts differ most in that. Empty for a place that needs no close-up.
    std::optional<QgsPointXY> closeUp;
    /// SVG files, each as wide as a column of text. One that the result has no figures for has no path.
    struct Chart {
        QString path;
        double height_mm = 0;
    };
    Chart arrivals;
    /// Each with its measure's title: the headline, and in a brief or without a crowd the measures of access.
    std::vector<std::pair<QString, Chart>> differences;
    Chart frontier;

    /// The rest is only for a brief.
    QgsRectangle ground;
    /// Two maps of a wide district go one above the other, and fill an upright page.
    bool isUpright = false;
    /// Whether a single map goes below its text, since beside it most of its column would be blank.
    bool isWide = false;
    /// The design that is shown beside the baseline.
    int featured = 0;
    /// For each design, how many it has of each element of plan_layers.h.
    std::vector<QMap<QString, int>> elements;
    StreetTable streets;
    /// Of the first of those streets.
    struct Section {
        /// On the map.
        Segment cut;
        /// The design of the last drawing.
        int layout = 0;
        /// Before the earthquake, after it, and for a comparison after it with that design.
        std::vector<Chart> drawings;
        /// Whether the vehicle would pass but for the baseline's cars.
        bool isShutByCars = false;
        /// Whether the vehicle would not pass even with nothing fallen.
        bool wasShut = false;
        /// The clear width after the earthquake, with the baseline and with that design.
        double clear_m = 0;
        double clearWithDesign_m = 0;
    };
    std::optional<Section> section;
};

/// Whether `PGA` is the shaking of every building whose damage is not stated.
bool hasOneShaking(const Result& result);

/// Fills in what follows from the result, and writes the charts into `folder`.
void completeDossier(Dossier& dossier, const Plans& plans, const QString& folder);

} // namespace clearway
