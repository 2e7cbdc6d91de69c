#pragma once

#include <functional>
#include <vector>

/// What C++23 has as `ranges::to` and `fold_left`. Each `function` may also be a member.
namespace clearway {

/// What `function` gives for each item, in their order.
template <typename List>
List transformedTo(auto&& items, const auto& function) {
    List results;
    results.reserve(std::size(items));
    for (auto& item : items) {
        results.push_back(std::invoke(function, item));
    }
    return results;
}

auto transformed(auto&& items, const auto& function) {
    using Element = std::remove_cvref_t<decltype(std::invoke(function, *std::begin(items)))>;
    return transformedTo<std::vector<Element>>(items, function);
}

/// Adds from the first item to the last, so that it always rounds alike.
template <typename Function = std::identity>
double sumOf(const auto& items, const Function& function = {}) {
    double sum = 0;
    for (const auto& item : items) {
        sum += std::invoke(function, item);
    }
    return sum;
}

} // namespace clearway
