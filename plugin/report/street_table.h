#pragma once

#include "plugin/report/dossier.h"

namespace clearway {

struct Plans;

/// Where the featured design opens most street, or if it gives up no bays, where most street is shut.
StreetTable streetTableOf(const Result& result, const Plans& plans);

} // namespace clearway
