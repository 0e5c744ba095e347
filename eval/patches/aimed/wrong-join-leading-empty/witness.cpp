// Slip: "text is empty" stands in for "first field", so leading empty fields lose their separators.
#include "lib.hpp"
#include <string>
int main() { return csv::line<std::string>(",", "", "b", "c") == ",b,c" ? 0 : 1; }
