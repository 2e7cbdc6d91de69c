#pragma once

#include "core/study/conclusions.h"

#include <QStringList>

namespace clearway {

/// The whole verdict, with its limits, a sentence or two to a line. It starts with a line for each layout.
QStringList verdictInWords(const StudyPlan& plan, const Conclusions& conclusions, std::size_t replicates);

/// The engine's warnings, each with how often it was given.
QStringList noticesInWords(const StudyPlan& plan, const Conclusions& conclusions, std::size_t replicates, Vec2 origin);

/// To one decimal, or to two for what would else read as nothing.
QString figure(double value);

/// What no interval covers.
QString limitsInWords(const Scene& scene);

} // namespace clearway
