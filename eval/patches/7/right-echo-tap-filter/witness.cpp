#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using namespace echo;

static_assert(estimate(Samples<0>{}, Samples<0>{}) == 0);
static_assert(estimate(Samples<1>{{-3}}, Samples<1>{{5}}) == -15);
static_assert(estimate(Samples<3>{{1, 10, 100}}, Samples<3>{{1, 2, 3}}) == 123);
static_assert(std::is_same_v<decltype(estimate(Samples<2>{}, Samples<2>{})), std::int64_t>);

int main() {
    Samples<300> loud{};
    loud.fill(-32768);
    CHECK(estimate(loud, loud) == 300 * (std::int64_t{1} << 30));
    CHECK(to_q15(estimate(loud, loud)) == 32767);
    return 0;
}
