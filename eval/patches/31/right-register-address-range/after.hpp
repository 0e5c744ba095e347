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
template <std::uint32_t Base, std::uint32_t Stride, class Indices>
struct spread;

template <std::uint32_t Base, std::uint32_t Stride, std::uint32_t... I>
struct spread<Base, Stride, std::integer_sequence<std::uint32_t, I...>> {
    using type = bank<(Base + I * Stride)...>;
};

template <std::uint32_t Base, std::uint32_t Stride, std::uint32_t Count, std::uint32_t... Done>
struct make_bank {
    template <std::uint32_t... A>
    static bank<A..., Done...>* append(bank<A...>*);
    template <class B>
    static B deref(B*);

    using fresh = typename spread<Base, Stride, std::make_integer_sequence<std::uint32_t, Count>>::type;
    using type = decltype(deref(append(static_cast<fresh*>(nullptr))));
};
} // namespace detail

// Count registers, Stride bytes apart. Addresses wrap as the bus does.
template <std::uint32_t Base, std::uint32_t Stride, std::uint32_t Count>
using bank_t = typename detail::make_bank<Base, Stride, Count>::type;

} // namespace mmio
