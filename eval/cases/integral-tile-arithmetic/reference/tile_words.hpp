#pragma once

#include "constant.hpp"

namespace lds {

// Words of shared memory for a Rows by Cols tile. Rows start on four words; the last is not padded.
template <typename R, R Rows, typename C, C Cols>
LDS_HD constexpr auto tile_words(constant<R, Rows>, constant<C, Cols>) noexcept
{
    static_assert(Rows >= 0 && Cols > 0, "not a tile shape");

    constexpr auto packed = (Cols + 3) / 4 * 4;
#if defined(__HIP_DEVICE_COMPILE__)
    // Keep neighbouring rows out of the same bank.
    constexpr auto pitch = packed + (packed % 32 == 0 ? 4 : 0);
#else
    constexpr auto pitch = packed;
#endif
    constexpr auto last  = Rows < 1 ? Rows : 1;
    constexpr auto words = (Rows - last) * pitch + last * Cols;
    return constant<decltype(+words), words>{};
}

} // namespace lds
