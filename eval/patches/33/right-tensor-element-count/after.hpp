#pragma once
#include <cstddef>

namespace tensor {

template <std::size_t... Extents>
struct shape {};

template <class Shape>
struct element_count;

namespace detail {
template <std::size_t N>
constexpr std::size_t product(const std::size_t (&factors)[N]) {
    std::size_t result = 1;
    for (std::size_t f : factors) result *= f;
    return result;
}
} // namespace detail

template <std::size_t... Extents>
struct element_count<shape<Extents...>> {
    static constexpr std::size_t value = detail::product<sizeof...(Extents) + 1>({1, Extents...});
};

} // namespace tensor
