#pragma once

#include "constant.hpp"

namespace lds {

// Words of shared memory for a Rows by Cols tile. Rows start on four words; the last is not padded.
template <typename R, R Rows, typename C, C Cols>
LDS_HD constexpr auto tile_words(constant<R, Rows> rows, constant<C, Cols> cols) noexcept
{
    static_assert(Rows >= 0 && Cols > 0, "not a tile shape");

    const auto packed = (cols + num<3>{}) / num<4>{} * num<4>{};
#if defined(__HIP_DEVICE_COMPILE__)
    // Keep neighbouring rows out of the same bank.
    const auto pitch = packed + (num<1>{} - lds::lesser(packed % num<32>{}, num<1>{})) * num<4>{};
#else
    const auto pitch = packed;
#endif
    const auto last = lds::lesser(rows, num<1>{});
    return (rows - last) * pitch + last * cols;
}

} // namespace lds
