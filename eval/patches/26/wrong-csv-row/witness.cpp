// An empty first cell is still followed by its comma.
#include "lib.hpp"

int main() { return csv::row(std::string(), 1, 2) == ",1,2" ? 0 : 1; }
