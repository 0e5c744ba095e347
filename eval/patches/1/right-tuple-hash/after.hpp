#pragma once
#include <array>
#include <cstddef>
#include <functional>
#include <tuple>
#include <utility>

namespace keyed {
namespace detail {

template <class T>
std::size_t mix(std::size_t seed, const T& value) {
    const std::size_t h = std::hash<T>{}(value);
    return seed ^ (h + 0x9e3779b9u + (seed << 6) + (seed >> 2));
}

template <class Tuple, std::size_t... I>
std::size_t hash_all(std::size_t seed, [[maybe_unused]] const Tuple& t, std::index_sequence<I...>) {
    const int in_order[] = {0, (seed = detail::mix(seed, std::get<I>(t)), 0)...};
    static_cast<void>(in_order);
    return seed;
}

}  // namespace detail

// Hashes a std::tuple, std::pair or std::array, first element first.
template <class Tuple>
std::size_t hash_tuple(const Tuple& t, std::size_t seed = 0) {
    return detail::hash_all(seed, t, std::make_index_sequence<std::tuple_size<Tuple>::value>{});
}

}  // namespace keyed
