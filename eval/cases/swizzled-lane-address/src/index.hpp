#pragma once

#include <utility>

namespace swz {

template <int N>
struct index
{
    static constexpr int value = N;
};

template <typename F, int... Is>
constexpr void for_each_index(F f, std::integer_sequence<int, Is...>)
{
    (f(index<Is>{}), ...);
}

template <int Count, typename F>
constexpr void for_each_index(F f)
{
    for_each_index(f, std::make_integer_sequence<int, Count>{});
}

} // namespace swz
