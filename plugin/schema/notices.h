#pragma once

#include "core/base/notice.h"

#include <QString>

namespace clearway {

QString inWords(const Notice& notice);

/// What a run does not model, as a list within a sentence. A result keeps its own in `run_info`.
QString notModelled(bool hasTerrain);
/// The sentence on such a list.
QString sentenceOnOmissions(const QString& list);

} // namespace clearway
