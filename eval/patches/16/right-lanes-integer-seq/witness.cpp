#include "lib.hpp"
#include <type_traits>
using namespace swizzle;

static_assert(std::is_same<identity_t<0>, pattern<unsigned>>::value, "");
static_assert(std::is_same<identity_t<1>, pattern<unsigned, 0>>::value, "");
static_assert(std::is_same<identity_t<4>, pattern<unsigned, 0, 1, 2, 3>>::value, "");
static_assert(identity_t<300>::size() == 300, "");

template <unsigned... L>
bool ascending(pattern<unsigned, L...>) {
    const unsigned lanes[] = {L...};
    for (unsigned i = 0; i != sizeof...(L); ++i)
        if (lanes[i] != i) return false;
    return true;
}

int main() { return ascending(identity_t<300>{}) ? 0 : 1; }
