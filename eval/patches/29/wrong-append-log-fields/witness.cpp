#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

namespace app {
struct address { char text[64]; };
inline void field(slog::line& l, const address&) { l.bytes += 3; ++l.fields; }
}
int main() { return slog::measure('a', app::address{}).bytes != 4; }
