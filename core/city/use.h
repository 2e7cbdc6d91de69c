#pragma once

#include <array>
#include <cstdint>

namespace clearway {

/// What a building is for, which decides how many are in it by day and by night.
enum class Use : std::uint8_t { Other, Home, Office, Shop, School };

/// The words of the field `use`, in the enum's order.
inline constexpr std::array kUseNames{"other", "home", "office", "shop", "school"};

} // namespace clearway
