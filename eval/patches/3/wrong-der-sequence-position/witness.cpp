// Fault: a type that occurs twice makes the base deduction ambiguous, so index_of gives npos, not the first position.
#include "lib.hpp"
using namespace derschema;

using Pbkdf2Params = sequence<octet_string, integer, integer, object_identifier>;

int main() { return Pbkdf2Params::index_of<integer> == 1 ? 0 : 1; }
