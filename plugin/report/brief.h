#pragma once

#include "plugin/present/result.h"

#include <qgsrectangle.h>

namespace clearway {

/// All that the pages of a report say, as plain values that a worker gathers.
struct Brief {
    Result result;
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
    /// SVG files, each as wide as a column of two. One that the result has no figures for has no path.
    struct Chart {
        QString path;
        double height_mm = 0;
    };
    Chart arrivals;
    /// Each with its measure's title: the headline, and without a crowd the other measure of access.
    std::vector<std::pair<QString, Chart>> differences;
    Chart frontier;
};

/// Whether `PGA` is the shaking of every building whose damage is not stated.
bool hasOneShaking(const Result& result);

/// Fills in what follows from the result, and writes the charts into `folder`.
void completeBrief(Brief& brief, const QString& folder);

} // namespace clearway
