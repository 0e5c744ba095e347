#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace table {

template <int Key, int Value> struct entry {};

namespace detail {
template <int Key, int Default, class... Es> struct search { static constexpr int value = Default; };
template <int Key, int Default, int K, int V, class... Es>
struct search<Key, Default, entry<K, V>, Es...> {
    static constexpr int value = K == Key ? V : search<Key, Default, Es...>::value;
};
}  // namespace detail

// The value of the first entry for Key, or Default.
template <int Key, int Default, class... Entries>
inline constexpr int lookup = detail::search<Key, Default, Entries...>::value;

}  // namespace table
