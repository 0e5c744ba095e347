#pragma once

#include "static_for.hpp"

namespace wire {

template <size_type N>
struct placement {
    size_type offset[N + 1];  // offset[N] is the end of the last field
    size_type size;
    size_type alignment;
    size_type largest;
};

namespace detail {

template <size_type Pack, class... Fields>
constexpr placement<sizeof...(Fields)> place() {
    static_assert(Pack != 0 && (Pack & (Pack - 1)) == 0, "packing must be a power of two");
    constexpr size_type count = sizeof...(Fields);
    const size_type sizes[] = {sizeof(Fields)..., 0};
    const size_type aligns[] = {alignof(Fields)..., 1};

    placement<count> p{};
    size_type end = 0;
    p.alignment = 1;
    static_for<0, count>([&](auto i) {
        const size_type a = aligns[i] < Pack ? aligns[i] : Pack;
        p.offset[i] = (end + a - 1) / a * a;
        end = p.offset[i] + sizes[i];
        if (a > p.alignment) p.alignment = a;
    });
    static_for<0, count>([&](auto i) {
        if (sizes[i] > sizes[p.largest]) p.largest = i;
    });
    p.offset[count] = end;
    p.size = (end + p.alignment - 1) / p.alignment * p.alignment;
    return p;
}

}  // namespace detail

// The layout of a record whose fields are aligned to at most Pack bytes.
template <size_type Pack, class... Fields>
inline constexpr placement<sizeof...(Fields)> layout = detail::place<Pack, Fields...>();

}  // namespace wire
