#include "lib.hpp"
#include <utility>
using units::addable;
using units::metres;
using units::seconds;

struct incomplete;
static_assert(addable<metres>::value);
static_assert(addable<metres, metres, metres>::value);
static_assert(!addable<metres, seconds>::value);
static_assert(!addable<metres, seconds, metres>::value);
static_assert(!addable<metres, seconds, metres, seconds>::value);
static_assert(!addable<metres, const metres>::value);
static_assert(!addable<int[2], int*>::value);
static_assert(addable<void, void>::value && addable<incomplete, incomplete>::value);
static_assert(std::is_base_of_v<std::true_type, addable<metres, metres>>);
static_assert(std::is_base_of_v<std::false_type, addable<metres, seconds>>);

template <int... I>
constexpr bool wide(std::integer_sequence<int, I...>) { return addable<units::dimension<I * 0, 0, 0>...>::value; }
static_assert(wide(std::make_integer_sequence<int, 300>{}));

int main() { return 0; }
