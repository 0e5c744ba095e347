#include "lib.hpp"
#include <utility>

template <unsigned... W>
constexpr unsigned lanes(std::integer_sequence<unsigned, W...>)
{
    return (simd::identity_t<W>::width + ...);
}

int main() { return lanes(std::make_integer_sequence<unsigned, 65>{}) == 2080 ? 0 : 1; }
