#include "ui/results/map_chooser.h"

#include "plugin/base/text.h"
#include "plugin/present/access_views.h"
#include "plugin/present/charts.h"
#include "plugin/present/recommendation.h"
#include "plugin/present/result_tree.h"
#include "plugin/present/wording.h"
#include "ui/widgets.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QRadioButton>

namespace clearway {
namespace {

/// Shortens a long name, so that the call after it stays in sight.
class LayoutButton final : public QRadioButton {
public:
    LayoutButton(QString name, QString call) : name_(std::move(name)), call_(std::move(call)) { showName(name_); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        showName(name_);
        if (const int excess = sizeHint().width() - width(); excess > 0) {
            showName(fontMetrics().elidedText(name_, Qt::ElideMiddle, fontMetrics().horizontalAdvance(name_) - excess));
        }
    }

private:
    void showName(const QString& name) { setText(i18n("%1 (%2)", name, call_).replace('&', "&&")); }

    QString name_;
    QString call_;
};

QIcon swatch(const QColor& colour) {
    constexpr int kSize = 12;
    QPixmap square(kSize, kSize);
    square.fill(colour);
    return square;
}

} // namespace

MapChooser::MapChooser(const std::function<void(int)>& onLayout, const std::function<void(const QString&)>& onSubject)
    : layoutBox_(withColumn(new QWidget, {}, 0)), layouts_(new QButtonGroup(this)), subjects_(new QComboBox),
      hulls_(makeButton({"showHulls", "/mIconPolygonLayer.svg", i18n("Hulls"),
                         i18n("Shows the safe egress hulls: where people found the way clear.")})) {
    layoutBox_->layout()->setSpacing(0);
    subjects_->setObjectName("subject");
    subjects_->setToolTip(i18n("What the map shows. The Layers panel has more."));
    subjects_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    subjects_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    hulls_->setCheckable(true);
    withColumn(this, {layoutBox_, makeRow({new QLabel(i18n("Map")), subjects_, hulls_})}, 0);

    const auto tellSubject = [this, onSubject] { onSubject(subjects_->currentData().toString()); };
    connect(layouts_, &QButtonGroup::idClicked, this, onLayout);
    connect(subjects_, qOverload<int>(&QComboBox::activated), this, tellSubject);
    connect(hulls_, &QPushButton::clicked, this, [this, tellSubject] {
        const int hulls = subjects_->findData(kHullsSubject);
        subjects_->setCurrentIndex(subjects_->currentIndex() == hulls ? 0 : hulls);
        tellSubject();
    });
}

void MapChooser::present(const Result* result) {
    qDeleteAll(layouts_->buttons());
    subjects_->clear();
    layoutBox_->setVisible(result != nullptr && result->isComparison());
    for (int index = 0; result != nullptr && index < std::ssize(result->layouts); ++index) {
        const LayoutResult& layout = result->layouts[index];
        const QString call = index == 0 ? i18n("baseline") : callTitle(layout.about["call"].toString());
        auto* button = new LayoutButton(layout.name, call);
        button->setObjectName("layout" + textOf(index + 1));
        button->setToolTip(i18n("Shows this layout on the map."));
        button->setIcon(swatch(layoutColour(index)));
        button->setMinimumWidth(1);
        layouts_->addButton(button, index);
        layoutBox_->layout()->addWidget(button);
    }
}

bool MapChooser::follow(const Result& result, int layout, const QString& subject) {
    // A project may outlive its result's file, which a later run can replace by one with fewer layouts.
    layout = layouts_->button(layout) != nullptr ? layout : 0;
    subjects_->clear();
    if (!result.isSearch()) {
        subjects_->addItem(result.hasCrowd() ? i18n("The walk") : i18n("The ruins of the typical earthquake"),
                           QString());
    }
    const LayoutResult& shown = result.layouts.at(static_cast<std::size_t>(layout));
    for (const AccessView& view : accessViewsOf(result, shown, buildingAccessOf(result))) {
        subjects_->addItem(view.subjectTitle(result), view.subject());
    }
    if (result.isComparison() && result.hasCrowd()) {
        subjects_->addItem(i18n("Safe egress hulls"), kHullsSubject);
    }
    subjects_->setCurrentIndex(std::max(0, subjects_->findData(subject)));
    hulls_->setVisible(subjects_->findData(kHullsSubject) >= 0);
    hulls_->setChecked(subjects_->currentData() == kHullsSubject);
    subjects_->parentWidget()->setVisible(subjects_->count() > 1);
    const bool isOther = layouts_->checkedId() != layout;
    layouts_->button(layout)->setChecked(true);
    return isOther;
}

QString openingSubjectOf(const Result& result) {
    const int layout = featuredLayout(result);
    const auto differsIn = [&](const QString& measure) {
        const VerdictRow* row = result.judgement(layout, measure);
        return row != nullptr && (row->call == "better" || row->call == "worse");
    };
    if (isOfAccess(result.headline())) {
        return AccessView{{}, result.headline(), true}.subject();
    }
    for (const char* measure : {kByVehicle, kByWheelchair}) {
        if (differsIn(measure)) {
            return AccessView{{}, measure, true}.subject();
        }
    }
    return differsIn(result.headline()) || !result.hasMeasure(kByVehicle) ? QString() : kByVehicle;
}

} // namespace clearway
