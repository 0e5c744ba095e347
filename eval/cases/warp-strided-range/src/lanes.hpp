#pragma once

#define WV_HD __attribute__((host, device))
#define WV_KERNEL __attribute__((global))

namespace wv {

constexpr int host_unroll_limit = 256;
constexpr int device_unroll_limit = 64;

#if defined(__HIP_DEVICE_COMPILE__)
constexpr int unroll_limit = device_unroll_limit;
#else
constexpr int unroll_limit = host_unroll_limit;
#endif

template <int... Ids>
struct lanes
{
    using type = lanes;
    static constexpr int count = sizeof...(Ids);
};

template <int... Ids>
WV_HD constexpr unsigned long long mask_of(lanes<Ids...>)
{
    const int ids[] = {0, Ids...};
    unsigned long long mask = 0;
    for(int i = 0; i < lanes<Ids...>::count; ++i)
        mask |= 1ull << (ids[i + 1] & 63);
    return mask;
}

} // namespace wv
