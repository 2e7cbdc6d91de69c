#pragma once

#include "core/replicate/run.h"

#include <chrono>
#include <utility>

namespace clearway {

/// Names each stage of a run to the user, and times it.
class Stages {
public:
    Stages(Progress progress, std::vector<StageTime>& times) : progress_(std::move(progress)), times_(times) {}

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

private:
    Progress progress_;
    std::vector<StageTime>& times_;
    double done_ = 0;
};

} // namespace clearway
