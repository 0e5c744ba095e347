// Empty, nested, odd and 300-long lists reverse as before.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using tl::list;
static_assert(std::is_same_v<tl::reverse_t<list<>>, list<>>);
static_assert(std::is_same_v<tl::reverse_t<list<void, int[], list<int, char>, const int&>>,
                             list<const int&, list<int, char>, int[], void>>);

template <std::size_t... I>
constexpr bool many(std::index_sequence<I...>)
{
    return std::is_same_v<tl::reverse_t<list<char[I + 1]...>>, list<char[300 - I]...>>;
}
static_assert(many(std::make_index_sequence<300>{}));

int main() {}
