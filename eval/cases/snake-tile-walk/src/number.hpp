#pragma once

#define TL_HOST_DEVICE __attribute__((host, device))
#define TL_GLOBAL __attribute__((global))

namespace tl {

// Elements moved by one access along the innermost axis.
inline constexpr int kHostVector = 1;
inline constexpr int kDeviceVector = 4;
#ifdef __HIP_DEVICE_COMPILE__
inline constexpr int kVector = kDeviceVector;
#else
inline constexpr int kVector = kHostVector;
#endif

template <int N>
struct Int { static constexpr int value = N; };

template <int A, int B> TL_HOST_DEVICE constexpr auto operator-(Int<A>, Int<B>) { return Int<A - B>{}; }
template <int A, int B> TL_HOST_DEVICE constexpr auto operator*(Int<A>, Int<B>) { return Int<A * B>{}; }
template <int A, int B> TL_HOST_DEVICE constexpr auto operator/(Int<A>, Int<B>) { return Int<A / B>{}; }
template <int A, int B> TL_HOST_DEVICE constexpr auto operator%(Int<A>, Int<B>) { return Int<A % B>{}; }

template <int... Xs>
struct Coord {
    template <int... Strides>
    static constexpr int offset = (0 + ... + (Xs * Strides));
};

} // namespace tl
