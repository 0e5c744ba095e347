#pragma once

#include "chart.hpp"

namespace fsm {
namespace impl {

struct arrow { int from; bool live; int to; };

template <std::size_t Arrows>
struct trail { int ids[Arrows + 1]; std::size_t size; };

template <std::size_t Arrows>
constexpr trail<Arrows> search(int start, const arrow* arrows)
{
    trail<Arrows> seen{{start}, 1};
    for (std::size_t done = 0; done < seen.size; ++done) {
        for (std::size_t a = 0; a != Arrows; ++a) {
            const arrow& next = arrows[a];
            if (!next.live || (next.from != seen.ids[done] && next.from != any_state))
                continue;
            std::size_t at = 0;
            while (at < seen.size && seen.ids[at] != next.to)
                ++at;
            if (at == seen.size)
                seen.ids[seen.size++] = next.to;
        }
    }
    return seen;
}

template <int Start, typename... Transitions>
struct explore;

template <int Start, int... Froms, typename... Events, int... Tos>
struct explore<Start, on<Froms, Events, Tos>...> {
    static constexpr arrow arrows[] = {{Froms, static_cast<bool>(can_fire<Events>::value), Tos}..., {}};
    static constexpr auto found = impl::search<sizeof...(Tos)>(Start, arrows);

    template <std::size_t... Is>
    static states<found.ids[Is]...> spell(std::index_sequence<Is...>);

    using type = decltype(spell(std::make_index_sequence<found.size>{}));
};

}

// The states that the machine can get into, nearest first.
template <int Start, typename Chart>
struct reachable;

template <int Start, int... Froms, typename... Events, int... Tos>
struct reachable<Start, chart<on<Froms, Events, Tos>...>>
    : impl::explore<Start, on<Froms, Events, Tos>...>::type {
    static_assert(Start != any_state, "a machine starts in one definite state");
};

}
