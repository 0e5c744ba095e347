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

template <class Done, char... Todo>
struct unzip {
    using type = Done;
};

template <char... Done, char Base, char... Todo>
struct unzip<strand<Done...>, Base, Todo...> {
    using type = typename unzip<strand<complement(Base), Done...>, Todo...>::type;
};

}  // namespace detail

// The opposite strand, read in its own direction.
template <class Strand>
struct reverse_complement;

template <char... Bases>
struct reverse_complement<strand<Bases...>> {
    using type = typename detail::unzip<strand<>, Bases...>::type;
};

}  // namespace dna
