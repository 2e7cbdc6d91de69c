#include "plugin/present/plain_words.h"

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
                                  {"EVERY_BAY", i18n("Write every bay")}};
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

/// Text in quotes is a user's name for something, and matches as a whole so that it is passed over.
const QRegularExpression& namePattern() {
    static const QRegularExpression kName(R"("[^"]*"|(?<!\w)'[^']*'|\b([A-Z][A-Z_]+|p_parked)\b(=\w+)?)");
    return kName;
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

bool isCodeName(const QString& word) {
    return labels().contains(word) || word == "p_parked";
}

/// The panel counts earthquakes, each of which has its own crowd.
QString inEarthquakes(const QString& note) {
    static const QRegularExpression kReplicate(R"((?:"[^"]*"|(?<!\w)'[^']*')(*SKIP)(*FAIL)|(?<= )replicate(?=s?\b))");
    return QString(note).replace(kReplicate, "earthquake");
}

} // namespace

QString withLabels(QString note) {
    QString said = takeSubject(note);
    note = inEarthquakes(note);
    qsizetype done = 0;
    for (QRegularExpressionMatchIterator names = namePattern().globalMatch(note); names.hasNext();) {
        if (const QRegularExpressionMatch name = names.next(); isCodeName(name.captured(1))) {
            said += note.mid(done, name.capturedStart() - done) +
                    i18n("\"%1\" (%2)", labels().value(name.captured(1), i18n("Chance of a car")), name.captured());
            done = name.capturedEnd();
        }
    }
    return said + note.mid(done);
}

QString withoutAdvice(QString note) {
    static const QRegularExpression kAside(R"(, as its field \w+ says)");
    static const QRegularExpression kSentenceEnd(R"((?<=\.) (?=[A-Z]))");
    static const QRegularExpression kOrder("^(Call|Change|Check|Choose|Fill|Give|Name|Set|Split|Widen) ");
    const QString subject = takeSubject(note);
    QStringList kept;
    for (const QString& sentence : inEarthquakes(note).remove(kAside).split(kSentenceEnd)) {
        // The first sentence is the finding, whatever it names.
        if (const QString labelled = withLabels(sentence);
            kept.isEmpty() || (labelled == sentence && !sentence.contains(kOrder))) {
            kept.append(labelled);
        }
    }
    return subject + kept.join(' ');
}

} // namespace clearway
