#pragma once

#include <cstddef>

namespace pack {

template <std::size_t N>
struct byte_count
{
    static constexpr std::size_t value = N;
};

namespace detail {

template <typename Field>
struct stride
{
    static constexpr std::size_t bytes = sizeof(Field);
    static constexpr std::size_t multiple = 1;
};

constexpr std::size_t advance(std::size_t at, std::size_t bytes, std::size_t multiple)
{
    return (at + bytes + multiple - 1) / multiple * multiple;
}

template <std::size_t Start, typename... Fields>
constexpr std::size_t end_of()
{
    std::size_t at = Start;
    ((at = detail::advance(at, stride<Fields>::bytes, stride<Fields>::multiple)), ...);
    return at;
}

} // namespace detail

// The size of a packed record whose fields follow a header of Header bytes.
template <std::size_t Header, typename... Fields>
struct footprint : byte_count<detail::end_of<Header, Fields...>()>
{
    static_assert(sizeof...(Fields) <= 255, "the field count is stored in one byte");
};

} // namespace pack
