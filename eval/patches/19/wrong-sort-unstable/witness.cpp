// Slip: the constexpr selection sort is not stable, so stages of the same level can change places.
#include "lib.hpp"
#include <type_traits>
struct mount { static constexpr int level = 2; };
struct logger { static constexpr int level = 2; };
struct clocks { static constexpr int level = 1; };
int main() {
    return std::is_same_v<bootseq::schedule<mount, logger, clocks>::type, bootseq::stages<clocks, mount, logger>> ? 0 : 1;
}
