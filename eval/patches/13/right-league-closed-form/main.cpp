#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(league::season_length<20> == 380);
static_assert(league::match_count<200>::value == 19900);
static_assert(league::match_count<400>::value == 79800);
static_assert(league::match_count<600>::value == 179700);
static_assert(league::match_count<800>::value == 319600);

int main() { return league::season_length<18> == 306 ? 0 : 1; }
