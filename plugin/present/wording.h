#pragma once

#include "plugin/present/result.h"

/// A result's names and figures as people read them.
namespace clearway {

struct ShownMeasure {
    QString name;
    QString title;
    QString unit;
    /// That of a difference: points for a share.
    QString differenceUnit;
    int decimals = 1;
};

/// The measures that apply to a result, in the order in which to show them: the headline first.
std::vector<ShownMeasure> measuresOf(const Result& result);
ShownMeasure measureOf(const Result& result, const QString& name);

/// `too_close` becomes "too close to call".
QString callTitle(const QString& call);

/// In the user's locale. A dash where there is no value.
QString numberText(std::optional<double> value, int decimals);

/// As "5 s" or "1 point".
QString marginText(double margin, const ShownMeasure& measure);

/// As "+3.2 (+1.0 to +5.4)". Empty for the baseline.
QString differenceText(const VerdictRow& row, int decimals);

/// As "+3.2 (+1.0 to +5.4)", of a row of `frontier`.
QString gainText(const Cells& row, int decimals = 1);

/// Of a row of `changes`, as "north side, between A Street and B Street". Empty where neither is known.
QString placeOfChange(const Cells& change);

/// What the measures of access leave out. Empty for a result that has neither.
QStringList limitsOfAccess(const Result& result);

/// What became of the people of a run, from its `summary`.
QString outcomeInWords(const Cells& summary);

} // namespace clearway
