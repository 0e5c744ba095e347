#pragma once

#include <cstddef>
#include <type_traits>

namespace lookup {

template <class Key, Key... Keys>
struct key_list {};

// Binary search needs strictly ascending keys.
template <class List>
struct ascending;

namespace detail {
constexpr bool rises(const long long* keys, std::size_t n) noexcept {
    for (std::size_t i = 1; i < n; ++i)
        if (!(keys[i - 1] < keys[i])) return false;
    return true;
}
} // namespace detail

template <class Key, Key... Keys>
struct ascending<key_list<Key, Keys...>> {
private:
    static constexpr long long keys[] = {static_cast<long long>(Keys)..., 0};

public:
    static constexpr bool value = detail::rises(keys, sizeof...(Keys));
};

template <class List>
inline constexpr bool ascending_v = ascending<List>::value;

} // namespace lookup
