#include "lib.hpp"
#include <type_traits>
using namespace swizzle;

static_assert(std::is_same<identity_mask<0>, lanes<>>::value, "");
static_assert(std::is_same<identity_mask<1>, lanes<0>>::value, "");
static_assert(std::is_same<identity_mask<5>, lanes<0, 1, 2, 3, 4>>::value, "");

template <unsigned... L>
bool ascending(lanes<L...>) {
    const unsigned v[] = {L...};
    for (unsigned i = 0; i < sizeof...(L); ++i)
        if (v[i] != i) return false;
    return true;
}

int main() { return identity_mask<400>::count() == 400 && ascending(identity_mask<400>{}) ? 0 : 1; }
