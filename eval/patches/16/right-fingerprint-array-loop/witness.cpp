#include "lib.hpp"
#include <utility>
using namespace fingerprint;

enum class colour : unsigned char { red = 7 };
static_assert(of() == basis);
static_assert(of(0) == mix(basis, 0));
static_assert(of(-1) == mix(basis, ~digest{0}));
static_assert(of(true, 'a', colour::red) == mix(mix(mix(basis, 1), 97), 7));
static_assert(of(1, 2) != of(2, 1));
static_assert(noexcept(of(1, 2L)));

template <std::size_t... I> digest many(std::index_sequence<I...>) { return of(I...); }

int main() {
    digest h = basis;
    for (digest i = 0; i != 300; ++i) h = mix(h, i);
    return many(std::make_index_sequence<300>{}) == h ? 0 : 1;
}
