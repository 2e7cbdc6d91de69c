#include "core/base/progress.h"

#include "core/base/errors.h"

#include <algorithm>
#include <cmath>

namespace clearway {

Progress Progress::part(double from, double to, std::string_view stage) const {
    Progress inner = *this;
    inner.from_ = std::lerp(from_, to_, from);
    inner.to_ = std::lerp(from_, to_, to);
    inner.stage_ = stage.empty() ? stage_ : stage;
    return inner;
}

void Progress::advance(double fraction) const {
    throwIfCancelled();
    if (hooks_.report) {
        hooks_.report(stage_, std::lerp(from_, to_, std::clamp(fraction, 0.0, 1.0)));
    }
}

void Progress::throwIfCancelled() const {
    if (isCancelled()) {
        throw Cancelled();
    }
}

bool Progress::isCancelled() const {
    return hooks_.isCancelled && hooks_.isCancelled();
}

} // namespace clearway
