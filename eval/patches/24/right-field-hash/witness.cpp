// No fields, enums, field order and 300 fields hash as documented.
#include "lib.hpp"

enum class colour { red = 3 };
template <std::size_t... I>
constexpr std::uint64_t many(std::index_sequence<I...>) { return keyed::hash_fields(I...); }
static_assert(keyed::hash_fields() == 14695981039346656037ull);
static_assert(keyed::hash_fields(colour::red, true) == keyed::hash_fields(3, 1));
static_assert(keyed::hash_fields(1, 2) != keyed::hash_fields(2, 1));
int main() {
    std::uint64_t h = keyed::hash_fields();
    for (std::size_t i = 0; i < 300; ++i) h = (h ^ i) * 1099511628211ull;
    return many(std::make_index_sequence<300>{}) == h ? 0 : 1;
}
