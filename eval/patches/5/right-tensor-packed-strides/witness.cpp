#include "lib.hpp"
#include <type_traits>
using namespace tdesc;

template <class L, class S> constexpr bool gives = std::is_same_v<packed_strides_t<L>, S>;
static_assert(gives<lengths<>, strides<>>);
static_assert(gives<lengths<7>, strides<1>>);
static_assert(gives<lengths<2, 3, 4>, strides<12, 4, 1>>);
static_assert(gives<lengths<2, 0, 4>, strides<0, 4, 1>>);
static_assert(gives<lengths<2, -1, 4>, strides<-4, 4, 1>>);
static_assert(gives<lengths<(1LL << 62), (1LL << 40)>, strides<(1LL << 40), 1>>);

template <class L, class = void> constexpr bool has = false;
template <class L> constexpr bool has<L, std::void_t<packed_strides_t<L>>> = true;
static_assert(has<lengths<1>> && !has<int> && !has<strides<1>>);

template <std::size_t... Is>
constexpr bool ones(std::index_sequence<Is...>) {
    return gives<lengths<index_t(Is * 0 + 1)...>, strides<index_t(Is * 0 + 1)...>>;
}
static_assert(ones(std::make_index_sequence<270>{}));

int main() { return 0; }
