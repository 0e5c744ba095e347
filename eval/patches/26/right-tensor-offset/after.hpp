#pragma once
#include <cstddef>

namespace grid {

template <std::size_t Rank>
struct coords
{
    std::size_t at[Rank + 1]; // one spare, so that rank 0 is allowed
};

// Row-major position of `where`.
template <std::size_t Rank>
constexpr std::size_t offset(const coords<Rank>& shape, const coords<Rank>& where) noexcept
{
    std::size_t position = 0;
    for (std::size_t k = 0; k != Rank; ++k)
        position = position * shape.at[k] + where.at[k];
    return position;
}

} // namespace grid
