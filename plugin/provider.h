#pragma once

#include <QIcon>

namespace clearway {

inline constexpr const char* kIconPath = ":/clearway/icons/clearway.svg";

/// Both may be called more than once. Removal cancels any run.
void addProvider();
void removeProvider();

QIcon pluginIcon();

} // namespace clearway
