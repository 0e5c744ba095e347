#include "lib.hpp"
#include <utility>

template <int I>
struct component {};

template <int... Is>
ecs::signature<component<Is>...> make(std::integer_sequence<int, Is...>);

template <int N>
using first = decltype(make(std::make_integer_sequence<int, N>{}));

static_assert(ecs::satisfies<first<40>, first<25>>::value);
static_assert(ecs::satisfies<first<12>, first<12>>::value);
static_assert(!ecs::satisfies<first<20>, first<21>>::value);

int main() { return 0; }
