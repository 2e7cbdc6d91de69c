#pragma once

#include "ui/form/settings.h"

#include <qgscollapsiblegroupbox.h>

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace clearway {

/// Asks for some of an algorithm's parameters before it runs. It deletes itself when it closes.
class SettingsDialog final : public QDialog {
public:
    SettingsDialog(QWidget* parent, const QString& title, const QString& verb) : QDialog(parent) {
        constexpr int kWidthInLetters = 64;
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        accepting_ = buttons->button(QDialogButtonBox::Ok);
        accepting_->setText(verb);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addStrut(kWidthInLetters * fontMetrics().horizontalAdvance('x'));
        column->addLayout(form_);
        column->addWidget(buttons);
    }

    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] QFormLayout& form() const { return *form_; }
    void addRow(const QString& key, const Look& look = {}) { settings_.addRow(*form_, key, look); }
    void setAcceptable(bool isAcceptable) { accepting_->setEnabled(isAcceptable); }
    void acceptIfAcceptable() { accepting_->click(); }

    /// Folds away those of the algorithm's parameters that have no row yet, if there are any.
    void addOthers(const QString& algorithm, const QStringList& except, const QString& title) {
        QFormLayout* rows = nullptr;
        for (const QString& key : settings_.keysOf(algorithm)) {
            if (settings_.has(key) || except.contains(key.section('/', 1))) {
                continue;
            }
            if (rows == nullptr) {
                auto* fold = new QgsCollapsibleGroupBoxBasic(title);
                fold->setCollapsed(true);
                rows = new QFormLayout(fold);
                form_->addRow(fold);
            }
            settings_.addRow(*rows, key);
        }
    }

private:
    Settings settings_;
    QFormLayout* form_ = new QFormLayout;
    QPushButton* accepting_ = nullptr;
};

} // namespace clearway
