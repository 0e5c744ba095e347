// Slip: checks after the first failing one are now instantiated, so a guard no longer protects them.
#include "lib.hpp"
static_assert(!ipc::passes_v<ipc::is_payload<void>, ipc::fits_slot<void>>);
int main() { return 0; }
