// Slip: the fold instantiates every plugin, where the recursion stopped at the first one that cannot load.
#include "lib.hpp"

struct GpuRuntime { static constexpr int min_abi = 5; };

template <int Abi>
struct GpuFilter {
    static_assert(Abi >= 5, "needs the GPU runtime");
    static constexpr int min_abi = 5;
};

int main() { return plugin::loadable<3, GpuRuntime, GpuFilter<3>>::value ? 1 : 0; }
