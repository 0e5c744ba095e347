#pragma once
namespace idx {

template <int... Is>
struct seq
{
    static constexpr int size = sizeof...(Is);
};

namespace detail {

template <class T, T... Is>
struct offsets
{
    template <int Lo>
    using from = seq<(Lo + Is)...>;
};

template <int Lo, int Hi>
struct make_range
{
    using type = typename __make_integer_seq<offsets, int, (Lo < Hi ? Hi - Lo : 0)>::template from<Lo>;
};

} // namespace detail

// seq<Lo, ..., Hi - 1>; empty unless Lo < Hi.
template <int Lo, int Hi>
using range = typename detail::make_range<Lo, Hi>::type;

} // namespace idx
