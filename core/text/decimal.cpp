#include "core/text/decimal.h"

#include <algorithm>
#include <locale>
#include <sstream>
#include <string>

namespace clearway {

Decimal leadingDecimal(std::string_view text) {
    constexpr std::string_view kDigits = "0123456789";
    const auto endOfDigits = [&](std::size_t from) {
        return std::min(text.find_first_not_of(kDigits, from), text.size());
    };
    std::size_t end = endOfDigits(text.starts_with('-') ? 1 : 0);
    if (text.substr(end).starts_with('.')) {
        end = endOfDigits(end + 1);
    }
    const std::string number(text.substr(0, end));
    if (number.find_first_of(kDigits) == std::string::npos) {
        return {};
    }
    std::istringstream stream(number);
    stream.imbue(std::locale::classic());
    double value = 0;
    return {stream >> value ? std::optional(value) : std::nullopt, end};
}

} // namespace clearway
