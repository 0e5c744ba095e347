// Slip: the trait keeps its members but no longer derives from true_type or false_type, so tag dispatch breaks.
#include "lib.hpp"

struct Id {};
struct Name {};

int plan(std::true_type) { return 0; }
int plan(std::false_type) { return 1; }

int main() { return plan(schema::has_column<Id, Name, Id>{}); }
