#include "lib.hpp"
#include <utility>

template <int I>
struct page {
    constexpr bool matches(long id) const { return id == I; }
    constexpr bool serve(long) const { return true; }
};
template <class R, int... I>
constexpr bool site(R id, std::integer_sequence<int, I...>) {
    return webroute::dispatch(id, page<I>{}...);
}
using pages = std::make_integer_sequence<int, 80>;
static_assert(site(79, pages{}));
static_assert(site(short(3), pages{}));
static_assert(site(40u, pages{}));
static_assert(!site(404L, pages{}));
int main() { return 0; }
