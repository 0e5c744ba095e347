#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(league::match_count<0>::value == 0);
static_assert(league::match_count<1>::value == 0);
static_assert(league::match_count<2>::value == 1);
static_assert(league::match_count<7>::value == 21);
static_assert(league::match_count<300>::value == 44850);
static_assert(league::season_length<0> == 0);
static_assert(std::is_same_v<decltype(league::match_count<5>::value), const std::uint64_t>);

int main() {
    const std::uint64_t* address = &league::match_count<5>::value;
    return *address == 10 ? 0 : 1;
}
