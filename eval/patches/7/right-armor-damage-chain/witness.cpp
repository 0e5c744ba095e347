#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using namespace arena;

static_assert(strike(Hit{42}).damage == 42);
static_assert(strike(Hit{100}, Layer<10, 0>{}, Layer<0, 50>{}).damage == 40);
static_assert(strike(Hit{100}, Layer<0, 50>{}, Layer<10, 0>{}).damage == 45);
static_assert(strike(Hit{5}, Layer<10, 0>{}).damage == 0);
static_assert(strike(Hit{0xffffffffu}, Layer<0, 0>{}).damage == 0xffffffffu);
static_assert(noexcept(strike(Hit{1}, Layer<1, 1>{})));

template <int... I>
Hit many(Hit hit, std::integer_sequence<int, I...>) { return strike(hit, Layer<I % 3, 0>{}...); }

int main() {
    CHECK(many(Hit{1000}, std::make_integer_sequence<int, 300>{}).damage == 700);
    return 0;
}
