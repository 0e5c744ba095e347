#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace assay {

// Marker positions on a chromosome, in base pairs.
template <long... Loci>
struct panel {
    static constexpr std::size_t size = sizeof...(Loci);
};

namespace detail {
template <long From, long To, class Panel, long... Kept>
struct clip;

template <long From, long To, long... Kept>
struct clip<From, To, panel<>, Kept...> {
    using type = panel<Kept...>;
};

template <long From, long To, long Locus, long... Rest, long... Kept>
struct clip<From, To, panel<Locus, Rest...>, Kept...>
    : std::conditional_t<(From <= Locus && Locus < To), clip<From, To, panel<Rest...>, Kept..., Locus>,
                         clip<From, To, panel<Rest...>, Kept...>> {};
}  // namespace detail

// The markers that lie in [From, To), in their original order.
template <long From, long To, class Panel>
using within = typename detail::clip<From, To, Panel>::type;

}  // namespace assay
