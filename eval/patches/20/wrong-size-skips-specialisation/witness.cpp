// Slip: the fold inlines the base case as sizeof, so a user's specialisation is ignored for all fields but the first.
#include "lib.hpp"
struct tagged { char tag; int number; };
namespace wire {
template <>
struct encoded_size<tagged> {
    static constexpr std::size_t value = 5;
};
}
int main() { return wire::encoded_size<char, tagged, char>::value == 7 ? 0 : 1; }
