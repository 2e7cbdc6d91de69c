#pragma once

#include <QMap>
#include <QStringList>

/// A run's notes name its parameters, as a script needs them. These put the designer's words in their place. Whatever
/// is in quotes, a path, and each of the user's `names` stay as typed.
namespace clearway {

struct Result;

/// For the panel, in which the reader can act on the advice: `DURATION` becomes `"Duration"`.
QString withLabels(QString note, const QStringList& names = {});

/// For a reader who cannot: the finding alone, without the advice that names a parameter or a field.
QString withoutAdvice(QString note, const QStringList& names);

/// Those of its layouts and its input layers.
QStringList namesIn(const Result& result);

/// What the panel calls the choices of a run's parameter, by their names. Empty where it shows the names.
QMap<QString, QString> wordsForChoices(const QString& parameter);

} // namespace clearway
