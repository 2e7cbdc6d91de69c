#include "core/base/progress.h"

#include "core/base/errors.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace clearway {
namespace {

using Reports = std::vector<std::pair<std::string, double>>;

Progress recordingInto(Reports& reports) {
    return Progress(
        {.report = [&](std::string_view stage, double fraction) { reports.emplace_back(stage, fraction); }});
}

TEST(Progress, PartsNestAndKeepTheirStagesName) {
    Reports reports;
    const Progress walking = recordingInto(reports).part(0.5, 1, "Walking");
    walking.advance(0.5);
    walking.part(0, 0.5).advance(0.5);
    walking.part(0.5, 1, "Gathering").advance(1);
    EXPECT_EQ(reports, (Reports{{"Walking", 0.75}, {"Walking", 0.625}, {"Gathering", 1}}));
}

TEST(Progress, AStageCannotReportBeyondItsPart) {
    Reports reports;
    const Progress part = recordingInto(reports).part(0.25, 0.5, "Falling");
    part.advance(-1);
    part.advance(7);
    EXPECT_EQ(reports, (Reports{{"Falling", 0.25}, {"Falling", 0.5}}));
}

TEST(Progress, ACancelReachesEveryPart) {
    bool cancelled = false;
    const Progress part = Progress({.isCancelled = [&] { return cancelled; }}).part(0, 0.5);
    EXPECT_NO_THROW(part.advance(0.5));
    cancelled = true;
    EXPECT_THROW(part.advance(0.6), Cancelled);
    EXPECT_THROW(part.throwIfCancelled(), Cancelled);
    EXPECT_FALSE(Progress().isCancelled());
}

} // namespace
} // namespace clearway
