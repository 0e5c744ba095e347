#include "lib.hpp"
#include <utility>

template <int N> struct msg { char body[N + 1]; };

template <int... I>
constexpr int slots(std::integer_sequence<int, I...>) { return mailbox::slot_bytes<msg<I>...>(); }

static_assert(slots(std::make_integer_sequence<int, 30>{}) == 64);
static_assert(slots(std::make_integer_sequence<int, 50>{}) == 64);
static_assert(slots(std::make_integer_sequence<int, 60>{}) == 64);
static_assert(slots(std::make_integer_sequence<int, 70>{}) == 8);
int main() { return 0; }
