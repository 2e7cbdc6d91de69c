#include "core/base/decimal.h"

#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>
#include <string>

namespace clearway {

std::optional<double> plainDecimal(std::string_view text) {
    double value = 0;
#ifdef __cpp_lib_to_chars
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isRead = error == std::errc() && stop == text.data() + text.size();
#else
    // Before 20, libc++ has no from_chars for a double. A stream is slower, and would also take blanks, a plus or
    // hexadecimals.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    const bool isRead = !text.starts_with('+') && text.find_first_not_of("0123456789.eE+-") == std::string_view::npos &&
                        stream >> value && stream.eof();
#endif
    return isRead && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace clearway
