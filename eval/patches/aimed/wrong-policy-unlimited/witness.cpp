// Slip: a policy without a limit (0) now wipes out the limits of those before it.
#include "lib.hpp"
struct trial { static constexpr quota::budget limits{4096, false}; };
struct audit_only { static constexpr quota::budget limits{0, true}; };
int main() { return quota::strictest<trial, audit_only>::value == 4096 ? 0 : 1; }
