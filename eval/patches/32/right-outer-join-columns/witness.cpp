#include "lib.hpp"
#include <type_traits>
#include <utility>

template <> struct orm::nullable<const char*> { using type = const char*; };
template <int> struct column {};

static_assert(std::is_same_v<orm::outer_joined<orm::row<>>::type, orm::row<>>);
static_assert(std::is_same_v<orm::outer_joined<orm::row<const int, std::optional<long>, const char*>>::type,
                             orm::row<std::optional<const int>, std::optional<long>, const char*>>);

template <int... I>
bool wide(std::integer_sequence<int, I...>) {
    return std::is_same_v<typename orm::outer_joined<orm::row<column<I>...>>::type, orm::row<std::optional<column<I>>...>>;
}
int main() { return wide(std::make_integer_sequence<int, 300>{}) ? 0 : 1; }
