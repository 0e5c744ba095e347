#pragma once

#include <cstddef>

namespace pack {

template <std::size_t N>
struct byte_count
{
    static constexpr std::size_t value = N;
};

namespace detail {

template <std::size_t At, typename... Fields>
struct cursor
{
    static constexpr std::size_t end = At;
};

template <std::size_t At, typename Field, typename... Tail>
struct cursor<At, Field, Tail...> : cursor<At + sizeof(Field), Tail...>
{
};

} // namespace detail

// The size of a packed record whose fields follow a header of Header bytes.
template <std::size_t Header, typename... Fields>
struct footprint : byte_count<detail::cursor<Header, Fields...>::end>
{
    static_assert(sizeof...(Fields) <= 255, "the field count is stored in one byte");
};

} // namespace pack
