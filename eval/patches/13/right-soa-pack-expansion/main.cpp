#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct Attribute {};

template <std::size_t Kind, std::size_t... I>
constexpr bool particle(std::index_sequence<I...>)
{
    return std::is_same_v<soa::transposed_t<soa::record<Attribute<Kind + I>...>>,
                          soa::record<soa::strip<Attribute<Kind + I>>...>>;
}

template <std::size_t... Kind>
constexpr bool particles(std::index_sequence<Kind...>)
{
    return (particle<Kind>(std::make_index_sequence<40>{}) && ...);
}

static_assert(particles(std::make_index_sequence<20>{}));

int main() { return 0; }
