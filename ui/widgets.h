#pragma once

#include <qgsapplication.h>
#include <qgsscrollarea.h>

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <optional>

/// Small parts that several pages of the dock use.
namespace clearway {

/// What a button is called in code, its icon in QGIS's theme, and what the user reads.
struct ButtonText {
    const char* name;
    const char* icon;
    QString text;
    QString tip;
};

inline void describeButton(QAbstractButton& button, const ButtonText& about) {
    button.setObjectName(about.name);
    button.setIcon(QgsApplication::getThemeIcon(about.icon));
    button.setText(about.text);
    button.setToolTip("<p>" + about.tip.toHtmlEscaped() + "</p>");
}

template <typename Button = QPushButton>
Button* makeButton(const ButtonText& about) {
    auto* button = new Button;
    describeButton(*button, about);
    return button;
}

/// Plain, because it shows the names that users gave.
inline QLabel* makeLabel(const char* name, const QString& text = {}) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // a long path must not widen the dock
    return label;
}

/// Side by side. A null stands for empty space.
inline QWidget* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : widgets) {
        widget != nullptr ? line->addWidget(widget) : line->addStretch();
    }
    return row;
}

/// Lays out `parent` with the widgets one below the other, and returns it. A null stands for empty space.
inline QWidget* withColumn(QWidget* parent, std::initializer_list<QWidget*> widgets, std::optional<int> margin = {}) {
    auto* column = new QVBoxLayout(parent);
    if (margin) {
        column->setContentsMargins(*margin, *margin, *margin, *margin);
    }
    for (QWidget* widget : widgets) {
        widget != nullptr ? column->addWidget(widget) : column->addStretch();
    }
    return parent;
}

inline QgsScrollArea* makeScrolling(QWidget* content) {
    auto* scroll = new QgsScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    return scroll;
}

inline QIcon iconOf(Qgis::MessageLevel level) {
    return QgsApplication::getThemeIcon(level == Qgis::MessageLevel::Success    ? "/mIconSuccess.svg"
                                        : level == Qgis::MessageLevel::Critical ? "/mIconCritical.svg"
                                        : level == Qgis::MessageLevel::Warning  ? "/mIconWarning.svg"
                                                                                : "/mIconInfo.svg");
}

} // namespace clearway
