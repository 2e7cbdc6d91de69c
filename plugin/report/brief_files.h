#pragma once

#include "core/base/progress.h"
#include "plugin/report/dossier.h"

#include <QDir>

/// The files that only a brief has.
namespace clearway {

/// Copies the layers that a brief shows, and the tables. It is a result still, without the people's paths.
void writeSlimResult(const Result& result, const QString& path, const Progress& progress);

/// `README.txt`, of the files that are in the folder by now.
void writeReadme(const Dossier& dossier, const QDir& folder);

} // namespace clearway
