#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using namespace forge;

static_assert(action_key<>(5) == mix(mix(key_basis, 5), 0));
static_assert(action_key<0xffffffffu>(5) == mix(mix(mix(key_basis, 5), 0xffffffffu), 1));
static_assert(action_key<1, 2>(0) != action_key<2, 1>(0));
static_assert(action_key<0>(0) != action_key<>(0));
static_assert(noexcept(action_key<1>(0)));

template <std::uint32_t... I>
std::uint64_t many(std::uint64_t d, std::integer_sequence<std::uint32_t, I...>) { return action_key<I...>(d); }

int main() {
    volatile std::uint64_t digest = 77;
    std::uint64_t expected = mix(key_basis, 77);
    for (unsigned i = 0; i < 300; ++i) expected = mix(expected, i);
    CHECK(many(digest, std::make_integer_sequence<std::uint32_t, 300>{}) == mix(expected, 300));
    return 0;
}
