// Slip: a user's specialisation is no longer consulted for the tail of a longer bundle.
#include "lib.hpp"
struct visible { bool on; };
struct solid { bool on; };
namespace ecs {
template <> struct footprint<bundle<visible, solid>> { static constexpr std::size_t value = 1; };
}
static_assert(ecs::footprint_v<char, visible, solid> == 2);
int main() { return 0; }
