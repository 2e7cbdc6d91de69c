#include "plugin/base/text.h"
#include "plugin/present/access_views.h"
#include "plugin/present/charts.h"
#include "plugin/present/recommendation.h"
#include "plugin/present/scorecard.h"
#include "plugin/present/wording.h"
#include "plugin/report/brief_layers.h"
#include "plugin/report/chapters.h"
#include "plugin/report/plates.h"
#include "plugin/report/spread.h"

#include <qgslayertree.h>
#include <qgsproject.h>

#include <numeric>

namespace clearway {
namespace {

/// In millimetres. The rest of the first page is the scorecard's.
constexpr double kFirstMapWidth = 120;
/// As wide as a chart.
constexpr double kHalfPage = 128;
constexpr double kHeading_mm = 9;
constexpr double kCloseUp_m = 130;
constexpr double kAroundSection_m = 80;
constexpr std::size_t kMostQueues = 5;
/// In the legends of the styles `backdrop` and `district`.
constexpr int kStandingBuildings = 1;
constexpr int kStudyArea = 4;

TextTable tableOf(const Scorecard& card, const Result& result, std::optional<int> chosen) {
    TextTable table{{{i18n("Design"), 1.45, Qt::AlignLeft}}, {}};
    for (const LayoutResult& layout : result.layouts) {
        table.lines.push_back({{layout.name}, std::ssize(table.lines) == chosen});
    }
    for (const Scorecard::Column& column : card.columns) {
        table.columns.push_back({column.unit.isEmpty() ? column.heading : i18n("%1 (%2)", column.heading, column.unit),
                                 column.measure.isEmpty() ? 0.55 : 1.15});
        for (std::size_t layout = 0; const Scorecard::Score& score : column.scores) {
            TextTable::Line& line = table.lines[layout++];
            if (score.call == "better" || score.call == "worse") {
                line.accents[static_cast<int>(line.cells.size())] = callColour(score.call);
            }
            line.cells.append(score.text());
        }
    }
    return table;
}

/// By enough to show in the table.
bool isOpened(const StreetTable::Row& street) {
    return std::ranges::any_of(std::array{street.vehicle, street.wheelchair}, [](const auto& open) {
        return open && std::lround(open->after_pct) > std::lround(open->before_pct);
    });
}

TextTable tableOf(const StreetTable& streets, const Result& result) {
    const bool isChange = streets.layout > 0;
    TextTable table{{{i18n("No."), 0.5}, {i18n("Street"), 2.4, Qt::AlignLeft}, {i18n("Bays"), 0.7}}, {}};
    for (const StreetTable::Row& row : streets.rows) {
        table.lines.push_back({{textOf(table.lines.size() + 1), row.name.isEmpty() ? i18n("Unnamed streets") : row.name,
                                numberText(row.bays, 0)}});
        if (isChange) {
            table.lines.back().cells.append(numberText(row.givenUp, 0));
        }
    }
    if (isChange) {
        table.columns.push_back({i18n("Net loss"), 0.75});
    }
    const auto addColumn = [&](const QString& heading, std::optional<StreetTable::Open> StreetTable::Row::* whose) {
        table.columns.push_back({heading, 1.45});
        for (std::size_t index = 0; const StreetTable::Row& row : streets.rows) {
            const std::optional<StreetTable::Open>& open = row.*whose;
            const QString before = numberText(open ? std::optional(open->before_pct) : std::nullopt, 0);
            table.lines[index++].cells.append(
                open && isChange ? i18n("%1 to %2", before, numberText(open->after_pct, 0)) : before);
        }
    };
    if (result.hasMeasure(kByVehicle)) {
        addColumn(i18n("Open to the %1 (%)", vehicleOf(result)), &StreetTable::Row::vehicle);
    }
    if (result.hasMeasure(kByWheelchair)) {
        addColumn(i18n("Open to wheelchairs (%)"), &StreetTable::Row::wheelchair);
    }
    return table;
}

/// What the scorecard's one figure of the walk is made of.
TextTable walksOf(const Result& result) {
    TextTable table{{{i18n("Design"), 1.3, Qt::AlignLeft}}, {}};
    for (const LayoutResult& layout : result.layouts) {
        table.lines.push_back({{layout.name}});
    }
    for (const char* name : {"arrived_s", "ontime_pct", "cut_off"}) {
        const ShownMeasure measure = measureOf(result, name);
        table.columns.push_back({i18n("%1 (%2)", measure.title, measure.unit), 1.2});
        for (int layout = 0; layout < std::ssize(result.layouts); ++layout) {
            table.lines[layout].cells.append(numberText(figureOf(result, layout, name), measure.decimals));
        }
    }
    return table;
}

TextTable queuesOf(std::span<const Cells> necks) {
    const QMap<QString, QString> causes{{"car", i18n("A parked car")},
                                        {"rubble", i18n("Rubble")},
                                        {"wall", i18n("A wall")},
                                        {"crowd", i18n("The crowd itself")}};
    TextTable table{{{i18n("No."), 0.5},
                     {i18n("The worst queues"), 2.5, Qt::AlignLeft},
                     {i18n("Held up by"), 1.6, Qt::AlignLeft},
                     {i18n("Gap (m)"), 0.9},
                     {i18n("People at once"), 1.5}},
                    {}};
    for (const Cells& neck : necks.first(std::min(necks.size(), kMostQueues))) {
        const QString street = neck["street"].toString();
        table.lines.push_back({{neck["rank"].toString(), street.isEmpty() ? i18n("No named street") : street,
                                causes.value(neck["cause"].toString()), numberText(numberIn(neck, "gap_m"), 1),
                                numberText(numberIn(neck, "at_once"), 0)}});
    }
    return table;
}

/// Moved in from the edge, beyond which the map is blank.
QgsRectangle closeUpWithin(const QgsRectangle& ground, const QgsPointXY& place) {
    const auto within = [](double at, double from, double to) {
        const double half = kCloseUp_m / 2;
        return to - from > kCloseUp_m ? std::clamp(at, from + half, to - half) : std::midpoint(from, to);
    };
    return QgsRectangle::fromCenterAndSize({within(place.x(), ground.xMinimum(), ground.xMaximum()),
                                            within(place.y(), ground.yMinimum(), ground.yMaximum())},
                                           kCloseUp_m, kCloseUp_m);
}

/// The pages of a brief, in their order. One that the result has nothing for is left out.
class Brief {
public:
    Brief(Pages& pages, const Dossier& dossier, const QgsLayerTreeGroup& layers)
        : pages_(pages), dossier_(dossier), result_(dossier.result), items_(pages, dossier, layers) {}

    void addRecommendation() {
        const Recommendation advice = recommendationOf(result_);
        const Scorecard card = scorecardOf(result_);
        pages_.splitInto(1);
        // The map goes first, since a long scorecard runs on to the next page.
        draw(firstSpread(advice.layout), pages_.setAside(kFirstMapWidth));
        if (!dossier_.question.isEmpty()) {
            pages_.heading(i18n("The question"));
            pages_.paragraph(dossier_.question);
        }
        pages_.heading(result_.isComparison() ? i18n("Recommendation") : i18n("Outcome"));
        pages_.paragraph(advice.sentence.simplified(), Voice::Verdict);
        for (const QString& reason : advice.reasons) {
            pages_.paragraph(reason.simplified());
        }
        pages_.heading(i18n("Scorecard"));
        pages_.table(tableOf(card, result_, advice.layout));
        pages_.paragraph(card.note, Voice::Note);
        addDifferences();
    }

    void addPlans() {
        const auto count = static_cast<int>(result_.layouts.size());
        for (int first = 0; first < count && !dossier_.ground.isEmpty(); first += 2) {
            Spread spread{i18n("Plan"), {planOf(first)}, {{"plan", i18n("The design")}}, dossier_.ground};
            if (first + 1 < count) {
                spread.maps.push_back(planOf(first + 1));
                spread.keys.push_back(districtKey());
                startPage(i18n("The designs, before the earthquake"), changesOf(first) + '\n' + changesOf(first + 1));
            } else {
                spread.maps.push_back(ruinsOf(0, i18n("%1, after %2", nameOf(0), earthquake())));
                spread.keys.insert(spread.keys.end(), {districtKey(), {"rubble", i18n("Rubble")}});
                startPage(count > 1 ? i18n("The last design, and what an earthquake leaves")
                                    : i18n("The place, before the earthquake and after"),
                          changesOf(first));
            }
            draw(spread, pages_.room());
        }
    }

    void addStreets() {
        const StreetTable& streets = dossier_.streets;
        if (streets.rows.empty()) {
            return;
        }
        const bool isChange = streets.layout > 0;
        const bool isRanked = std::ranges::any_of(streets.rows, isOpened);
        const QString title = isRanked ? i18n("Which streets to change first") : i18n("The streets that lose bays");
        const QString order = isRanked ? i18n("Those in which it opens the greatest length come first.")
                                       : i18n("It opens none of them any further, so their order means nothing.");
        startPage(isChange ? title : i18n("The streets that are most shut"), {});
        draw({i18n("Streets"),
              {{streets.layout, nameOf(streets.layout), {"plan", "first_streets", "district"}}},
              {{"plan", i18n("The design")}, {"first_streets", i18n("Streets")}},
              dossier_.ground},
             pages_.setAside(kHalfPage));
        pages_.paragraph(isChange ? i18n("\"%1\" has fewer bays in these streets. %2", nameOf(streets.layout), order)
                                  : i18n("With \"%1\", these streets have the greatest length that is shut after an "
                                         "earthquake.",
                                         nameOf(0)));
        pages_.table(tableOf(streets, result_));
        if (!isChange) {
            pages_.paragraph(i18n("Each figure is the share of the street's length that stays open."), Voice::Note);
            return;
        }
        pages_.paragraph(i18n("Each pair is the share of the street's length that stays open after an earthquake, with "
                              "\"%1\" and then with \"%2\".",
                              nameOf(0), nameOf(streets.layout)),
                         Voice::Note);
        addWorthOf(streets.layout);
        addDifferences();
    }

    void addAccess() {
        Spread both{i18n("Access"), {}, {}, dossier_.ground};
        for (const QString& measure : QStringList{kByVehicle, kByWheelchair}) {
            if (!result_.hasMeasure(measure)) {
                continue;
            }
            Spread spread = accessOf(measure, 0, false);
            if (result_.isComparison()) {
                spread.maps.push_back(accessOf(measure, dossier_.featured, false).maps.front());
                startPage(spread.subject, meaningOf(measure));
                draw(spread, pages_.room());
            } else {
                both.maps.push_back({0, spread.subject, spread.maps.front().kinds});
                both.keys.insert(both.keys.end(), spread.keys.begin(), spread.keys.end());
            }
        }
        if (!both.maps.empty()) {
            startPage(i18n("Who can be reached, and who can get out"), {});
            draw(both, pages_.room());
        }
    }

    void addHulls() {
        Spread spread = hullsOf(0);
        spread.maps.push_back(hullsOf(dossier_.featured).maps.front());
        startPage(spread.subject, i18n("Green is where people walked at their own pace and saw no collision coming, in "
                                       "a typical earthquake. A larger hull is not a better design: it also grows when "
                                       "people are pushed to spread out."));
        draw(spread, pages_.room());
    }

    void addWalk() {
        startPage(i18n("The walk to safety"), {});
        draw({i18n("Queues"),
              {{0,
                i18n("%1: where people are held up", nameOf(0)),
                {"necks", "street_names", "delay", "plain_sites", "backdrop"}}},
              {{"necks", i18n("Queue, held up by")}, {"delay", i18n("Time lost by walking slowly")}},
              dossier_.ground},
             pages_.setAside(kHalfPage));
        if (!dossier_.arrivals.path.isEmpty()) {
            pages_.heading(i18n("Who has reached an assembly site, by when"));
            pages_.picture(dossier_.arrivals.path, dossier_.arrivals.height_mm);
            pages_.paragraph(result_.isComparison()
                                 ? i18n("Of all people, the trapped included. A band holds nine in ten earthquakes.")
                                 : i18n("Of all people, the trapped included."),
                             Voice::Note);
        }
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
        if (!dossier_.closeUp || std::max(dossier_.ground.width(), dossier_.ground.height()) < 2 * kCloseUp_m) {
            return;
        }
        const QStringList kinds{"street_names", "barriers", "plain_hulls", "buildings", "rubble", "district"};
        startPage(i18n("Close up: where the two differ most for people on foot"),
                  i18n("The place is where the time that people lose changes most, over all earthquakes. The maps show "
                       "it after a typical one."));
        draw({i18n("Close up"),
              {{0, nameOf(0), kinds}, {dossier_.featured, nameOf(dossier_.featured), kinds}},
              {{"plain_hulls", i18n("Safe egress hull")},
               {"barriers", i18n("In the way")},
               {"buildings", i18n("Buildings")},
               {"rubble", i18n("Rubble")}},
              closeUpWithin(dossier_.ground, *dossier_.closeUp),
              true},
             pages_.room());
    }

    void addSection() {
        if (!dossier_.section) {
            return;
        }
        const Dossier::Section& section = *dossier_.section;
        const QString& street = dossier_.streets.rows.front().name;
        startPage(street.isEmpty() ? i18n("A section of the worst street") : i18n("A section of %1", street),
                  i18n("It is the first street of the table, cut where the cars shut it after %1, or else where it is "
                       "narrowest. The %2 needs a clear width of %3 m between kerbs, cars and rubble over %4 m deep.",
                       earthquake(), vehicleOf(result_), numberText(result_.info("NEEDED_WIDTH").toDouble(), 1),
                       numberText(result_.info("BLOCKING_DEPTH").toDouble(), 1)));
        const Vec2 middle = section.cut.at(0.5);
        Spread::Map map = ruinsOf(0, i18n("%1, after the earthquake", nameOf(0)));
        map.kinds.prepend("section_line");
        draw({i18n("Section"),
              {map},
              {{"barriers", i18n("In the way")}, {"buildings", i18n("Buildings")}, {"rubble", i18n("Rubble")}},
              QgsRectangle::fromCenterAndSize({middle.x, middle.y}, kAroundSection_m, kAroundSection_m),
              true},
             pages_.setAside(kHalfPage));
        const QStringList captions{i18n("%1, before the earthquake", nameOf(0)), i18n("%1, after it", nameOf(0)),
                                   i18n("%1, after it", nameOf(section.layout))};
        for (int index = 0; const Dossier::Chart& drawing : section.drawings) {
            pages_.label(captions.at(index++), Voice::Lead, {pages_.room().topLeft(), QSizeF(kHalfPage, kCaption)});
            pages_.skip(kCaption);
            pages_.picture(drawing.path, drawing.height_mm);
        }
    }

private:
    [[nodiscard]] const QString& nameOf(int layout) const { return result_.layouts[layout].name; }

    [[nodiscard]] QString earthquake() const {
        return result_.isComparison() ? i18n("a typical earthquake") : i18n("the earthquake");
    }

    static Spread::Key districtKey() { return {"district", i18n("The district"), {kStudyArea}}; }

    [[nodiscard]] bool fits(const TextTable& table) const {
        return pages_.heightOf(table, pages_.room().width()) + kCaption <= pages_.room().height();
    }

    void startPage(const QString& title, const QString& meaning) {
        pages_.startPage(title, 1);
        pages_.paragraph(meaning);
    }

    void draw(const Spread& spread, const QRectF& room) const { addSpread(items_, result_, spread, room); }

    [[nodiscard]] Spread::Map planOf(int layout) const {
        const int bays = baysOf(result_.layouts[layout]);
        return {layout,
                bays == 1 ? i18n("%1: 1 bay", nameOf(layout))
                          : i18n("%1: %2 bays", nameOf(layout), numberText(bays, 0)),
                {"street_names", "plan", "district"}};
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
            parts.append(i18n("cars on average: %1", numberText(numberIn(own.about, "cars"), 0)));
        }
        if (layout == 0 && result_.isComparison()) {
            parts.prepend(i18n("the baseline, with which the others are compared"));
        }
        return parts.isEmpty() ? QString() : i18n("\"%1\" – %2.", nameOf(layout), parts.join("; ")).simplified();
    }

    static Spread::Map ruinsOf(int layout, const QString& caption) {
        return {layout, caption, {"street_names", "barriers", "buildings", "rubble", "district"}};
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

    [[nodiscard]] Spread accessOf(const QString& measure, int layout, bool isGain) const {
        const QString buildings = AccessView{buildingAccessOf(result_), measure, isGain}.kind();
        const QString streets = AccessView{"street_access", measure, isGain}.kind();
        const bool isVehicle = measure == kByVehicle;
        const QString who = isVehicle ? i18n("the %1", vehicleOf(result_)) : i18n("a wheelchair");
        const QString subject = isVehicle ? i18n("Where %1 gets to", who) : i18n("Where a wheelchair gets out from");
        if (isGain) {
            return {subject,
                    {{layout,
                      i18n("What \"%1\" changes for %2", nameOf(layout), who),
                      {"street_names", buildings, "plain_sites"}}},
                    {{buildings, isVehicle ? i18n("The chance that it reaches a building")
                                           : i18n("The chance of a way out, if a building stands")},
                     {"plain_sites", i18n("Assembly sites")}},
                    dossier_.ground};
        }
        return {subject,
                {{layout,
                  i18n("%1: %2 % of the floor area", nameOf(layout), numberText(figureOf(result_, layout, measure), 1)),
                  {buildings, streets, "plain_sites", "backdrop"}}},
                {{buildings, i18n("Buildings, for %1", who)},
                 {streets, i18n("Streets, for %1", who)},
                 {"backdrop", i18n("In the way"), {kStandingBuildings}}},
                dossier_.ground};
    }

    [[nodiscard]] Spread hullsOf(int layout) const {
        return {i18n("Safe egress hulls"),
                {{layout, nameOf(layout), {"street_names", "plain_hulls", "plain_sites", "backdrop"}}},
                {{"plain_hulls", i18n("Safe egress hull")},
                 {"plain_sites", i18n("Assembly sites")},
                 {"backdrop", i18n("In the way")}},
                dossier_.ground};
    }

    /// What the chosen design gains in access, or else where the district stands.
    [[nodiscard]] Spread firstSpread(std::optional<int> chosen) const {
        QStringList measures = keyMeasuresOf(result_);
        measures.erase(std::remove_if(measures.begin(), measures.end(), std::not_fn(isOfAccess)), measures.end());
        if (measures.isEmpty() || !result_.isComparison()) {
            Spread spread = hullsOf(chosen.value_or(0));
            spread.maps.front().caption = i18n("%1: where people found the way clear", spread.maps.front().caption);
            return spread;
        }
        const auto gainIn = [&](const QString& measure) {
            const VerdictRow* row = result_.judgement(chosen.value_or(0), measure);
            return row != nullptr ? row->diff.value_or(0) : 0;
        };
        const QString measure = std::ranges::max(measures, {}, gainIn);
        if (gainIn(measure) > 0) {
            return accessOf(measure, *chosen, true);
        }
        Spread spread = accessOf(measure, chosen.value_or(0), false);
        spread.maps.front().caption = i18n("%1: %2", nameOf(chosen.value_or(0)), spread.subject);
        spread.keys.pop_back();
        return spread;
    }

    /// Once, on the first page that has room.
    void addDifferences() {
        for (const auto& [title, chart] : dossier_.differences) {
            if (!drawn_.contains(chart.path) && chart.height_mm + kHeading_mm <= pages_.room().height()) {
                pages_.heading(i18n("%1, with its 95 % interval", title));
                pages_.picture(chart.path, chart.height_mm);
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
}

} // namespace clearway
