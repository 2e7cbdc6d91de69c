#pragma once

#include "core/study/verdict.h"

#include <QStringList>

namespace clearway {

/// One layout against the baseline, by the headline. For the baseline itself, its own figure.
QString sentenceOn(const StudyPlan& plan, const Verdict& verdict, std::size_t layout);

/// The whole verdict, with its limits, a sentence or two to a line.
QStringList verdictInWords(const StudyPlan& plan, std::span<const Replicate> replicates);

/// To one decimal, or to two for what would else read as nothing.
QString figure(double value);

/// What no interval covers.
QString limitsInWords();

} // namespace clearway
