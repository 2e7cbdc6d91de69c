#include "plugin/read/curblr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clearway {
namespace {

/// GeoJSON gives nested values, and other formats hold them as text.
QJsonDocument jsonIn(const Feature& feature, const Column& column) {
    const QVariant cell = feature.attributes.value(column.index);
    return cell.userType() == QMetaType::QString ? QJsonDocument::fromJson(cell.toString().toUtf8())
                                                 : QJsonDocument::fromVariant(cell);
}

std::string wordIn(const QJsonObject& object, const QString& key) {
    return object.value(key).toString().toLower().toStdString();
}

/// A kerb has no parked cars if it is put to another use at all hours, and no rule allows them.
bool bansParking(const QJsonArray& regulations) {
    bool isBanned = false;
    for (const auto& each : regulations) {
        const QJsonObject regulation = each.toObject();
        const std::string activity = wordIn(regulation.value("rule").toObject(), "activity");
        if (activity == "parking") {
            return false;
        }
        const bool holdsAlways = regulation.value("timeSpans").toArray().isEmpty();
        isBanned = isBanned || (holdsAlways && !activity.empty());
    }
    return isBanned;
}

} // namespace

void addCurbLrProperties(const VectorInput& input, const Feature& feature, Bay& bay) {
    const QJsonObject location = jsonIn(feature, input.column("location")).object();
    if (bay.address.street.empty()) {
        bay.address.street = location.value("streetName").toString().toStdString();
    }
    if (!bay.address.side) {
        bay.address.side = sideNamed(wordIn(location, "sideOfStreet"));
    }
    if (bay.parking == Parking::Unknown) {
        bay.parking = bansParking(jsonIn(feature, input.column("regulations")).array())
                          ? Parking::No
                          : parkingNamed(wordIn(location, "bayAngle")).value_or(Parking::Unknown);
    }
}

} // namespace clearway
