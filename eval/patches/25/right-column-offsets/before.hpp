#pragma once
#include <cstddef>
#include <utility>

namespace tbl {

template <std::size_t... Ns>
struct sizes {};

namespace detail {

template <std::size_t At, class Done, std::size_t... Ws>
struct walk
{
    using type = Done;
};

template <std::size_t At, std::size_t... Done, std::size_t W, std::size_t... Ws>
struct walk<At, sizes<Done...>, W, Ws...> : walk<At + W, sizes<Done..., At>, Ws...> {};

template <std::size_t... Ws>
struct starts
{
    using type = typename walk<0, sizes<>, Ws...>::type;
};

} // namespace detail

// Where each column of a fixed-width table starts.
template <class Widths>
struct column_offsets;

template <std::size_t... Ws>
struct column_offsets<sizes<Ws...>>
{
    using type = typename detail::starts<Ws...>::type;
};

} // namespace tbl
