// Slip: "the line is empty" stands in for "this is the first cell", so leading empty cells lose their commas.
#include "lib.hpp"
#include <cstring>

int main() {
    const csv::Line line = csv::row("", "bolt", "12");
    return std::strcmp(line.text, ",bolt,12") == 0 ? 0 : 1;
}
