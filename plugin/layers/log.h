#pragma once

#include "core/geometry/vec2.h"

#include <QString>

#include <cstdint>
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
    explicit Log(QgsProcessingFeedback* feedback) : feedback_(feedback) {}

    /// Shown, and not kept.
    void info(const QString& text) const;

    void warn(const QString& text, const Subject& subject = {}) { add({Severity::Warning, subject, text}); }
    void repair(const QString& text, const Subject& subject = {}) { add({Severity::Repair, subject, text}); }
    void assume(const QString& text, const Subject& subject = {}) { add({Severity::Assumption, subject, text}); }
    /// Throws InputError, unless errors are being collected.
    void error(const QString& text, const Subject& subject = {});

    void collectErrors() { collectsErrors_ = true; }
    [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

private:
    void add(Finding finding);

    QgsProcessingFeedback* feedback_;
    std::vector<Finding> findings_;
    int featuresNamed_ = 0;
    bool collectsErrors_ = false;
};

} // namespace clearway
