#pragma once
#include <cstddef>

namespace grid {

template <std::size_t Rank>
struct coords
{
    std::size_t at[Rank + 1]; // one spare, so that rank 0 is allowed
};

namespace detail {
template <std::size_t K, std::size_t Rank>
constexpr std::size_t linear(const coords<Rank>& shape, const coords<Rank>& where)
{
    if constexpr (K == 0)
        return 0;
    else
        return detail::linear<K - 1>(shape, where) * shape.at[K - 1] + where.at[K - 1];
}
} // namespace detail

// Row-major position of `where`.
template <std::size_t Rank>
constexpr std::size_t offset(const coords<Rank>& shape, const coords<Rank>& where) noexcept
{
    return detail::linear<Rank>(shape, where);
}

} // namespace grid
