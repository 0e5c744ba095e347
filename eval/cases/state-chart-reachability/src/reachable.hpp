#pragma once

#include "chart.hpp"

namespace fsm {
namespace impl {

template <int Id, typename Set>
struct member : std::false_type {};

template <int Id, int Head, int... Tail>
struct member<Id, states<Head, Tail...>> : std::conditional_t<Id == Head, std::true_type, member<Id, states<Tail...>>> {};

template <bool Taken, int Id, typename Set>
struct note { using type = Set; };

template <int Id, int... Ids>
struct note<true, Id, states<Ids...>> {
    using type = std::conditional_t<member<Id, states<Ids...>>::value, states<Ids...>, states<Ids..., Id>>;
};

template <int State, typename Seen, typename... Transitions>
struct follow { using type = Seen; };

template <int State, typename Seen, int From, typename Event, int To, typename... Rest>
struct follow<State, Seen, on<From, Event, To>, Rest...>
    : follow<State, typename note<(From == State || From == any_state) && can_fire<Event>::value, To, Seen>::type, Rest...> {};

template <std::size_t Count, typename Set>
struct drop { using type = Set; };

template <std::size_t Count, int Head, int... Tail>
struct drop<Count, states<Head, Tail...>> {
    using type = std::conditional_t<Count == 0, states<Head, Tail...>, typename drop<Count ? Count - 1 : 0, states<Tail...>>::type>;
};

template <std::size_t Done, typename Seen, typename Pending, typename... Transitions>
struct explore { using type = Seen; };

template <std::size_t Done, typename Seen, int Next, int... Later, typename... Transitions>
struct explore<Done, Seen, states<Next, Later...>, Transitions...> {
    using grown = typename follow<Next, Seen, Transitions...>::type;
    using type = typename explore<Done + 1, grown, typename drop<Done + 1, grown>::type, Transitions...>::type;
};

}

// The states that the machine can get into, nearest first.
template <int Start, typename Chart>
struct reachable;

template <int Start, int... Froms, typename... Events, int... Tos>
struct reachable<Start, chart<on<Froms, Events, Tos>...>>
    : impl::explore<0, states<Start>, states<Start>, on<Froms, Events, Tos>...>::type {
    static_assert(Start != any_state, "a machine starts in one definite state");
};

}
