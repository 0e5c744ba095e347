#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct Packet { char bytes[N + 1]; };

template <std::size_t Actor, std::size_t... I>
constexpr bool fits(std::index_sequence<I...>)
{
    return mailbox::slot_size<Packet<Actor + I>...>() == Actor + sizeof...(I);
}

template <std::size_t... Actor>
constexpr bool all_fit(std::index_sequence<Actor...>)
{
    return (fits<Actor>(std::make_index_sequence<50>{}) && ...);
}

static_assert(all_fit(std::make_index_sequence<30>{}));

int main() { return mailbox::slots_in(64, mailbox::slot_size<Packet<3>, Packet<7>>()) == 8 ? 0 : 1; }
