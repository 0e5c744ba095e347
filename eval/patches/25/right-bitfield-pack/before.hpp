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

constexpr std::uint64_t push_all(std::uint64_t word) noexcept { return word; }

template <unsigned W, unsigned... Ws>
constexpr std::uint64_t push_all(std::uint64_t word, bits<W> f, bits<Ws>... fs) noexcept
{
    return detail::push_all(detail::push(word, W, f.value), fs...);
}

} // namespace detail

// Packs the fields, most significant first. Bits that do not fit fall off the top.
template <unsigned... Ws>
constexpr std::uint64_t pack(bits<Ws>... fields) noexcept
{
    return detail::push_all(0, fields...);
}

} // namespace reg
