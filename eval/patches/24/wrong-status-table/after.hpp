#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace table {

template <int Key, int Value> struct entry {};

namespace detail {
template <int Key, int Default, class... Es> struct search { static constexpr int value = Default; };
template <int Key, int Default, int... K, int... V>
struct search<Key, Default, entry<K, V>...> {
    static constexpr int find() {
        const int keys[] = {K..., Key};
        const int values[] = {V..., Default};
        int found = Default;
        for (std::size_t i = 0; i != sizeof...(K) && found == Default; ++i)
            if (keys[i] == Key) found = values[i];
        return found;
    }
    static constexpr int value = find();
};
}  // namespace detail

// The value of the first entry for Key, or Default.
template <int Key, int Default, class... Entries>
inline constexpr int lookup = detail::search<Key, Default, Entries...>::value;

}  // namespace table
