#pragma once
#include <cstddef>
#include <utility>

namespace flashmap {

template <std::size_t... Bytes>
struct sizes {};

template <std::size_t... Address>
struct starts {};

namespace detail {

template <std::size_t N>
struct table { std::size_t at[N]; };

template <std::size_t Base, std::size_t... Bytes>
constexpr table<sizeof...(Bytes) + 1> running_total() {
    table<sizeof...(Bytes) + 1> t{{Base, Bytes...}};
    for (std::size_t i = 1; i < sizeof...(Bytes) + 1; ++i) t.at[i] += t.at[i - 1];
    return t;
}

template <class Indices, std::size_t Base, std::size_t... Bytes>
struct unpack;

template <std::size_t... I, std::size_t Base, std::size_t... Bytes>
struct unpack<std::index_sequence<I...>, Base, Bytes...> {
    static constexpr table<sizeof...(Bytes) + 1> totals = running_total<Base, Bytes...>();
    using type = starts<totals.at[I]...>;
};

template <std::size_t Base, std::size_t... Bytes>
using place = typename unpack<std::make_index_sequence<sizeof...(Bytes)>, Base, Bytes...>::type;

} // namespace detail

// Where each partition starts, if they are laid end to end from Base.
template <std::size_t Base, class Sizes>
struct layout;

template <std::size_t Base, std::size_t... Bytes>
struct layout<Base, sizes<Bytes...>> { using type = detail::place<Base, Bytes...>; };

} // namespace flashmap
