#include "take.hpp"

using pool::batch;
using pool::take;

constexpr batch<int, 7> seven() { return {{10, 11, 12, 13, 14, 15, 16}}; }

constexpr auto odd = take<1, 3, 2>(seven());
static_assert(odd.item[0] == 11 && odd.item[1] == 13 && odd.item[2] == 15);
static_assert(take<6, 1>(seven()).item[0] == 16);
static_assert(take<0, 7>(seven()).item[6] == 16);
static_assert(std::is_same_v<decltype(take<1, 3, 2>(seven())), batch<int, 3>>);

constexpr batch<int, 0> nothing = take<99, 0>(seven());
constexpr batch<int, 0> nothing_from_nothing = take<0, 0>(batch<int, 0>{});

// One move for each item, from left to right.
struct stamped {
    int* clock;
    int when = 0, moves = 0, copies = 0;
    constexpr explicit stamped(int* c) : clock(c) {}
    constexpr stamped(const stamped& o) : clock(o.clock), when(++*clock), moves(o.moves), copies(o.copies + 1) {}
    constexpr stamped(stamped&& o) : clock(o.clock), when(++*clock), moves(o.moves + 1), copies(o.copies) {}
};
constexpr bool moves_once() {
    int clock = 0;
    batch<stamped, 3> from{{stamped(&clock), stamped(&clock), stamped(&clock)}};
    const auto got = take<0, 2, 2>(std::move(from));
    return clock == 2 && got.item[0].when == 1 && got.item[1].when == 2 && got.item[1].moves == 1 &&
           got.item[0].copies + got.item[1].copies == 0;
}
static_assert(moves_once());

static_assert(noexcept(take<0, 1>(std::declval<batch<int, 2>>())));
static_assert(!noexcept(take<0, 1>(std::declval<batch<stamped, 2>>())));

template <class B>
concept takeable = requires { take<0, 1>(std::declval<B>()); };
struct pinned {
    pinned(pinned&&) = delete;
};
static_assert(takeable<batch<int, 2>>);
static_assert(!takeable<batch<int, 2>&> && !takeable<batch<pinned, 2>> && !takeable<batch<int[2], 2>>);

namespace user {
struct part {
    int id;
};
template <std::size_t, std::size_t, std::size_t N, std::size_t... Is>
constexpr batch<part, sizeof...(Is)> gather(batch<part, N>&, std::index_sequence<Is...>) { return {}; }
}  // namespace user
static_assert(take<1, 1>(batch<user::part, 2>{{{4}, {5}}}).item[0].id == 5);

static_assert(pool::generate<int, 4>([](auto i) { return int(i * i); }).item[3] == 9);

#ifdef MUST_FAIL_PAST_THE_END
auto past(batch<int, 7>& b) { return take<1, 4, 2>(std::move(b)); }
#endif
#ifdef MUST_FAIL_STEP_OF_ZERO
auto twice(batch<int, 7>& b) { return take<1, 2, 0>(std::move(b)); }
#endif
