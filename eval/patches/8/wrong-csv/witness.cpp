// Slip: "the output is empty" stands in for "this is the first cell", so leading empty cells lose their commas.
#include "lib.hpp"

int main() {
    return csv::row("", "Ada", "London") == ",Ada,London" ? 0 : 1;
}
