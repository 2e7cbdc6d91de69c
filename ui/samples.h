#pragma once

#include "ui/desk.h"

namespace clearway {

/// Opens the made downtown, and offers every sample in its menu.
QWidget* makeSampleButton(const Desk& desk);

} // namespace clearway
