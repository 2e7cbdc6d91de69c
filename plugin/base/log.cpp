#include "plugin/base/log.h"

#include "plugin/base/text.h"

#include <qgsprocessingfeedback.h>

#include <array>

namespace clearway {
namespace {

/// More lines than this about single features would bury the rest of the log.
constexpr int kMostFeaturesShown = 30;

} // namespace

const char* nameOf(Severity severity) {
    constexpr std::array kNames{"error", "warning", "repair", "assumption"};
    return kNames.at(static_cast<std::size_t>(severity));
}

QString Finding::sentence() const {
    if (subject.layer.isEmpty()) {
        return text;
    }
    return subject.fid ? i18n("%1, feature %2: %3", subject.layer, *subject.fid, text)
                       : i18n("%1: %2", subject.layer, text);
}

void Log::info(const QString& text) const {
    if (feedback_ != nullptr) {
        feedback_->pushInfo(text);
    }
}

void Log::error(const QString& text, const Subject& subject) {
    Finding finding{Severity::Error, subject, text};
    if (!collectsErrors_) {
        refuse(finding.sentence());
    }
    add(std::move(finding));
}

bool Log::attempt(const std::function<void()>& step) {
    try {
        step();
        return true;
    } catch (const InputError& refusal) {
        error(QString::fromUtf8(refusal.what()));
        return false;
    }
}

void Log::add(Finding finding) {
    featuresNamed_ += finding.subject.fid ? 1 : 0;
    if (!finding.subject.fid || featuresNamed_ <= kMostFeaturesShown) {
        if (feedback_ != nullptr && finding.severity <= Severity::Warning) {
            feedback_->pushWarning(finding.sentence());
        } else {
            info(finding.sentence());
        }
    } else if (featuresNamed_ == kMostFeaturesShown + 1) {
        info(i18n("Further notes on single features are not shown here. The algorithm \"check\" lists them all."));
    }
    findings_.push_back(std::move(finding));
}

} // namespace clearway
