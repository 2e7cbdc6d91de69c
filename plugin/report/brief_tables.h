#pragma once

#include "plugin/present/scorecard.h"
#include "plugin/report/dossier.h"
#include "plugin/report/pages.h"

#include <span>

/// The tables of a brief.
namespace clearway {

/// The line of the chosen design is bold.
TextTable tableOf(const Scorecard& card, const Result& result, std::optional<int> chosen);

TextTable tableOf(const StreetTable& streets, const Result& result);

/// What the scorecard's one figure of the walk is made of.
TextTable walksOf(const Result& result);

/// The worst few of a layout's necks.
TextTable queuesOf(std::span<const Cells> necks);

} // namespace clearway
