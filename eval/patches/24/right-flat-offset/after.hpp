#pragma once
#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace grid {

namespace detail {
template <std::size_t D, std::size_t Rank>
constexpr std::size_t offset(const std::array<std::size_t, Rank>& shape,
                             const std::array<std::size_t, Rank>& at) noexcept {
    std::size_t flat = 0;
    for (std::size_t d = 0; d != D; ++d) flat = flat * shape[d] + at[d];
    return flat;
}
}  // namespace detail

// Row-major position of an element.
template <std::size_t Rank>
constexpr std::size_t flat_offset(const std::array<std::size_t, Rank>& shape,
                                  const std::array<std::size_t, Rank>& at) noexcept {
    return detail::offset<Rank>(shape, at);
}

}  // namespace grid
