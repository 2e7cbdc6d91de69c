#pragma once

#include "plugin/report/dossier.h"

namespace clearway {

struct Plans;

/// Where a design that gives up bays opens most street, or without such a design where most street is shut.
StreetTable streetTableOf(const Result& result, const Plans& plans);

} // namespace clearway
