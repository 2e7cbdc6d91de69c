#pragma once

#include "core/replicate/run.h"

#include <chrono>
#include <utility>

namespace clearway {

/// Names each stage of a run to the user, and times it.
class Stages {
public:
    explicit Stages(Progress progress) : progress_(std::move(progress)) {}

    /// `until` is the share of a typical run that is done when the stage ends.
    template <typename Work>
    void run(std::string_view name, double until, const Work& work) {
        const auto start = std::chrono::steady_clock::now();
        const Progress part = progress_.part(std::exchange(done_, until), until, name);
        part.advance(0);
        work(part);
        times_.push_back(
            {std::string(name), std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()});
    }

    [[nodiscard]] const std::vector<StageTime>& times() const { return times_; }

private:
    Progress progress_;
    std::vector<StageTime> times_;
    double done_ = 0;
};

} // namespace clearway
