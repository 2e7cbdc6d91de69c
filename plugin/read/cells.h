#pragma once

#include "plugin/read/vector_input.h"
#include "plugin/schema/parameters.h"

/// Reads the features of a study's inputs. What is wrong is an error of the log that names the feature.
namespace clearway {

/// All features, unless there are more than `most`.
std::vector<Feature> readUpTo(std::size_t most, const VectorInput& input, const MapFrame& frame, Log& log,
                              const Progress& progress);

/// A field called `speed` where `speed_ms` is looked for would otherwise be passed over without a word.
Column columnWithUnit(const VectorInput& input, const QString& name, Log& log);

/// 1, true or yes, against 0, false, no or an empty cell.
bool flagIn(const Feature& feature, const Column& column, Log& log);
/// These give nothing for an empty cell.
std::optional<double> decimalIn(const Feature& feature, const Column& column, Bounds bounds, Log& log);
std::optional<double> lengthIn(const Feature& feature, const Column& column, Bounds bounds, Log& log);
std::optional<int> wholeIn(const Feature& feature, const Column& column, Bounds bounds, Log& log);
/// For a number that may run to thousands.
std::optional<double> amountIn(const Feature& feature, const Column& column, Bounds bounds, Log& log);

/// Whether the feature has the kind of geometry that is `wanted`, as "a polygon".
bool requireKind(bool hasIt, const Feature& feature, const QString& wanted, Log& log);

} // namespace clearway
