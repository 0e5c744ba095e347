#pragma once
#include <utility>
namespace tiling {
template <int... Is>
struct offsets { static constexpr int count = sizeof...(Is); };
namespace detail {
template <bool More, int At, int End, int Step, int... Is>
struct walk { using type = offsets<Is...>; };
template <int At, int End, int Step, int... Is>
struct walk<true, At, End, Step, Is...> {
    using type = typename walk<(Step > 0 ? At + Step < End : At + Step > End), At + Step, End, Step, Is..., At>::type;
};
}
// Begin, Begin + Step, ... up to but not including End.
template <int Begin, int End, int Step>
struct range {
    static_assert(Step != 0, "the step must not be zero");
    using type = typename detail::walk<(Step > 0 ? Begin < End : Begin > End), Begin, End, Step>::type;
};
}
