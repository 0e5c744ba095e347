#include "lib.hpp"
#include <type_traits>
using forth::pop;
using forth::stack;

struct opaque;
using odd = stack<int, void, const int, int&&, char[2], opaque>;
static_assert(std::is_same_v<pop<0, stack<>>::type, stack<>>);
static_assert(std::is_same_v<pop<3, stack<>>::type, stack<>>);
static_assert(std::is_same_v<pop<0, odd>::type, odd>);
static_assert(std::is_same_v<pop<2, odd>::type, stack<const int, int&&, char[2], opaque>>);
static_assert(std::is_same_v<pop<6, odd>::type, stack<>>);
static_assert(std::is_same_v<pop<static_cast<std::size_t>(-1), odd>::type, stack<>>);

template <std::size_t> struct c;
template <std::size_t... I>
constexpr bool deep(std::index_sequence<I...>) {
    return std::is_same_v<typename pop<299, stack<c<I>...>>::type, stack<c<299>>>;
}
static_assert(deep(std::make_index_sequence<300>{}));

int main() { return 0; }
