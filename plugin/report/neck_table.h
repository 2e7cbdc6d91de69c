#pragma once

#include "plugin/report/dossier.h"
#include "plugin/report/pages.h"

namespace clearway {

/// The necks that a layout's map numbers. `layout` is one of the dossier's own. It has no lines where nobody queued.
TextTable neckTable(const Dossier& dossier, const LayoutResult& layout);

} // namespace clearway
