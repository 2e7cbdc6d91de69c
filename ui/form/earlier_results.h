#pragma once

#include <QStringList>

namespace clearway {

/// For `REUSE`: the file that the user chose, if any, the comparison that `output` is about to replace, and those in
/// the project from the top down.
QStringList comparisonsToReuse(const QString& chosen, const QString& output);

} // namespace clearway
