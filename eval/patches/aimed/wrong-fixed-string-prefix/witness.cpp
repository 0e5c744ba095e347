// Slip: the comparison stops at the key's end, so a key matches any column that begins with it.
#include "lib.hpp"
int main() { return schema::position<"user", "user_id", "user">::value == 1 ? 0 : 1; }
