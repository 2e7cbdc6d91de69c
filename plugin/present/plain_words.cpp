#include "plugin/present/plain_words.h"

#include "plugin/present/result.h"
#include "plugin/schema/run_parameters.h"

#include <QRegularExpression>

namespace clearway {
namespace {

/// By each parameter's name, what the panel calls it.
QMap<QString, QString> readLabels() {
    ComparisonSettings settings;
    Parameters table;
    addComparison(table, settings);
    QMap<QString, QString> labels{{"CARS", i18n("Layout")},
                                  {"LAYOUT", i18n("Layout")},
                                  {"MOST_BAYS", i18n("Remove at most")},
                                  {"TRIALS", i18n("Stretches to try")},
                                  {"GOAL", i18n("What to gain")},
                                  {"EXTENT", i18n("Study area")},
                                  {"BAYS", i18n("Bays")},
                                  {"KEEP_CLEAR", i18n("Other places to keep clear")},
                                  {"ORIENTATION", i18n("Where it is unknown")},
                                  {"EVERY_BAY", i18n("Other cars in each earthquake")}};
    for (const Parameter& row : table.rows) {
        labels[row.name()] = row.look.label.isEmpty() ? row.definition->description() : row.look.label;
    }
    labels["LAYOUTS"] = i18n("Layout");
    labels.remove("PGA"); // engineers say so too
    return labels;
}

const QMap<QString, QString>& labels() {
    static const QMap<QString, QString> kLabels = readLabels();
    return kLabels;
}

/// Matches `pattern` anywhere but in what the user typed. A name goes first, since it may hold quotes of its own.
QRegularExpression outside(QStringList names, const QString& pattern) {
    std::stable_sort(names.begin(), names.end(),
                     [](const QString& a, const QString& b) { return a.size() > b.size(); });
    QStringList typed;
    for (const QString& name : std::as_const(names)) {
        typed.append(R"(["(])" + QRegularExpression::escape(name) + R"([")])");
    }
    typed << R"("[^"]*")" << R"((?<!\w)'.*?'(?!\w))" << R"((?<!\S)\S*[/\\]\S*[^\s.])" << R"(\w+\.\w+)";
    return QRegularExpression("(?:" + typed.join('|') + ")(*SKIP)(*FAIL)|" + pattern);
}

/// Takes the input that a note is about off its front, and returns it in the designer's words.
QString takeSubject(QString& note) {
    static const QRegularExpression kSubject(R"(^([A-Z_]+)( \(.*?\))((?:, feature \d+)?: ))");
    const QRegularExpressionMatch match = kSubject.match(note);
    if (!match.hasMatch() || !labels().contains(match.captured(1))) {
        return {};
    }
    note.remove(0, match.capturedLength());
    const QString label = labels()[match.captured(1)];
    const bool isSameWord = match.captured(2).compare(" (" + label + ')', Qt::CaseInsensitive) == 0;
    return label + (isSameWord ? QString() : match.captured(2)) + match.captured(3);
}

/// Empty for a word that is no parameter. A field keeps its name, by which the user must find it.
QString labelFor(const QString& name, const QString& value) {
    if (name == "p_parked") {
        return i18n("\"Chance of a car\" (%1)", name);
    }
    if (!labels().contains(name)) {
        return {};
    }
    if (value.isEmpty()) {
        return '"' + labels()[name] + '"';
    }
    const QString words = wordsForChoices(name).value(value);
    return i18n("\"%1\" set to %2", labels()[name], words.isEmpty() ? value : '"' + words + '"');
}

/// Without asides on fields, and in earthquakes where a stored sentence or a parameter's help counts replicates.
QString inPlainWords(QString note, const QStringList& names) {
    return note.remove(outside(names, R"(, as (?:its|their) field \w+ says)"))
        .replace(outside(names, R"((?<= )replicate(?=s?\b))"), "earthquake");
}

} // namespace

QString withLabels(QString note, const QStringList& names) {
    QString said = takeSubject(note);
    note = inPlainWords(note, names);
    qsizetype done = 0;
    const QRegularExpression pattern = outside(names, R"(\b([A-Z][A-Z_]+|p_parked)\b(?:=(\w+))?)");
    for (QRegularExpressionMatchIterator found = pattern.globalMatch(note); found.hasNext();) {
        const QRegularExpressionMatch word = found.next();
        if (const QString label = labelFor(word.captured(1), word.captured(2)); !label.isEmpty()) {
            said += note.mid(done, word.capturedStart() - done) + label;
            done = word.capturedEnd();
        }
    }
    return said + note.mid(done);
}

QString withoutAdvice(QString note, const QStringList& names) {
    static const QRegularExpression kOrder("^(Call|Change|Check|Choose|Fill|Give|Name|Set|Split|Widen) ");
    const QString subject = takeSubject(note);
    QStringList kept;
    for (const QString& sentence : inPlainWords(note, names).split(outside(names, R"((?<=\.) (?=[A-Z]))"))) {
        // The first sentence is the finding, whatever it names.
        if (const QString labelled = withLabels(sentence, names);
            kept.isEmpty() || (labelled == sentence && !sentence.contains(kOrder))) {
            kept.append(labelled);
        }
    }
    return subject + kept.join(' ');
}

QStringList namesIn(const Result& result) {
    QStringList names;
    for (const LayoutResult& layout : result.layouts) {
        names.append(layout.name);
    }
    for (const auto& [key, value] : result.runInfo) {
        if (key.endsWith(".name")) {
            names.append(value);
        }
    }
    return names;
}

QMap<QString, QString> wordsForChoices(const QString& parameter) {
    const QMap<QString, QMap<QString, QString>> words{
        {"CROWD",
         {{"count", i18n("A number that I give")},
          {"day", i18n("The district's own, by day")},
          {"night", i18n("The district's own, by night")}}},
        {"ASSIGN", {{"nearest", i18n("The nearest")}, {"capacity", i18n("The nearest with room")}}},
        {"PROFILE",
         {{"measured", i18n("As measured in crowds")},
          {"design", i18n("As building codes assume")},
          {"urgent", i18n("In a hurry")}}},
        {"DEFAULT_CLASS",
         {{"by_height", i18n("The weakest for its height")},
          {"masonry", i18n("Masonry")},
          {"reinforced_masonry", i18n("Reinforced masonry")},
          {"timber", i18n("Timber")},
          {"old_concrete", i18n("Old concrete")},
          {"modern_concrete", i18n("Modern concrete")},
          {"steel", i18n("Steel")}}},
        {"VEHICLE",
         {{"engine", i18n("Fire engine")},
          {"engine_us", i18n("Fire engine, US size")},
          {"ambulance", i18n("Ambulance")}}}};
    return words.value(parameter);
}

} // namespace clearway
