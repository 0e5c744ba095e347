// Fault: the bits are added and not or-ed, so a button named twice carries into its neighbour's bit.
#include "lib.hpp"

constexpr unsigned punch = 0, kick = 1, guard = 4;
using Throw = cabinet::Chord<punch, guard>;
using Super = Throw::with<punch, kick>;

int main() { return Super::held(0b10011) ? 0 : 1; }
