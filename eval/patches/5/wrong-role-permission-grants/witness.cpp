// Fault: included roles are opened one level only, so a permission inherited through two roles is lost.
#include "lib.hpp"

struct read_post {};
struct edit_post {};
struct ban_user {};

using viewer = keyring::role<read_post>;
using editor = keyring::role<viewer, edit_post>;
using admin = keyring::role<editor, ban_user>;

int main() { return keyring::grants_v<admin, read_post> ? 0 : 1; }
