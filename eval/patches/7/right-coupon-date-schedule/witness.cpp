#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using namespace bonds;

static_assert(std::is_same_v<schedule_t<0, 4>, dates<>>);
static_assert(std::is_same_v<schedule_t<1, 4>, dates<4>>);
static_assert(std::is_same_v<schedule_t<3, 2>, dates<2, 8, 14>>);
static_assert(std::is_same_v<schedule_t<3, 5, 0>, dates<5, 5, 5>>);
static_assert(std::is_same_v<schedule_t<3, 0xffffffffu, 1>, dates<0xffffffffu, 0, 1>>);

int main() {
    const auto mortgage = schedule_t<300, 1, 1>::months();
    CHECK(mortgage.size() == 300);
    for (unsigned i = 0; i < 300; ++i) CHECK(mortgage[i] == i + 1);
    return 0;
}
