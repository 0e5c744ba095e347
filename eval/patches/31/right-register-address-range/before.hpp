#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace mmio {

template <std::uint32_t... Addresses>
struct bank {
    static constexpr std::size_t size = sizeof...(Addresses);
};

namespace detail {
template <std::uint32_t Base, std::uint32_t Stride, std::uint32_t Count, std::uint32_t... Done>
struct make_bank {
    using type = typename make_bank<Base, Stride, Count - 1, Base + (Count - 1) * Stride, Done...>::type;
};

template <std::uint32_t Base, std::uint32_t Stride, std::uint32_t... Done>
struct make_bank<Base, Stride, 0, Done...> {
    using type = bank<Done...>;
};
} // namespace detail

// Count registers, Stride bytes apart. Addresses wrap as the bus does.
template <std::uint32_t Base, std::uint32_t Stride, std::uint32_t Count>
using bank_t = typename detail::make_bank<Base, Stride, Count>::type;

} // namespace mmio
