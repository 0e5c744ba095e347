// Slip: fields are measured by sizeof, which ignores a user's specialisation of encoded_size.
#include "lib.hpp"
struct header { char kind; int length; };
namespace wire {
template <> struct encoded_size<header> { static constexpr std::size_t value = 5; };
}
int main() { return wire::encoded_size<wire::message<header, char>>::value == 6 ? 0 : 1; }
