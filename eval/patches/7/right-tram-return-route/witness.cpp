#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using namespace transit;

static_assert(std::is_same_v<return_route<route<>>, route<>>);
static_assert(std::is_same_v<return_route<route<7>>, route<7>>);
static_assert(std::is_same_v<return_route<route<0, -4, 9, 9>>, route<9, 9, -4, 0>>);
static_assert(std::is_same_v<return_route<return_route<route<1, 2, 3>>>, route<1, 2, 3>>);

template <class R, class = void>
struct reversible : std::false_type {};
template <class R>
struct reversible<R, std::void_t<return_route<R>>> : std::true_type {};
static_assert(reversible<route<1>>::value && !reversible<int>::value);

template <int... I>
constexpr bool many(std::integer_sequence<int, I...>) {
    return std::is_same_v<return_route<route<I...>>, route<(299 - I)...>>;
}

int main() {
    CHECK(many(std::make_integer_sequence<int, 300>{}));
    return 0;
}
