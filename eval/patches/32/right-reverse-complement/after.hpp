#pragma once
#include <cstddef>
#include <utility>

namespace dna {

template <char... Bases>
struct strand {};

constexpr char complement(char base) {
    return base == 'A' ? 'T' : base == 'T' ? 'A' : base == 'C' ? 'G' : base == 'G' ? 'C' : base;
}

namespace detail {

template <class Indices, char... Bases>
struct mirror;

template <std::size_t... I, char... Bases>
struct mirror<std::index_sequence<I...>, Bases...> {
    static constexpr char bases[sizeof...(Bases) + 1] = {Bases..., '\0'};
    using type = strand<complement(bases[sizeof...(Bases) - 1 - I])...>;
};

}  // namespace detail

// The opposite strand, read in its own direction.
template <class Strand>
struct reverse_complement;

template <char... Bases>
struct reverse_complement<strand<Bases...>> {
    using type = typename detail::mirror<std::make_index_sequence<sizeof...(Bases)>, Bases...>::type;
};

}  // namespace dna
