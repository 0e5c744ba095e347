#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t I> struct plane {
    std::size_t area;
    constexpr plane(std::size_t w, std::size_t h) : area(w * h) {}
};
template <class... P> constexpr std::size_t total(P... p)
{
    raster::reallocate({4, 3}, p...);
    return (p.area + ...);
}

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    return total(plane<I>(1, 1)...) == 12 * sizeof...(I);
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
