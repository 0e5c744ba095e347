#include "lib.hpp"

int main() { return ledger::total(0.25, 1e17, -1e17) == 0.25 ? 0 : 1; }
