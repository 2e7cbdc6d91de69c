#include "plugin/base/text.h"
#include "plugin/present/recommendation.h"
#include "plugin/present/scorecard.h"
#include "plugin/present/wording.h"
#include "plugin/report/brief_layers.h"
#include "plugin/report/brief_maps.h"
#include "plugin/report/brief_tables.h"
#include "plugin/report/chapters.h"
#include "plugin/report/plates.h"

#include <qgslayertree.h>
#include <qgsproject.h>

#include <QLocale>

namespace clearway {
namespace {

/// In millimetres. The rest of the first page is the scorecard's.
constexpr double kFirstMapWidth = 120;
/// As wide as a chart.
constexpr double kHalfPage = 128;
constexpr double kHeading_mm = 9;
constexpr double kBelowPicture_mm = 1.5;
/// Of its size, to fit what is left of a page.
constexpr double kSmallestChart = 0.75;
/// Of a map below its text: what its caption, legends and scale take, and the most that it takes from the text.
constexpr double kAroundMap_mm = 34;
constexpr double kMostOfAPage = 0.47;

/// That at which the drawings of a section begin.
QString leftSideOf(const Segment& cut) {
    const Vec2 left = cut.from - cut.to;
    if (std::abs(left.x) > std::abs(left.y)) {
        return left.x > 0 ? i18n("East") : i18n("West");
    }
    return left.y > 0 ? i18n("North") : i18n("South");
}

/// The pages of a brief, in their order. One that the result has nothing for is left out.
class Brief {
public:
    Brief(Pages& pages, const Dossier& dossier, const QgsLayerTreeGroup& layers)
        : pages_(pages), dossier_(dossier), result_(dossier.result), maps_(dossier), items_(pages, dossier, layers) {}

    void addRecommendation() {
        const Recommendation advice = recommendationOf(result_);
        const Scorecard card = scorecardOf(result_);
        pages_.splitInto(1);
        accompany(maps_.opening(advice.layout), kFirstMapWidth);
        if (!dossier_.question.isEmpty()) {
            pages_.heading(i18n("The question"));
            pages_.paragraph(dossier_.question);
        }
        pages_.heading(result_.isComparison() ? i18n("Recommendation") : i18n("Outcome"));
        pages_.paragraph(advice.sentence.simplified(), Voice::Verdict);
        const QString reasons = advice.reasons.join(' ').simplified();
        const TextTable scores = tableOf(card, result_, advice.layout);
        const QString note = (conditions() + ' ' + card.note).trimmed();
        // In smaller type, rather than push the scorecard on to a page of its own.
        const double needed = pages_.heightOf(reasons, Voice::Body) + kHeading_mm + kCaption +
                              pages_.heightOf(scores, pages_.room().width()) + pages_.heightOf(note, Voice::Note);
        pages_.paragraph(reasons, needed <= pages_.room().height() || isStrip() ? Voice::Body : Voice::Note);
        turnColumn();
        pages_.heading(i18n("Scorecard"));
        pages_.table(scores);
        pages_.paragraph(note, Voice::Note);
        addDifferences();
    }

    void addPlans() {
        const auto count = static_cast<int>(result_.layouts.size());
        for (int first = 0; first < count && !dossier_.ground.isEmpty(); first += 2) {
            if (first + 1 < count) {
                startPage(i18n("The designs, before the earthquake"), changesOf(first) + '\n' + changesOf(first + 1));
            } else {
                startPage(count > 1 ? i18n("The last design, and what an earthquake leaves")
                                    : i18n("The place, before the earthquake and after"),
                          changesOf(first));
            }
            draw(maps_.plans(first), pages_.room());
        }
    }

    void addStreets() {
        const StreetTable& streets = dossier_.streets;
        if (streets.rows.empty()) {
            return;
        }
        const bool isChange = streets.layout > 0;
        const QString title =
            streets.isRanked ? i18n("Which streets to change first") : i18n("The streets that lose bays");
        startPage(isChange ? title : i18n("The streets that are most shut"), {});
        accompany(maps_.streets(), kHalfPage);
        pages_.paragraph(aboutStreets());
        pages_.table(tableOf(streets, result_));
        if (!isChange) {
            pages_.paragraph(i18n("Each figure is the share of the street's length that stays open."), Voice::Note);
            return;
        }
        pages_.paragraph(i18n("Each pair is the share of the street's length that stays open after an earthquake, with "
                              "\"%1\" and then with \"%2\".",
                              nameOf(0), nameOf(streets.layout)),
                         Voice::Note);
        turnColumn();
        addWorthOf(streets.layout);
        addDifferences();
    }

    void addAccess() {
        if (!result_.isComparison()) {
            if (const Spread both = maps_.accessOfRun(); !both.maps.empty()) {
                startPage(i18n("Who can be reached, and who can get out"), {});
                draw(both, pages_.room());
            }
            return;
        }
        for (const QString& measure : QStringList{kByVehicle, kByWheelchair}) {
            if (result_.hasMeasure(measure)) {
                const Spread spread = maps_.access(measure);
                startPage(spread.subject, meaningOf(measure));
                draw(spread, pages_.room());
            }
        }
    }

    void addHulls() {
        const Spread spread = maps_.hulls();
        startPage(spread.subject, i18n("Green is where people walked at their own pace and saw no collision coming, in "
                                       "a typical earthquake. A larger hull is not a better design: it also grows when "
                                       "people are pushed to spread out."));
        draw(spread, pages_.room());
    }

    void addWalk() {
        startPage(i18n("The walk to safety"), {});
        accompany(maps_.queues(), kHalfPage);
        if (!dossier_.arrivals.path.isEmpty()) {
            pages_.heading(i18n("Who has reached an assembly site, by when"));
            pages_.picture(dossier_.arrivals.path, dossier_.arrivals.height_mm);
            pages_.paragraph(result_.isComparison()
                                 ? i18n("Of all people, the trapped included. A band holds nine in ten earthquakes.")
                                 : i18n("Of all people, the trapped included."),
                             Voice::Note);
        }
        turnColumn();
        if (const TextTable walks = walksOf(result_); result_.isComparison() && fits(walks)) {
            pages_.table(walks);
        }
        TextTable queues = queuesOf(dossier_.necks.front());
        if (queues.lines.empty()) {
            pages_.paragraph(i18n("No queue formed with \"%1\".", nameOf(0)).simplified());
        }
        while (!queues.lines.empty() && !fits(queues)) {
            queues.lines.pop_back();
        }
        pages_.table(queues);
    }

    void addCloseUp() {
        const std::optional<Spread> spread = maps_.closeUp();
        if (!spread) {
            return;
        }
        startPage(i18n("Close up: where the two differ most for people on foot"),
                  i18n("The place is where the time that people lose changes most, over all earthquakes. The maps show "
                       "it after a typical one."));
        draw(*spread, pages_.room());
    }

    void addSection() {
        if (!dossier_.section) {
            return;
        }
        const Dossier::Section& section = *dossier_.section;
        const QString& street = dossier_.streets.rows.front().name;
        startPage(street.isEmpty() ? i18n("A section of the worst street") : i18n("A section of %1", street),
                  aboutSection(section));
        accompany(maps_.aroundSection(section.cut), kHalfPage);
        const QStringList captions{i18n("%1, before the earthquake", nameOf(0)), i18n("%1, after it", nameOf(0)),
                                   i18n("%1, after it", nameOf(section.layout))};
        const auto count = static_cast<int>(section.drawings.size());
        const double width = pages_.room().width();
        // Smaller, where long names would push the last on to a page of its own.
        double room = pages_.room().height();
        for (const QString& caption : captions.mid(0, count)) {
            room -= items_.heightOfCaption(caption, width) + kBelowPicture_mm;
        }
        for (int index = 0; const Dossier::Chart& drawing : section.drawings) {
            const QString& caption = captions.at(index++);
            const double height = items_.heightOfCaption(caption, width);
            pages_.label(caption, Voice::Lead, {pages_.room().topLeft(), QSizeF(width, height)});
            pages_.skip(height);
            pages_.picture(drawing.path, std::min(drawing.height_mm, room / count));
        }
    }

    void addBasis() {
        addBriefBasis(pages_, dossier_);
        pages_.splitBelow(dossier_.isUpright ? 1 : 2);
        addDifferences();
        if (!dossier_.isUpright) {
            pages_.nextColumn();
            addDifferences();
        }
    }

private:
    [[nodiscard]] const QString& nameOf(int layout) const { return result_.layouts[layout].name; }

    [[nodiscard]] bool fits(const TextTable& table) const {
        return pages_.heightOf(table, pages_.room().width()) + kCaption <= pages_.room().height();
    }

    void startPage(const QString& title, const QString& meaning) {
        pages_.startPage(title, 1);
        pages_.paragraph(meaning);
    }

    void draw(const Spread& spread, const QRectF& room) const { addSpread(items_, result_, spread, room); }

    /// Sets a map beside the text that follows, as wide as given, or else below it.
    void accompany(const Spread& spread, double width) {
        if (spread.within ? !dossier_.isUpright : !dossier_.isWide) {
            draw(spread, pages_.setAside(width));
            return;
        }
        const QRectF page = pages_.room();
        const double map =
            spread.within ? kAroundMap_mm : page.width() * spread.ground.height() / spread.ground.width();
        pages_.splitInto(dossier_.isUpright ? 1 : 2);
        pages_.keepFoot(std::min(map + kAroundMap_mm, kMostOfAPage * page.height()),
                        [this, spread](const QRectF& room) { draw(spread, room); });
    }

    /// Above the map of a long strip, the text has two short columns.
    [[nodiscard]] bool isStrip() const { return dossier_.isWide && !dossier_.isUpright; }

    void turnColumn() {
        if (isStrip()) {
            pages_.leaveFirstColumn();
        }
    }

    [[nodiscard]] QString changesOf(int layout) const {
        const QMap<QString, int>& counts = dossier_.elements[layout];
        QStringList parts;
        for (const auto& [element, words] : {std::pair{"given_up", i18n("bays given up")},
                                             {"new_bay", i18n("new bays")},
                                             {"obstacle", i18n("parklets or planters")},
                                             {"pavement", i18n("wider pavements")},
                                             {"site", i18n("new assembly sites")},
                                             {"retrofit", i18n("strengthened buildings")}}) {
            if (counts[element] > 0) {
                parts.append(i18n("%1: %2", words, counts[element]));
            }
        }
        if (const LayoutResult& own = result_.layouts[layout]; hasEmptyBays(own)) {
            const QString cars = numberText(numberIn(own.about, "cars"), 0);
            parts.append(own.about["exact_cars"].toBool() ? i18n("cars: %1", cars) : i18n("cars on average: %1", cars));
        }
        if (layout == 0 && result_.isComparison()) {
            parts.prepend(i18n("the baseline, with which the others are compared"));
        }
        return parts.isEmpty() ? QString() : i18n("\"%1\" – %2.", nameOf(layout), parts.join("; ")).simplified();
    }

    /// A scorecard's people mean little without the size of the crowd.
    [[nodiscard]] QString conditions() const {
        QStringList parts;
        if (result_.hasCrowd()) {
            parts.append(
                i18n("People in the crowd: %1.", numberText(numberIn(result_.layouts.front().summary, "people"), 0)));
        }
        if (hasOneShaking(result_)) {
            parts.append(i18n("Shaking: %1 g.", QLocale().toString(result_.info("PGA").toDouble())));
        }
        return parts.join(' ');
    }

    [[nodiscard]] QString aboutStreets() const {
        const StreetTable& streets = dossier_.streets;
        const QString& name = nameOf(streets.layout);
        if (streets.layout == 0) {
            return i18n("With \"%1\", these streets have the greatest length that is shut after an earthquake.", name);
        }
        if (!streets.isRanked) {
            return i18n("\"%1\" has fewer bays in these streets. It opens none of them any further, so their order "
                        "means nothing.",
                        name);
        }
        QStringList parts{i18n("\"%1\" has fewer bays in these streets, and opens them further. Those in which it "
                               "opens the greatest length come first.",
                               name)};
        if (streets.idleBays > 0) {
            parts.append(i18n("Bays that it gives up in streets that it opens no further: %1.", streets.idleBays));
        }
        if (!recommendationOf(result_).layout) {
            parts.prepend(i18n("No design is recommended, so this order is for a change that is wanted anyway."));
        }
        return parts.join(' ');
    }

    [[nodiscard]] QString aboutSection(const Dossier::Section& section) const {
        QStringList parts{
            i18n("It is the first street of the table, cut along the red line, where %1 after %2. %3 is on the left.",
                 section.isShutByCars ? i18n("the cars shut it") : i18n("it is narrowest"), earthquakeOf(result_),
                 leftSideOf(section.cut)),
            i18n("The %1 needs a clear width of %2 m between kerbs, cars and rubble over %3 m deep.",
                 vehicleOf(result_), numberText(result_.info("NEEDED_WIDTH").toDouble(), 1),
                 numberText(result_.info("BLOCKING_DEPTH").toDouble(), 1))};
        if (section.layout > 0) {
            const QString without = numberText(section.clear_m, 1);
            const QString with = numberText(section.clearWithDesign_m, 1);
            parts.append(with == without
                             ? i18n("\"%1\" makes it no wider here.", nameOf(section.layout))
                             : i18n("\"%1\" leaves %2 m instead of %3 m.", nameOf(section.layout), with, without));
        }
        if (section.wasShut) {
            parts.append(i18n("It is too narrow here even before the earthquake, so measure it before you act."));
        }
        return parts.join(' ');
    }

    [[nodiscard]] QString meaningOf(const QString& measure) const {
        return measure == kByVehicle
                   ? i18n("A building is reached if the %1 gets within %2 m of it, the length of a hose. The colours "
                          "are of all %3 earthquakes, on the rubble of a typical one.",
                          vehicleOf(result_), result_.info("HOSE_M"), result_.info("REPLICATES"))
                   : i18n("A building has a way out if a wheelchair can get from one of its doors to an assembly site. "
                          "The colours are of all %1 earthquakes, on the rubble of a typical one.",
                          result_.info("REPLICATES"));
    }

    /// Once, on the first page that has room.
    void addDifferences() {
        for (const auto& [title, chart] : dossier_.differences) {
            const double height = std::min(chart.height_mm, pages_.room().height() - kHeading_mm);
            if (!drawn_.contains(chart.path) && height >= kSmallestChart * chart.height_mm) {
                pages_.heading(i18n("%1, with its 95 % interval", title));
                pages_.picture(chart.path, height);
                drawn_.append(chart.path);
            }
        }
    }

    /// So that nobody takes a list of streets for a finding that they matter.
    void addWorthOf(int layout) {
        pages_.heading(i18n("What all of it is worth"));
        for (const QString& measure : keyMeasuresOf(result_)) {
            const VerdictRow* row = result_.judgement(layout, measure);
            if (row != nullptr && row->diff && isOfAccess(measure)) {
                pages_.paragraph(
                    i18n("%1, in points of the floor area: %2, which is %3.",
                         measure == kByVehicle ? i18n("For the %1", vehicleOf(result_)) : i18n("For wheelchairs"),
                         differenceText(*row, 1),
                         row->call == "equivalent" ? i18n("too little to matter") : callTitle(row->call)));
            }
        }
        pages_.paragraph(
            i18n("The range in brackets is the 95 % interval. The design was tested whole, so a street may "
                 "owe its gain to a change in the next one."),
            Voice::Note);
    }

    Pages& pages_;
    const Dossier& dossier_;
    const Result& result_;
    BriefMaps maps_;
    MapItems items_;
    QStringList drawn_;
};

} // namespace

void addBrief(Pages& pages, const Dossier& dossier, QgsProject& project) {
    const Result& result = dossier.result;
    addBriefLayers(project, dossier);
    addBackdrops(project, result);
    Brief brief(pages, dossier, *project.layerTreeRoot());
    brief.addRecommendation();
    brief.addPlans();
    brief.addStreets();
    brief.addAccess();
    if (result.hasCrowd() && result.isComparison()) {
        brief.addHulls();
    }
    if (result.hasCrowd()) {
        brief.addWalk();
    }
    if (result.isComparison()) {
        brief.addCloseUp();
    }
    brief.addSection();
    brief.addBasis();
}

} // namespace clearway
