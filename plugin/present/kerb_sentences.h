#pragma once

#include "plugin/write/kerbs_writer.h"

namespace clearway {

/// The decision, the streets that it concerns, and its limits, a sentence or two to a line.
QString findingsInWords(const KerbStudy& study);

} // namespace clearway
