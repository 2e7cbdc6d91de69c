#pragma once

#include "core/base/errors.h"

#include <QCoreApplication>
#include <QString>

#include <filesystem>
#include <string>
#include <type_traits>

namespace clearway {

template <typename Value>
QString textOf(const Value& value) {
    if constexpr (std::is_floating_point_v<Value>) {
        return QString::number(value, 'g', 10);
    } else if constexpr (std::is_integral_v<Value>) {
        return QString::number(value);
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        return QString::fromStdString(std::string(value));
    } else {
        return value;
    }
}

/// Translates, and fills in %1, %2 and so on in one pass, so that a user's text is never searched for places.
template <typename... Values>
QString i18n(const char* source, const Values&... values) {
    if constexpr (sizeof...(values) == 0) {
        return QCoreApplication::translate("Clearway", source);
    } else {
        return QCoreApplication::translate("Clearway", source).arg(textOf(values)...);
    }
}

[[noreturn]] inline void refuse(const QString& message) {
    throw InputError(message.toStdString());
}

inline std::filesystem::path pathOf(const QString& path) {
    return path.toStdU16String();
}

} // namespace clearway
