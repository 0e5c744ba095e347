#include "lib.hpp"
#include <type_traits>
#include <utility>

template <int... I>
auto wide(std::integer_sequence<int, I...>)
    -> orm::table<std::conditional_t<I % 3 == 0, int, double>..., long>;

template <int N>
using last = orm::last_column_t<decltype(wide(std::make_integer_sequence<int, N>{}))>;

static_assert(std::is_same_v<last<60>, long>);
static_assert(std::is_same_v<last<61>, long>);
static_assert(std::is_same_v<last<62>, long>);
int main() { return 0; }
