#include "lib.hpp"
#include <climits>
#include <type_traits>

using tensor::shape;
using tensor::transposed_t;

static_assert(std::is_same_v<transposed_t<shape<>>, shape<>>);
static_assert(std::is_same_v<transposed_t<shape<0>>, shape<0>>);
static_assert(std::is_same_v<transposed_t<shape<2, 2, 3>>, shape<3, 2, 2>>);
static_assert(std::is_same_v<transposed_t<shape<INT_MIN, -1, 0, INT_MAX>>, shape<INT_MAX, 0, -1, INT_MIN>>);
static_assert(std::is_same_v<transposed_t<transposed_t<shape<1, 2, 3, 4, 5>>>, shape<1, 2, 3, 4, 5>>);

template <class S, class = void>
constexpr bool is_shape = false;
template <class S>
constexpr bool is_shape<S, std::void_t<transposed_t<S>>> = true;
static_assert(is_shape<shape<1>> && !is_shape<int> && !is_shape<std::integer_sequence<int, 1>>);

int main() { return 0; }
