#pragma once

#include <cstddef>
#include <type_traits>

namespace lookup {

template <class Key, Key... Keys>
struct key_list {};

// Binary search needs strictly ascending keys.
template <class List>
struct ascending;

template <class Key, Key... Keys>
struct ascending<key_list<Key, Keys...>> {
    static constexpr bool value = true;
};

template <class Key, Key A, Key B, Key... Rest>
struct ascending<key_list<Key, A, B, Rest...>> {
    static constexpr bool value = A < B && ascending<key_list<Key, B, Rest...>>::value;
};

template <class List>
inline constexpr bool ascending_v = ascending<List>::value;

} // namespace lookup
