#include "lib.hpp"
#include <climits>
#include <utility>

static_assert(schema::ascending<>::value && schema::ascending<5>::value);
static_assert(schema::ascending<LLONG_MIN, 0, LLONG_MAX>::value);
static_assert(std::is_base_of_v<std::false_type, schema::ascending<1, 2, 2>>);

template <int... I>
bool many(std::integer_sequence<int, I...>) { return schema::ascending<I...>::value && !schema::ascending<I..., 7>::value; }
int main() { return many(std::make_integer_sequence<int, 300>{}) ? 0 : 1; }
