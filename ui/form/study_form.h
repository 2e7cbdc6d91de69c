#pragma once

#include "ui/form/settings.h"

class QgsVectorLayer;
class QTabWidget;
class QVBoxLayout;

namespace clearway {

/// The pages of inputs and settings, in the order of the job. They are kept in the project.
class StudyForm final : public QObject {
public:
    /// Adds its pages to the tabs. `onChange` is called whenever a run would differ.
    StudyForm(QTabWidget& tabs, std::function<void()> onChange, std::function<void(const QString&)> warn);

    void addFirst(Part part, QWidget* widget);
    /// Puts a widget below the part's main rows.
    void add(Part part, QWidget* widget);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] LayoutList& layouts() const { return *layouts_; }
    /// By the name of a parameter of `simulate`. Null where none is chosen.
    [[nodiscard]] QgsVectorLayer* layer(const QString& name) const;
    void choose(const QString& name, const QgsMapLayer* layer);
    void set(const QString& key, const QVariant& value) { settings_.set(key, value); }

    /// What was typed for the last report, by its keys.
    [[nodiscard]] const QVariantMap& reportWords() const { return reportWords_; }
    void keepReportWords(const QVariantMap& words);

    /// Also settles the guesses, so that the project opens with the inputs that it was run with.
    void save();

private:
    struct Section {
        QFormLayout* main = nullptr;
        QFormLayout* advanced = nullptr;
    };

    void addPage(QTabWidget& tabs, Part part, const QString& title, const QString& guidance);
    void addSection(QVBoxLayout& column, Part part);
    void addRunPage(QTabWidget& tabs);
    void addLayouts();
    void addRows();
    void disableIfReplaced(const QString& key);
    void followBaseline(Change change);
    void hear(Change change);
    void restore();

    std::function<void()> onChange_;
    std::function<void(const QString&)> warn_;
    /// While the form is made or filled in from a project, or holds a newer version's settings, nothing is saved.
    bool mayWrite_ = false;
    Settings settings_;
    LayoutList* layouts_;
    std::map<Part, Section> sections_;
    QVariantMap reportWords_;
};

} // namespace clearway
