#pragma once

#include "plugin/processing/algorithm.h"

namespace clearway {

/// `ALPHAS`, the disc radii of the hulls.
void declareAlphas(Parameters& parameters);
std::vector<double> alphasOf(const Arguments& arguments);

/// A style of hulls with a shade for each alpha. `label` has %1 for the alpha.
std::string styleByAlpha(const std::string& name, std::vector<double> alphas_m, const QString& label);

} // namespace clearway
