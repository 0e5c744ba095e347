#pragma once

#define WAVE_FN __attribute__((host, device))

namespace wave {

template <int I>
struct lane {};

// Where a lane is kept: the device packs each pair with its high half first.
WAVE_FN constexpr int slot(int i) noexcept
{
#if defined(__HIP_DEVICE_COMPILE__)
    return i ^ 1;
#else
    return i;
#endif
}

template <class T, int N>
struct fragment
{
    static_assert(N > 0, "empty fragment");

    T regs[(N + 3) / 4 * 4];

    template <int I>
    WAVE_FN constexpr const T& at(lane<I>) const noexcept
    {
        static_assert(I >= 0 && I < N, "no such lane");
        return regs[wave::slot(I)];
    }

    template <int I>
    WAVE_FN constexpr const T& operator[](lane<I> i) const noexcept
    {
        return at(i);
    }
};

namespace detail {

template <int... Is>
WAVE_FN constexpr bool all_below(int n)
{
    const int lanes[] = {0, Is...};
    for(int i : lanes)
        if(i < 0 || i >= n)
            return false;
    return true;
}

} // namespace detail

// Calls op with the lanes Is of a fragment.
template <int... Is, class T, int N, class Op>
WAVE_FN constexpr decltype(auto) with_lanes([[maybe_unused]] const fragment<T, N>& frag, Op&& op)
{
    static_assert(detail::all_below<Is...>(N), "no such lane");
    return static_cast<Op&&>(op)(frag.regs[wave::slot(Is)]...);
}

} // namespace wave
