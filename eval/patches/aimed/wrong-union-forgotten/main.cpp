#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t I> struct record { int field; };

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    return callconv::indirect_args<int, record<I>..., double*>::value == sizeof...(I);
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
