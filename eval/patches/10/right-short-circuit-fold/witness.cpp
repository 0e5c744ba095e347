#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace firewall;
static_assert(admits<&block<22>>(80));
static_assert(!admits<&block<22>>(22));
static_assert(!admits<&block<22>, &block<23>>(23));

template <std::size_t... I>
constexpr bool longest(int port, std::index_sequence<I...>) { return admits<&block<static_cast<int>(I)>...>(port); }
static_assert(longest(128, std::make_index_sequence<128>{}));
static_assert(!longest(127, std::make_index_sequence<128>{}));

int trace = 0;
bool yes(int) { trace = trace * 10 + 1; return true; }
bool no(int) { trace = trace * 10 + 2; return false; }

int main() {
    const bool ok = admits<&yes, &yes, &no, &yes>(0);
    return !ok && trace == 112 ? 0 : 1;
}
