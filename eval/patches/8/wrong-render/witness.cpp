// Slip: only one level of groups is spliced, so a group inside a group stays nested.
#include "lib.hpp"
#include <type_traits>

struct Depth {};
struct BlurX {};
struct BlurY {};
struct Tonemap {};

int main() {
    using post = render::group<render::group<BlurX, BlurY>, Tonemap>;
    using frame = render::schedule<Depth, post>::type;
    return std::is_same_v<frame, render::group<Depth, BlurX, BlurY, Tonemap>> ? 0 : 1;
}
