#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace clearway {

/// The place of one thing in its list. Ids of different kinds do not mix, nor do they convert to numbers unasked.
template <typename Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint32_t>(index)) {}

    [[nodiscard]] constexpr std::uint32_t index() const { return index_; }
    constexpr Id& operator++() { return *this = Id(index_ + 1); }
    friend constexpr auto operator<=>(Id, Id) = default;

private:
    std::uint32_t index_ = 0;
};

using PersonId = Id<struct PersonTag>;
using SiteId = Id<struct SiteTag>;
using BuildingId = Id<struct BuildingTag>;

/// A vector or a span that only one kind of id can index.
template <typename Key, typename Items>
struct IndexedBy : Items {
    using Items::Items;
    IndexedBy(Items items) : Items(std::move(items)) {}

    decltype(auto) operator[](Key id) { return Items::operator[](id.index()); }
    decltype(auto) operator[](Key id) const { return Items::operator[](id.index()); }
    [[nodiscard]] bool has(Key id) const { return id.index() < Items::size(); }
};

template <typename Key, typename Item>
using IdVector = IndexedBy<Key, std::vector<Item>>;
template <typename Key, typename Item>
using IdSpan = IndexedBy<Key, std::span<Item>>;

/// What keys the draws of a building or a person: its own `key`, or else its place in the list.
template <typename Items, typename Tag>
std::uint64_t drawKey(const Items& items, Id<Tag> id) {
    return items.data()[id.index()].key.value_or(id.index());
}

} // namespace clearway
