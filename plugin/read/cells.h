#pragma once

#include "plugin/read/vector_input.h"
#include "plugin/schema/parameters.h"

/// Reads the features of a study's inputs. What is wrong is an error of the log that names the feature.
namespace clearway {

/// All features, unless there are more than `most`.
std::vector<Feature> readUpTo(std::size_t most, const VectorInput& input, const MapFrame& frame, Log& log,
                              const Progress& progress);

/// The field `speed_ms`, or else one such as `Speed (km/h)`, which the log names. One whose unit is not clear, as
/// `speed`, would otherwise be passed over without a word.
Column columnWithUnit(const VectorInput& input, const QString& name, Log& log);

/// Where the field is missing, warns of one that has another usual name for it, or is spelt nearly alike.
Column columnOrNearMiss(const VectorInput& input, const QString& name, const QStringList& otherNames, Log& log);

/// For the log. Empty where the column is just what was asked for.
QString unitNote(const Column& column, const QString& wanted);

/// 1, true or yes, against 0, false, no or an empty cell.
bool flagIn(const Feature& feature, const Column& column, Log& log);
/// These give nothing for an empty cell.
std::optional<double> decimalIn(const Feature& feature, const Column& column, Bounds bounds, Log& log);
std::optional<double> lengthIn(const Feature& feature, const Column& column, Bounds bounds, Log& log);
std::optional<int> wholeIn(const Feature& feature, const Column& column, Bounds bounds, Log& log);
/// For a number that may run to thousands.
std::optional<double> amountIn(const Feature& feature, const Column& column, Bounds bounds, Log& log);

bool requirePolygon(const Feature& feature, Log& log);
/// Whether the feature has the kind of geometry that is `wanted`, as "a polygon".
bool requireKind(bool hasIt, const Feature& feature, const QString& wanted, Log& log);

} // namespace clearway
