#pragma once
#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace grid {

namespace detail {
template <std::size_t D, std::size_t Rank>
constexpr std::size_t offset([[maybe_unused]] const std::array<std::size_t, Rank>& shape,
                             [[maybe_unused]] const std::array<std::size_t, Rank>& at) noexcept {
    if constexpr (D == 0) {
        return 0;
    } else {
        return detail::offset<D - 1>(shape, at) * shape[D - 1] + at[D - 1];
    }
}
}  // namespace detail

// Row-major position of an element.
template <std::size_t Rank>
constexpr std::size_t flat_offset(const std::array<std::size_t, Rank>& shape,
                                  const std::array<std::size_t, Rank>& at) noexcept {
    return detail::offset<Rank>(shape, at);
}

}  // namespace grid
