#include "lib.hpp"
#include <utility>

template <class T, int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    T v[] = {T(4 * I)...};
    homog::divide_all(T(4), v[I]...);
    return ((v[I] == T(I)) && ...);
}
using width = std::make_integer_sequence<int, 90>;
static_assert(check<int>(width{}));
static_assert(check<long>(width{}));
static_assert(check<float>(width{}));
static_assert(check<double>(width{}));
int main() { return 0; }
