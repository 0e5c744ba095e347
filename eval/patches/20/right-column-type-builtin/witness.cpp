#include "lib.hpp"
#include <type_traits>

using tabular::column_t;
using tabular::schema;

template <std::size_t I, class S>
concept has_column = requires { typename column_t<I, S>; };

struct incomplete;
using odd = schema<const void, int&&, char[3], int(double), incomplete, volatile int>;

static_assert(std::is_same_v<column_t<0, odd>, const void>);
static_assert(std::is_same_v<column_t<1, odd>, int&&>);
static_assert(std::is_same_v<column_t<2, odd>, char[3]>);
static_assert(std::is_same_v<column_t<3, odd>, int(double)>);
static_assert(std::is_same_v<column_t<4, odd>, incomplete>);
static_assert(std::is_same_v<column_t<5, odd>, volatile int>);
static_assert(has_column<5, odd>);
static_assert(!has_column<6, odd>);
static_assert(!has_column<static_cast<std::size_t>(-1), odd>);
static_assert(!has_column<0, schema<>>);
static_assert(!has_column<0, const odd>);
static_assert(!has_column<0, int>);

int main() { return 0; }
