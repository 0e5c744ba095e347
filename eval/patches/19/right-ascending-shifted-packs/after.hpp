#pragma once
#include <type_traits>

namespace histo {

namespace detail {

// Compares two equally long packs. The last pair is padding, and is left out.
template <long... Lows>
struct each_below {
    template <long... Highs>
    static constexpr bool check()
    {
        constexpr bool below[] = {(Lows < Highs)...};
        for (unsigned long i = 0; i + 1 < sizeof...(Lows); ++i) {
            if (!below[i]) return false;
        }
        return true;
    }
};

template <long... Edges>
struct ascending {
    using type = std::true_type;
};

template <long A, long B, long... Rest>
struct ascending<A, B, Rest...> {
    using type = std::integral_constant<bool, each_below<A, B, Rest...>::template check<B, Rest..., 0>()>;
};

} // namespace detail

// std::true_type if each bucket edge is above the one before it, else std::false_type.
template <long... Edges>
using valid_edges = typename detail::ascending<Edges...>::type;

} // namespace histo
