// Tessel: tensor descriptors whose shapes are known at compile time.
#pragma once

#if defined(__HIP__)
#define TESSEL_HOST_DEVICE __attribute__((host, device))
#else
#define TESSEL_HOST_DEVICE
#endif

namespace tessel {

using index_t = int;

// An index that is a type, so that it can select a tuple's element.
template <index_t N>
struct number
{
    static constexpr index_t value = N;

    TESSEL_HOST_DEVICE constexpr operator index_t() const noexcept { return N; }
};

} // namespace tessel
