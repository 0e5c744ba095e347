#include "lib.hpp"
#include <utility>

template <class Acc, int... I>
constexpr Acc total(std::integer_sequence<int, I...>) {
    return ledger::post(Acc(10), I...);
}
using days = std::make_integer_sequence<int, 100>;
static_assert(total<int>(days{}) == 4960);
static_assert(total<long>(days{}) == 4960);
static_assert(total<long long>(days{}) == 4960);
static_assert(total<short>(days{}) == 4960);
int main() { return ledger::post(1, 2, 3) == 6 ? 0 : 1; }
