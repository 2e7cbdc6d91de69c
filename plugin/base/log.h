#pragma once

#include "core/geometry/vec2.h"

#include <QString>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

class QgsProcessingFeedback;

namespace clearway {

enum class Severity : std::uint8_t { Error, Warning, Repair, Assumption };

/// `error`, `warning`, `repair` or `assumption`.
const char* nameOf(Severity severity);

/// What a finding is about. Any part may be unknown.
struct Subject {
    QString layer;
    std::optional<qint64> fid;
    std::optional<Vec2> place;
};

struct Finding {
    Severity severity = Severity::Warning;
    Subject subject;
    QString text;

    /// The text, after the layer and the feature.
    [[nodiscard]] QString sentence() const;
};

/// Tells the user what a run finds, and keeps it for the result. For one thread at a time.
class Log {
public:
    /// Without feedback it shows nothing.
    explicit Log(QgsProcessingFeedback* feedback = nullptr) : feedback_(feedback) {}

    /// Shown, and not kept.
    void info(const QString& text) const;

    void warn(const QString& text, const Subject& subject = {}) { add({Severity::Warning, subject, text}); }
    void repair(const QString& text, const Subject& subject = {}) { add({Severity::Repair, subject, text}); }
    void assume(const QString& text, const Subject& subject = {}) { add({Severity::Assumption, subject, text}); }
    void add(Finding finding);
    /// Throws InputError, unless errors are being collected.
    void error(const QString& text, const Subject& subject = {});

    /// Runs a step. Where errors are being collected, its InputError becomes one, and the result is false.
    bool attempt(const std::function<void()>& step);

    void collectErrors() { collectsErrors_ = true; }
    [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

private:
    QgsProcessingFeedback* feedback_;
    std::vector<Finding> findings_;
    int featuresNamed_ = 0;
    bool collectsErrors_ = false;
};

} // namespace clearway
