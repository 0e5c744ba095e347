// Slip: hash_of is now called qualified, so a user's overload is no longer found by ADL.
#include "lib.hpp"
namespace app {
enum class colour { red, crimson };
constexpr std::uint32_t hash_of(colour) { return 99; }
}
int main() { return digest::combine(1, app::colour::crimson) == digest::step(1, 99) ? 0 : 1; }
