#include "lib.hpp"
#include <utility>

template <int> struct job {};

template <int... I>
constexpr bool last_wins(std::integer_sequence<int, I...>) {
    return std::is_same_v<sched::next_job<sched::task<I, job<I>>...>, job<int(sizeof...(I)) - 1>>;
}

static_assert(last_wins(std::make_integer_sequence<int, 40>{}));
static_assert(last_wins(std::make_integer_sequence<int, 70>{}));
int main() { return 0; }
