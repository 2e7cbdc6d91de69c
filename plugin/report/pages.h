#pragma once

#include <qgstextformat.h>

#include <QMap>
#include <QRectF>
#include <QStringList>

#include <cstdint>
#include <functional>

class QgsLayout;
class QgsLayoutItem;

namespace clearway {

/// The first of a few plain typefaces that is installed.
QFont reportFont();

enum class Voice : std::uint8_t { Title, PageTitle, Heading, Verdict, Lead, Body, Note, Cell, StrongCell };

QgsTextFormat formatOf(Voice voice);

struct TextTable {
    struct Column {
        QString heading;
        /// Its share of the width, against the others'.
        double weight = 1;
        Qt::AlignmentFlag alignment = Qt::AlignRight;
    };
    struct Line {
        QStringList cells;
        bool isStrong = false;
        /// Of the last cell, where it is valid.
        QColor accent;
        /// Of any cells, by their place.
        QMap<int, QColor> accents;
    };
    std::vector<Column> columns;
    std::vector<Line> lines;
};

/// Sets text, tables and pictures down the columns of A4 pages, as items that can be edited. What does
/// not fit goes on in the next column, or on a new page. Lengths are in millimetres. All text is shown as it is given.
class Pages {
public:
    Pages(QgsLayout& layout, QString footer, bool isUpright);

    /// An empty title leaves its room to the columns.
    void startPage(const QString& title, int columns);
    /// Splits what is left of the page.
    void splitInto(int columns);
    /// Splits what is left below the longest column.
    void splitBelow(int columns);
    void leaveFirstColumn();
    /// After the last, on to a new page.
    void nextColumn();
    /// Keeps the flow out of the right of what is left of this page, and returns that part.
    QRectF setAside(double width);
    /// Keeps the flow off the foot of this page. Once the page is left, `fill` gets all that lies below the flow.
    void keepFoot(double height, std::function<void(const QRectF&)> fill);

    void heading(const QString& text, double keptWith = 15);
    void paragraph(const QString& text, Voice voice = Voice::Body);
    void table(const TextTable& table);
    void picture(const QString& path, double height);
    void skip(double height) { top_ += height; }

    /// Outside the flow, and whole, at the top of the frame.
    void placeTable(const TextTable& table, const QRectF& frame) const;
    [[nodiscard]] double heightOf(const TextTable& table, double width) const;
    /// Of one paragraph in the present column.
    [[nodiscard]] double heightOf(const QString& text, Voice voice) const;

    /// What is left of the column.
    [[nodiscard]] QRectF room() const;
    [[nodiscard]] QgsLayout& layout() const { return layout_; }
    /// Adds an item to the present page, outside the flow. Takes ownership.
    void place(QgsLayoutItem* item, const QRectF& frame, const QString& name) const;
    /// On as many lines as the frame has room for, and cut short where need be.
    void label(const QString& text, Voice voice, const QRectF& frame,
               Qt::AlignmentFlag alignment = Qt::AlignLeft) const;
    [[nodiscard]] int linesOf(const QString& text, Voice voice, double width) const;

private:
    void fillFoot();
    void need(double height);
    void addLabel(const QString& source, Voice voice, const QRectF& frame, Qt::AlignmentFlag alignment) const;
    [[nodiscard]] QStringList wrapped(const QString& text, Voice voice, double width) const;
    [[nodiscard]] double heightOf(const TextTable& table, const TextTable::Line& line, double width) const;

    QgsLayout& layout_;
    QString footer_;
    QRectF body_;
    QString title_;
    int columns_ = 1;
    int column_ = 0;
    double columnTop_ = 0;
    double top_ = 0;
    double aside_ = 0;
    /// The bottom of the longest column that is finished.
    double lowest_ = 0;
    double foot_ = 0;
    std::function<void(const QRectF&)> fillFoot_;
};

} // namespace clearway
