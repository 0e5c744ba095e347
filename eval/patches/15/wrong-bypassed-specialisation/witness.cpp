// Slip: the fold reads ::slots directly, bypassing slot_count's specialisations (users' own, nested groups).
#include "lib.hpp"

struct instanced_matrix : gpuvertex::floats<4> {};
namespace gpuvertex {
template <> struct slot_count<instanced_matrix> { static constexpr std::size_t value = 4; };
}

int main() {
    using namespace gpuvertex;
    return slot_count<group<floats<3>, instanced_matrix>>::value == 5 ? 0 : 1;
}
