#pragma once

#include "unit.hpp"

namespace measure::detail {

template <class Base>
inline constexpr char identity = 0;

struct term { const char* base; int rank; int exponent; std::size_t source; };

template <std::size_t N>
struct plan { term terms[N]; std::size_t size; };

// The last term only keeps the array from being empty.
template <std::size_t N>
constexpr plan<N> arrange(const term (&given)[N])
{
    plan<N> p{};
    std::size_t distinct = 0;
    for (std::size_t i = 0; i + 1 < N; ++i) {
        std::size_t at = 0;
        while (at < distinct && p.terms[at].base != given[i].base)
            ++at;
        if (at < distinct) {
            p.terms[at].exponent += given[i].exponent;
            continue;
        }
        for (++distinct; at > 0 && given[i].rank < p.terms[at - 1].rank; --at)
            p.terms[at] = p.terms[at - 1];
        p.terms[at] = {given[i].base, given[i].rank, given[i].exponent, i};
    }
    for (std::size_t i = 0; i < distinct; ++i)
        if (p.terms[i].exponent != 0)
            p.terms[p.size++] = p.terms[i];
    return p;
}

#if __has_builtin(__type_pack_element)
template <std::size_t I, class... Ts>
using base_at = __type_pack_element<I, Ts...>;
#else
template <std::size_t I, class T, class... Ts>
struct seek : seek<I - 1, Ts...> {};
template <class T, class... Ts>
struct seek<0, T, Ts...> { using type = T; };
template <std::size_t I, class... Ts>
using base_at = typename seek<I, Ts...>::type;
#endif

template <class Laid, class Indices, class... Bases>
struct spell;
template <class Laid, std::size_t... Is, class... Bases>
struct spell<Laid, std::index_sequence<Is...>, Bases...> {
    using type = unit<power<base_at<Laid::laid.terms[Is].source, Bases...>, Laid::laid.terms[Is].exponent>...>;
};

template <class Unit>
struct canonical {};
template <class... Bases, int... Es>
struct canonical<unit<power<Bases, Es>...>> {
    static_assert(((rank_of<Bases> > 0) && ...), "ranks start at one");
    static constexpr auto laid = detail::arrange({term{&identity<Bases>, rank_of<Bases>, Es, 0}..., term{}});
    using type = typename spell<canonical, std::make_index_sequence<laid.size>, Bases...>::type;
};

} // namespace measure::detail
