// Slip: the conversion is tested backwards, from a stage's input to the output of the stage before.
#include "lib.hpp"
struct row {};
struct keyed_row : row {};
struct reader { struct ports { using in = int; using out = keyed_row*; }; };
struct printer { struct ports { using in = row*; using out = int; }; };
int main() { return etl::connects_v<reader, printer> ? 0 : 1; }
