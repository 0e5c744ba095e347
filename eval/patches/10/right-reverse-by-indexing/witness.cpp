#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace tensor;
static_assert(std::is_same_v<transposed_t<shape<>>, shape<>>);
static_assert(std::is_same_v<transposed_t<shape<7>>, shape<7>>);
static_assert(std::is_same_v<transposed_t<shape<-1, 0, 2147483647, 0>>, shape<0, 2147483647, 0, -1>>);

template <int... I>
constexpr bool big(std::integer_sequence<int, I...>) {
    return std::is_same_v<transposed_t<shape<I...>>, shape<(299 - I)...>>;
}
static_assert(big(std::make_integer_sequence<int, 300>{}));

int main() { return 0; }
