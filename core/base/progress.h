#pragma once

#include <functional>
#include <string_view>

namespace clearway {

/// A stage's way to say how far it is, and to be cancelled. A default one reports to nobody.
class Progress {
public:
    /// Both hooks may be called from several threads at once.
    struct Hooks {
        std::function<void(std::string_view stage, double fraction)> report;
        std::function<bool()> isCancelled;
    };

    Progress() = default;
    explicit Progress(Hooks hooks) : hooks_(std::move(hooks)) {}

    /// The stretch `from`..`to` of this one. `stage` must be a literal; an empty one keeps the name.
    [[nodiscard]] Progress part(double from, double to, std::string_view stage = {}) const;

    /// One of so many equal stretches.
    [[nodiscard]] Progress step(std::size_t index, std::size_t count) const {
        return part(static_cast<double>(index) / static_cast<double>(count),
                    static_cast<double>(index + 1) / static_cast<double>(count));
    }

    /// Reports, and throws Cancelled if the user has asked to stop.
    void advance(double fraction) const;
    void throwIfCancelled() const;
    [[nodiscard]] bool isCancelled() const;

private:
    Hooks hooks_;
    std::string_view stage_;
    double from_ = 0;
    double to_ = 1;
};

} // namespace clearway
