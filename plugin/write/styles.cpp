#include "plugin/write/styles.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"

#include <QDomDocument>
#include <QFile>
#include <QVariant>

#include <algorithm>
#include <stdexcept>

namespace clearway {

std::string styleNamed(const std::string& name) {
    QFile file(QString::fromStdString(":/clearway/styles/" + name + ".qml"));
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::logic_error("The style " + name + " is not among the resources.");
    }
    QDomDocument style;
    style.setContent(file.readAll());
    for (const char* tag : {"category", "range", "rule"}) {
        const QDomNodeList entries = style.elementsByTagName(tag);
        for (int index = 0; index < entries.size(); ++index) {
            QDomElement entry = entries.at(index).toElement();
            entry.setAttribute("label", i18n(entry.attribute("label").toUtf8().constData()));
        }
    }
    return style.toString().toStdString();
}

std::string styleNamed(const std::string& name, const std::vector<Category>& categories, Palette palette) {
    QDomDocument style;
    style.setContent(QString::fromStdString(styleNamed(name)));
    QDomElement renderer = style.documentElement().firstChildElement("renderer-v2");
    const QDomNodeList offered = renderer.firstChildElement("symbols").childNodes();
    QDomElement entries = style.createElement("categories");
    QDomElement symbols = style.createElement("symbols");
    const int steps = std::max(1, static_cast<int>(categories.size()) - 1);
    for (int index = 0; const Category& category : categories) {
        const int taken = palette == Palette::Cycle ? index % offered.size() : index * (offered.size() - 1) / steps;
        symbols.appendChild(offered.at(taken).cloneNode()).toElement().setAttribute("name", index);
        QDomElement entry = entries.appendChild(style.createElement("category")).toElement();
        entry.setAttribute("value", category.value);
        entry.setAttribute("label", category.label);
        entry.setAttribute("render", "true");
        entry.setAttribute("symbol", index++);
    }
    renderer.replaceChild(entries, renderer.firstChildElement("categories"));
    renderer.replaceChild(symbols, renderer.firstChildElement("symbols"));
    return style.toString().toStdString();
}

std::string styleByAlpha(const std::string& name, std::vector<double> alphas_m, const QString& label) {
    std::ranges::sort(alphas_m);
    const auto categoryOf = [&](double alpha_m) { return Category{QVariant(alpha_m).toString(), label.arg(alpha_m)}; };
    return styleNamed(name, transformed(alphas_m, categoryOf), Palette::Ramp);
}

} // namespace clearway
