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
template <std::size_t N>
struct selection {
    long loci[N + 1];
    std::size_t count;
};

template <long... Loci>
constexpr selection<sizeof...(Loci)> select(long from, long to) noexcept {
    selection<sizeof...(Loci)> s{{Loci...}, 0};
    for (std::size_t i = 0; i != sizeof...(Loci); ++i)
        if (from <= s.loci[i] && s.loci[i] < to) s.loci[s.count++] = s.loci[i];
    return s;
}

template <long From, long To, class Panel>
struct clip;

template <long From, long To, long... Loci>
struct clip<From, To, panel<Loci...>> {
    static constexpr selection<sizeof...(Loci)> kept = detail::select<Loci...>(From, To);

    template <std::size_t... I>
    static panel<kept.loci[I]...> gather(std::index_sequence<I...>);

    using type = decltype(gather(std::make_index_sequence<kept.count>{}));
};
}  // namespace detail

// The markers that lie in [From, To), in their original order.
template <long From, long To, class Panel>
using within = typename detail::clip<From, To, Panel>::type;

}  // namespace assay
