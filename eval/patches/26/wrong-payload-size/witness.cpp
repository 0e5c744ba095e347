// A nested message counts for the size of its fields, wherever it stands.
#include "lib.hpp"

using point = rpc::message<int, int>;
static_assert(rpc::wire_size<rpc::message<char, point>>::value == 1 + 2 * sizeof(int));

int main() {}
