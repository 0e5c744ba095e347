// No fields, mixed signedness, scoped enums and 300 fields hash as a plain loop does.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

enum class colour : signed char { red = -2 };
static_assert(rec::hash_fields() == rec::seed);
static_assert(rec::hash_fields(colour::red, true) == rec::mix(rec::mix(rec::seed, ~std::uint64_t{1}), 1));
static_assert(rec::hash_fields(1, 2u) != rec::hash_fields(2u, 1));
static_assert(noexcept(rec::hash_fields('a')));

template <std::size_t... I>
std::uint64_t many(std::index_sequence<I...>) { return rec::hash_fields(I...); }

int main()
{
    std::uint64_t want = rec::seed;
    for (std::size_t i = 0; i != 300; ++i)
        want = rec::mix(want, i);
    return many(std::make_index_sequence<300>{}) == want ? 0 : 1;
}
