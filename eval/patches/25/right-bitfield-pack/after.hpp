#pragma once
#include <cstddef>
#include <cstdint>

namespace reg {

// A value that occupies Width bits of a register.
template <unsigned Width>
struct bits
{
    std::uint64_t value;
};

namespace detail {

constexpr std::uint64_t push(std::uint64_t word, unsigned width, std::uint64_t v) noexcept
{
    return width >= 64 ? v : (word << width) | (v & ((std::uint64_t{1} << width) - 1));
}

template <unsigned... Ws>
constexpr std::uint64_t push_all(std::uint64_t word, bits<Ws>... fs) noexcept
{
    const unsigned widths[] = {Ws..., 0u};
    const std::uint64_t values[] = {fs.value..., 0u};
    for (std::size_t i = 0; i != sizeof...(Ws); ++i)
        word = detail::push(word, widths[i], values[i]);
    return word;
}

} // namespace detail

// Packs the fields, most significant first. Bits that do not fit fall off the top.
template <unsigned... Ws>
constexpr std::uint64_t pack(bits<Ws>... fields) noexcept
{
    return detail::push_all(0, fields...);
}

} // namespace reg
