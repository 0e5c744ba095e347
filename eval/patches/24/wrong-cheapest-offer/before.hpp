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
    return market::cheapest(second.cost() < first.cost() ? second : first, rest...);
}

}  // namespace market
