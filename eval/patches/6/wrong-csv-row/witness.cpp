// Fault: the comma depends on the text so far being non-empty, so leading empty cells vanish.
#include "lib.hpp"

int main() { return csv::row("", "Oslo", "NO") == ",Oslo,NO" ? 0 : 1; }
