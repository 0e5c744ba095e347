// Slip: the pack expansion instantiates every backend's test, also after a match, where it may be ill-formed.
#include "lib.hpp"
struct scalar {
    template <class Job>
    static constexpr bool supports = std::is_arithmetic_v<Job>;
};
struct tiled {
    template <class Job>
    static constexpr bool supports = (Job::size % 4 == 0);
};
int main() { return std::is_same_v<dispatch::select<float, scalar, tiled>::type, scalar> ? 0 : 1; }
