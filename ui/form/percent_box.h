#pragma once

#include <QDoubleSpinBox>
#include <QRegularExpression>

namespace clearway {

/// Shows a share in per cent. Its value stays the share, from 0 to 1, as scripts and saved projects have it.
class PercentBox final : public QDoubleSpinBox {
public:
    PercentBox() {
        setDecimals(6);
        setRange(0, 1);
        setSingleStep(0.01);
        setSuffix(" %");
    }

    [[nodiscard]] QString textFromValue(double share) const override { return locale().toString(100 * share, 'g', 6); }
    [[nodiscard]] double valueFromText(const QString& text) const override {
        return locale().toDouble(figureIn(text)) / 100;
    }

    QValidator::State validate(QString& text, int& /*position*/) const override {
        bool isNumber = false;
        const double percent = locale().toDouble(figureIn(text), &isNumber);
        if (isNumber) {
            return percent >= 0 && percent <= 100 ? QValidator::Acceptable : QValidator::Invalid;
        }
        // As an empty box, or a figure that so far ends in its point.
        return figureIn(text).remove(locale().decimalPoint()).contains(QRegularExpression("\\D"))
                   ? QValidator::Invalid
                   : QValidator::Intermediate;
    }

private:
    static QString figureIn(QString text) { return text.remove('%').trimmed(); }
};

} // namespace clearway
