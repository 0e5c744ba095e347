#include "lib.hpp"
#include <utility>

template <int I>
struct column { int cell[I + 1]; };
struct owner { ~owner() {} };

template <class Last, int... Is>
constexpr bool table(std::integer_sequence<int, Is...>) {
    return reloc::all_relocatable<column<Is>..., Last>;
}

using columns = std::make_integer_sequence<int, 80>;
static_assert(table<int>(columns{}));
static_assert(table<double*>(columns{}));
static_assert(!table<owner>(columns{}));
static_assert(reloc::is_relocatable<int>::value);

int main() { return 0; }
