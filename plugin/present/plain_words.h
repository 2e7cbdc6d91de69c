#pragma once

#include <QStringList>

/// A run's notes name its parameters, as a script needs them. These put the designer's words first.
namespace clearway {

/// For the panel, in which the reader can act on the advice: `DURATION` becomes `"Duration" (DURATION)`.
QString withLabels(QString note);

/// For a reader who cannot: the finding alone, without the advice that names a parameter or a field.
QString withoutAdvice(QString note);

} // namespace clearway
