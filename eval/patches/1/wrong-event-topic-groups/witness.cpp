// Fault: groups are opened one level only, so a group inside a group stays in the list as if it were an event.
#include "lib.hpp"

struct key_down;
struct key_up;
struct click;
struct quit;
using keyboard = herald::group<key_down, key_up>;
using input = herald::group<keyboard, click>;

int main() { return herald::subscription_t<input, quit>::size == 4 ? 0 : 1; }
