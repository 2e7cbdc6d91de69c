#pragma once

#include "core/base/notice.h"
#include "core/geometry/vec2.h"

#include <QString>

namespace clearway {

/// `origin` is where the engine's local metres lie on the map.
QString inWords(const Notice& notice, Vec2 origin);

/// What a run does not model, as a list within a sentence. A result keeps its own in `run_info`.
QString notModelled(bool hasTerrain);
/// The sentence on such a list.
QString sentenceOnOmissions(const QString& list);

} // namespace clearway
