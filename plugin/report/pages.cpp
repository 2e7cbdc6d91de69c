#include "plugin/report/pages.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"

#include <qgslayout.h>
#include <qgslayoutframe.h>
#include <qgslayoutitemlabel.h>
#include <qgslayoutitemmanualtable.h>
#include <qgslayoutitempage.h>
#include <qgslayoutitempicture.h>
#include <qgslayoutpagecollection.h>
#include <qgslayoututils.h>
#include <qgstextrenderer.h>

#include <QFileInfo>
#include <QRegularExpression>

#include <array>
#include <utility>

namespace clearway {
namespace {

constexpr QRectF kLyingBody(15, 13, 267, 181);
constexpr QRectF kUprightBody(15, 13, 180, 268);
constexpr double kGutter = 11;
constexpr double kCellMargin = 1;
constexpr double kRule = 0.15;
constexpr double kMillimetresToAPoint = 25.4 / 72;

struct Type {
    double size_pt;
    bool isBold;
    QRgb colour;
    double spaceAfter;
};

/// In the order of Voice.
constexpr std::array kTypes{Type{20, true, 0x1B2A41, 1},   Type{15, true, 0x1B2A41, 2},   Type{11, true, 0x0B5C8E, 1},
                            Type{13, true, 0x1E1E1E, 2.5}, Type{10.5, true, 0x1E1E1E, 2}, Type{9.5, false, 0x1E1E1E, 2},
                            Type{8, false, 0x555555, 1.5}, Type{8.5, false, 0x1E1E1E, 0}, Type{8.5, true, 0x1E1E1E, 0}};

const Type& typeOf(Voice voice) {
    return kTypes.at(static_cast<std::size_t>(voice));
}

double leadingOf(Voice voice) {
    return 1.32 * typeOf(voice).size_pt * kMillimetresToAPoint;
}

/// A label would evaluate `[% %]` and `$CURRENT_DATE`, so their first characters come from expressions of their own.
QString literal(QString text) {
    return text.replace("[%", "[% '[' %]%").replace("$CURRENT_DATE", "[% '$' %]CURRENT_DATE");
}

/// QGIS breaks lines only at spaces.
QString breakable(const QString& text) {
    static const QRegularExpression kLongRun(R"((\S{32})(?=\S{8}))");
    return text.simplified().replace(kLongRun, "\\1 ");
}

Voice voiceOf(const TextTable::Line& line) {
    return line.isStrong ? Voice::StrongCell : Voice::Cell;
}

TextTable::Line headingsOf(const TextTable& table) {
    return {transformedTo<QStringList>(table.columns, &TextTable::Column::heading), true};
}

QList<double> widthsOf(const TextTable& table, double width) {
    const double total = sumOf(table.columns, &TextTable::Column::weight);
    return transformedTo<QList<double>>(table.columns, [&](const TextTable::Column& column) {
        return width * column.weight / total - 2 * kCellMargin;
    });
}

QgsTableRow rowOf(const TextTable& table, const TextTable::Line& line, bool isHeading) {
    QgsTableRow row;
    for (int index = 0; const TextTable::Column& column : table.columns) {
        const QColor accent = line.accents.value(index, &column == &table.columns.back() ? line.accent : QColor());
        QgsTableCell cell(breakable(line.cells.value(index++)));
        QgsTextFormat format = formatOf(voiceOf(line));
        if (accent.isValid()) {
            format.setColor(accent);
        }
        cell.setTextFormat(format);
        cell.setHorizontalAlignment(column.alignment);
        cell.setBackgroundColor(isHeading ? QColor(0xE8EDF2) : QColor(Qt::white));
        row.append(cell);
    }
    return row;
}

} // namespace

QFont reportFont() {
    for (const char* family : {"Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "Arial", "Ubuntu"}) {
        if (QFont font(family); QFontInfo(font).family() == family) {
            return font;
        }
    }
    return {};
}

QgsTextFormat formatOf(Voice voice) {
    static const QFont kFont = reportFont();
    const Type& type = typeOf(voice);
    QgsTextFormat format;
    format.setFont(kFont);
    format.setForcedBold(type.isBold);
    format.setSize(type.size_pt);
    format.setColor(type.colour);
    format.setLineHeightUnit(Qgis::RenderUnit::Millimeters);
    format.setLineHeight(leadingOf(voice));
    return format;
}

Pages::Pages(QgsLayout& layout, QString footer, bool isUpright)
    : layout_(layout), footer_(std::move(footer)), body_(isUpright ? kUprightBody : kLyingBody) {}

void Pages::startPage(const QString& title, int columns) {
    fillFoot();
    auto* page = new QgsLayoutItemPage(&layout_);
    page->setPageSize("A4", body_ == kUprightBody ? QgsLayoutItemPage::Portrait : QgsLayoutItemPage::Landscape);
    layout_.pageCollection()->addPage(page);
    const QRectF foot(body_.left(), body_.bottom() + 4, body_.width() - 30, leadingOf(Voice::Note));
    label(footer_, Voice::Note, foot);
    addLabel("[% @layout_page %] / [% @layout_numpages %]", Voice::Note, {foot.topRight(), QSizeF(30, foot.height())},
             Qt::AlignRight);
    title_ = title;
    aside_ = 0;
    top_ = body_.top();
    if (!title.isEmpty()) {
        label(title, Voice::PageTitle, {body_.topLeft(), QSizeF(body_.width(), leadingOf(Voice::PageTitle))});
        top_ += leadingOf(Voice::PageTitle) + typeOf(Voice::PageTitle).spaceAfter;
    }
    splitInto(columns);
}

void Pages::splitInto(int columns) {
    columns_ = columns;
    column_ = 0;
    columnTop_ = top_;
    lowest_ = top_;
}

void Pages::splitBelow(int columns) {
    top_ = std::max(lowest_, top_) + 3;
    splitInto(columns);
}

void Pages::leaveFirstColumn() {
    if (column_ == 0) {
        nextColumn();
    }
}

void Pages::nextColumn() {
    if (++column_ < columns_) {
        lowest_ = std::max(lowest_, top_);
        top_ = columnTop_;
        return;
    }
    const QString title = title_;
    startPage(title.isEmpty() ? title : i18n("%1, continued", title), columns_);
    title_ = title;
}

QRectF Pages::setAside(double width) {
    aside_ = width + kGutter;
    return {body_.right() - width, top_, width, body_.bottom() - top_};
}

void Pages::keepFoot(double height, std::function<void(const QRectF&)> fill) {
    foot_ = height;
    fillFoot_ = std::move(fill);
}

void Pages::fillFoot() {
    const double top = std::max(lowest_, top_) + 2;
    foot_ = 0;
    if (const auto fill = std::exchange(fillFoot_, {})) {
        fill({body_.left(), top, body_.width(), body_.bottom() - top});
    }
}

QRectF Pages::room() const {
    const double width = (body_.width() - aside_ - kGutter * (columns_ - 1)) / columns_;
    return {body_.left() + column_ * (width + kGutter), top_, width, body_.bottom() - foot_ - top_};
}

void Pages::need(double height) {
    if (height > room().height() && top_ > columnTop_) {
        nextColumn();
    }
}

void Pages::heading(const QString& text, double keptWith) {
    skip(top_ > columnTop_ ? 2.5 : 0);
    need(leadingOf(Voice::Heading) + 2 + keptWith);
    paragraph(text, Voice::Heading);
}

void Pages::paragraph(const QString& text, Voice voice) {
    constexpr int kMostLinesKeptTogether = 6;
    const double leading = leadingOf(voice);
    for (const QString& part : text.split('\n', Qt::SkipEmptyParts)) {
        QStringList lines = wrapped(part, voice, room().width());
        while (!lines.isEmpty()) {
            need(leading * std::min(static_cast<int>(lines.size()), kMostLinesKeptTogether));
            const int count =
                std::clamp(static_cast<int>(room().height() / leading), 1, static_cast<int>(lines.size()));
            addLabel(literal(lines.mid(0, count).join(' ')), voice,
                     {room().topLeft(), QSizeF(room().width(), count * leading)}, Qt::AlignLeft);
            top_ += count * leading + typeOf(voice).spaceAfter;
            lines = lines.mid(count);
        }
    }
}

void Pages::table(const TextTable& table) {
    const double width = room().width();
    for (auto next = table.lines.begin(); next != table.lines.end();) {
        TextTable part{table.columns, {*next++}};
        double height = heightOf(part, width);
        need(height);
        while (next != table.lines.end() && height + heightOf(table, *next, width) <= room().height()) {
            height += heightOf(table, *next, width);
            part.lines.push_back(*next++);
        }
        placeTable(part, room());
        top_ += height + kRule + 2.5;
    }
}

void Pages::placeTable(const TextTable& table, const QRectF& frame) const {
    std::vector<TextTable::Line> lines{headingsOf(table)};
    lines.insert(lines.end(), table.lines.begin(), table.lines.end());
    auto* item = new QgsLayoutItemManualTable(&layout_);
    layout_.addMultiFrame(item);
    item->setCellMargin(kCellMargin);
    item->setVerticalGrid(false);
    item->setGridStrokeWidth(kRule);
    item->setGridColor(0xC5CBD3);
    item->setWrapBehavior(QgsLayoutTable::WrapText);
    item->setContentTextFormat(formatOf(Voice::Cell));
    QgsTableContents contents;
    QList<double> heights;
    for (const TextTable::Line& line : lines) {
        contents.append(rowOf(table, line, contents.isEmpty()));
        heights.append(heightOf(table, line, frame.width()) - 2 * kCellMargin - kRule);
    }
    item->setTableContents(contents);
    item->setColumnWidths(widthsOf(table, frame.width()));
    item->setRowHeights(heights);
    auto* holder = new QgsLayoutFrame(&layout_, item);
    item->addFrame(holder);
    // A frame that is a hair too short loses its last row.
    holder->attemptResize(QgsLayoutSize(frame.width(), heightOf(table, frame.width()) + kRule + 1));
    holder->attemptMove(QgsLayoutPoint(frame.topLeft()), true, false, layout_.pageCollection()->pageCount() - 1);
}

double Pages::heightOf(const TextTable& table, double width) const {
    return heightOf(table, headingsOf(table), width) +
           sumOf(table.lines, [&](const TextTable::Line& line) { return heightOf(table, line, width); });
}

double Pages::heightOf(const QString& text, Voice voice) const {
    return static_cast<double>(wrapped(text, voice, room().width()).size()) * leadingOf(voice) +
           typeOf(voice).spaceAfter;
}

double Pages::heightOf(const TextTable& table, const TextTable::Line& line, double width) const {
    int lines = 1;
    for (int index = 0; const double cell : widthsOf(table, width)) {
        lines = std::max(lines, static_cast<int>(wrapped(line.cells.value(index++), voiceOf(line), cell).size()));
    }
    return lines * leadingOf(Voice::Cell) + 2 * kCellMargin + kRule - 0.6;
}

void Pages::picture(const QString& path, double height) {
    need(height);
    auto* item = new QgsLayoutItemPicture(&layout_);
    place(item, {room().topLeft(), QSizeF(room().width(), height)}, QFileInfo(path).completeBaseName());
    item->setPicturePath(path, Qgis::PictureFormat::SVG);
    top_ += height + 1.5;
}

void Pages::place(QgsLayoutItem* item, const QRectF& frame, const QString& name) const {
    item->setId(name);
    item->attemptResize(QgsLayoutSize(frame.size()));
    item->attemptMove(QgsLayoutPoint(frame.topLeft()), true, false, layout_.pageCollection()->pageCount() - 1);
    layout_.addLayoutItem(item);
}

void Pages::label(const QString& text, Voice voice, const QRectF& frame, Qt::AlignmentFlag alignment) const {
    const int room = std::max(1, static_cast<int>(frame.height() / leadingOf(voice)));
    const int lines = linesOf(text, voice, frame.width());
    const QString shown = lines <= 1 ? text.simplified()
                          : lines <= room
                              ? breakable(text)
                              : wrapped(text, voice, frame.width() - 5).mid(0, room).join(' ') + QChar(0x2026);
    addLabel(literal(shown), voice, frame, alignment);
}

int Pages::linesOf(const QString& text, Voice voice, double width) const {
    return static_cast<int>(wrapped(text, voice, width).size());
}

void Pages::addLabel(const QString& source, Voice voice, const QRectF& frame, Qt::AlignmentFlag alignment) const {
    auto* item = new QgsLayoutItemLabel(&layout_);
    item->setTextFormat(formatOf(voice));
    item->setHAlign(alignment);
    item->setText(source);
    place(item, frame, {});
}

QStringList Pages::wrapped(const QString& text, Voice voice, double width) const {
    // A little narrower, since a font's widths differ with the device.
    constexpr double kSafeShare = 0.995;
    QgsRenderContext context = QgsLayoutUtils::createRenderContextForLayout(&layout_, nullptr);
    context.setFlag(Qgis::RenderContextFlag::ApplyScalingWorkaroundForTextRendering);
    return QgsTextRenderer::wrappedText(
        context, breakable(text), context.convertToPainterUnits(kSafeShare * width, Qgis::RenderUnit::Millimeters),
        formatOf(voice));
}

} // namespace clearway
