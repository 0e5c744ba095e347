// A user's specialisation for one type counts inside a longer message.
#include "lib.hpp"

struct header { char kind; int length; };
namespace proto {
template <> struct wire_size<header> { static constexpr std::size_t value = 5; };
}
int main() { return proto::wire_size<header, char, short>::value == 8 ? 0 : 1; }
