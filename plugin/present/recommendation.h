#pragma once

#include "plugin/present/result.h"

/// What to do, from the calls of a comparison. It makes no call of its own.
namespace clearway {

struct Recommendation {
    /// The place of the design to choose. Empty where none is shown to be better than the baseline.
    std::optional<int> layout;
    QString sentence;
    /// Why, and what qualifies it.
    QStringList reasons;
};

/// A single run gives no verdict, and its sentence says so.
Recommendation recommendationOf(const Result& result);

/// The design to show beside the baseline: the one to choose, or else the one that differs most. 0 for a single run.
int featuredLayout(const Result& result);

/// Whether a layout strengthens buildings, and so has ruins of its own.
bool hasRetrofits(const Result& result, int layout);

} // namespace clearway
