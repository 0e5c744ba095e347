#include "lib.hpp"
#include <type_traits>

template <int Base, int... I>
constexpr bool check(std::integer_sequence<int, I...>)
{
    constexpr int last = Base + static_cast<int>(sizeof...(I)) - 1;
    return std::is_same_v<tensor::transposed_t<tensor::shape<(Base + I)...>>, tensor::shape<(last - I)...>>;
}

template <int... Base>
constexpr bool all() { return (check<Base>(std::make_integer_sequence<int, 40>{}) && ...); }

int main() { return all<1, 50, 100, 150, 200, 250, 300, 350, 400, 450>() ? 0 : 1; }
