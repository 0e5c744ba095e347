// The call to stamp_of is now qualified, so a user's overload is no longer found by argument-dependent lookup.
#include "lib.hpp"

namespace project {
struct Generated {
    forge::Stamp mtime;
    forge::Stamp content;
};
constexpr forge::Stamp stamp_of(const Generated& file) { return file.content; }
}  // namespace project

int main() {
    const project::Generated monday{100, 42}, tuesday{200, 42};
    return forge::fingerprint(1, monday) == forge::fingerprint(1, tuesday) ? 0 : 1;
}
