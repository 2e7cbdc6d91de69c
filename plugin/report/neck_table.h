#pragma once

#include "plugin/report/brief.h"
#include "plugin/report/pages.h"

namespace clearway {

/// The necks that a layout's map numbers. `layout` is one of the brief's own. It has no lines where nobody queued.
TextTable neckTable(const Brief& brief, const LayoutResult& layout);

} // namespace clearway
