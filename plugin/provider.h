#pragma once

#include <QIcon>

namespace clearway {

/// Both may be called more than once. Adding is false where another copy of Clearway came first.
bool addProvider();
/// Cancels any run, and leaves another copy's provider alone.
void removeProvider();

QIcon pluginIcon();

} // namespace clearway
