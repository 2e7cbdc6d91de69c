#pragma once

#include "core/crowd/walker.h"

namespace clearway {

/// Every route round a bend touches the same point, so a crowd that followed its routes would jam there in the widest
/// street. Instead people do not cut in on those beside them, while there is room to walk abreast. This turns their
/// guidance.
void keepAbreast(const Body& self, const Neighbours& seen, Walker& walker, const StepContext& context);

} // namespace clearway
