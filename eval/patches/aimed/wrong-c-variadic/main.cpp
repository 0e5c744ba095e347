#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t I> struct context;
template <std::size_t I> using entry = int (*)(context<I>*);

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    return ffi::is_export_table<entry<I>...>::value && !ffi::is_export_table<entry<I>..., int>::value;
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
