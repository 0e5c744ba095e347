// An empty first cell keeps its column.
#include "lib.hpp"

int main() { return csv::row("", "q1", "q2") == ",q1,q2" ? 0 : 1; }
