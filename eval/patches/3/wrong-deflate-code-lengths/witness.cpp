// Fault: the fold is refused beyond 256 elements, so DEFLATE's own 288-symbol literal/length table no longer compiles.
#include "lib.hpp"
#include <utility>

constexpr unsigned fixed_length(unsigned s) { return s < 144 ? 8 : s < 256 ? 9 : s < 280 ? 7 : 8; }
template <unsigned... S> huffcheck::code<fixed_length(S)...> table(std::integer_sequence<unsigned, S...>);
using Fixed = decltype(table(std::make_integer_sequence<unsigned, 288>{}));

int main() { return Fixed::complete && Fixed::symbols == 288 ? 0 : 1; }
