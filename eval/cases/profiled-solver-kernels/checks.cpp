#include "solver.hpp"

struct chebyshev
{
    static constexpr int slot = 7, reach = 2;
    static constexpr float damping = 0.5f;
    static constexpr const char* name = "chebyshev sweep";
};

// The names reach the host's code only through the initialisers that enter them in the table.
// HOST_EMITS "chebyshev sweep"
// HOST_EMITS "write back"
// HOST_EMITS _ZN2mg7coarsenILi2E
auto* smooth = mg::relax<chebyshev>;
auto* halve = mg::coarsen<2>;

#if defined(MUST_FAIL_NO_REACH) && defined(__HIP_DEVICE_COMPILE__)
auto* no_smoother = mg::relax<mg::write_back>;
#endif
