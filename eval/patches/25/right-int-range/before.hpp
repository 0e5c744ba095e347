#pragma once
namespace idx {

template <int... Is>
struct seq
{
    static constexpr int size = sizeof...(Is);
};

namespace detail {

template <bool More, int Lo, int Hi, int... Done>
struct grow
{
    using type = seq<Done...>;
};

template <int Lo, int Hi, int... Done>
struct grow<true, Lo, Hi, Done...> : grow<(Lo + 1 < Hi), Lo + 1, Hi, Done..., Lo> {};

template <int Lo, int Hi>
struct make_range
{
    using type = typename grow<(Lo < Hi), Lo, Hi>::type;
};

} // namespace detail

// seq<Lo, ..., Hi - 1>; empty unless Lo < Hi.
template <int Lo, int Hi>
using range = typename detail::make_range<Lo, Hi>::type;

} // namespace idx
