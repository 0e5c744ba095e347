#include "lib.hpp"
#include <utility>
template <int Step, int... I>
constexpr bool valid(std::integer_sequence<int, I...>) {
    return migrate::runnable<migrate::plan<(I * Step)...>>;
}
static_assert(valid<1>(std::make_integer_sequence<int, 90>{}));
static_assert(valid<10>(std::make_integer_sequence<int, 70>{}));
static_assert(!migrate::runnable<migrate::plan<1, 3, 2>>);
int main() { return 0; }
