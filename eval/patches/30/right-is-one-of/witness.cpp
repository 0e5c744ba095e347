#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int calls = 0;
struct needle { int v; };
bool operator==(needle n, int x) { ++calls; return n.v == x; }
template <int... I>
bool has(int v, std::integer_sequence<int, I...>) { return util::is_one_of(v, I...); }
static_assert(!util::is_one_of(1) && util::is_one_of(1, 2, 1L));

int main() {
    if (!util::is_one_of(needle{2}, 1, 2, 3, 2) || calls != 2) return 1;
    return has(299, std::make_integer_sequence<int, 300>{}) ? 0 : 2;
}
