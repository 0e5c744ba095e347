#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct header { char kind; int length; };
namespace rpc {
template <> struct wire_size<header> { static constexpr std::size_t value = 5; };
}
int main() { return rpc::wire_size<char, header>::value == 6 ? 0 : 1; }
