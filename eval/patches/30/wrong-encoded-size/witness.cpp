#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct header { char kind; int length; };
namespace codec {
template <> struct encoded_size<header> { static constexpr std::size_t value = 5; };
}

int main() { return codec::encoded_size<char, header, char>::value == 7 ? 0 : 1; }
