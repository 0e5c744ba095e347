// Slip: == replaces identity of template arguments, so equal values of different types match.
#include "lib.hpp"

int main() { return keymap::bindings<'A', keymap::keys<65, 'A'>> == 1 ? 0 : 1; }
