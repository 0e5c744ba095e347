#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

enum class kind { a = 7 };
template <std::size_t... I>
bool big(std::index_sequence<I...>) {
    digest::fnv1a a, b;
    digest::feed(a, I..., kind::a, 'x', true);
    for (std::size_t i = 0; i < sizeof...(I); ++i) b.add(i);
    b.add(7); b.add('x'); b.add(1);
    digest::feed(a);
    static_assert(noexcept(digest::feed(a, 1, 2)));
    return a.state == b.state;
}
int main() { return !big(std::make_index_sequence<300>{}); }
