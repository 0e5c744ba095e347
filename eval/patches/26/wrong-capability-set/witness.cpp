// A capability may be listed twice, as when two roles are merged.
#include "lib.hpp"

struct can_read {};
struct can_write {};
static_assert(caps::has_v<caps::set<can_read, can_write, can_read>, can_write>);

int main() {}
