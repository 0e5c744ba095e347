#include "lib.hpp"
using namespace adjoint;

struct Matrix;
namespace adjoint {
template <> struct is_active<Matrix> { static constexpr int value = 4; };
}
template <class S, std::size_t... I> constexpr bool is = std::is_same_v<S, std::index_sequence<I...>>;
using V = Var<float>;

static_assert(is<active_positions_t<>>);
static_assert(is<active_positions_t<int, void, V*, int[2]>>);
static_assert(is<active_positions_t<V>, 0>);
static_assert(is<active_positions_t<V, const V&, V&&>, 0, 1, 2>);
static_assert(is<active_positions_t<int, Matrix&, double, volatile V>, 1, 3>);

template <std::size_t... I> constexpr bool wide(std::index_sequence<I...>) {
    return is<active_positions_t<std::conditional_t<I % 140 == 1, V, int>...>, 1, 141, 281>;
}
static_assert(wide(std::make_index_sequence<300>{}));

int main() { return 0; }
