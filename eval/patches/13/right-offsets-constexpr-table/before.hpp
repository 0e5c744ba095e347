#pragma once
#include <cstddef>
#include <utility>

namespace flash {

template <unsigned... N>
struct words {};

namespace detail {
template <unsigned At, class Done, unsigned... Size>
struct scan {
    using type = Done;
};

template <unsigned At, unsigned... Done, unsigned Size, unsigned... Rest>
struct scan<At, words<Done...>, Size, Rest...> {
    using type = typename scan<At + Size, words<Done..., At>, Rest...>::type;
};
}  // namespace detail

// Where each partition starts, given the sizes of all of them.
template <unsigned... Size>
struct partition_offsets {
    using type = typename detail::scan<0, words<>, Size...>::type;
};

}  // namespace flash
