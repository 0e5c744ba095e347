#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace market {

// The offer with the lowest cost().
template <class T>
constexpr const T& cheapest(const T& only) { return only; }
template <class T, class... Rest>
constexpr const T& cheapest(const T& first, const T& second, const Rest&... rest) {
    const T* const others[] = {__builtin_addressof(second), __builtin_addressof(rest)...};
    const T* best = __builtin_addressof(first);
    for (const T* offer : others) best = best->cost() < offer->cost() ? best : offer;
    return *best;
}

}  // namespace market
