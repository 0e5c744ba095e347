// Slip: the fold uses sizeof directly and bypasses the documented one-field specialisations.
#include "lib.hpp"
struct header { char kind; int length; };
namespace wire {
template <> struct encoded_size<header> { static constexpr std::size_t value = 5; };
}
int main() { return wire::encoded_size<header, char>::value == 6 ? 0 : 1; }
