// Codecs after the first match are now inspected too, so a fallback that is only declared no longer compiles.
#include "lib.hpp"

struct Speech {
    static constexpr int max_kbps = 64;
};
struct StudioPlugin;

static_assert(std::is_same_v<media::select_t<32, Speech, StudioPlugin>, Speech>);

int main() {}
