#include "lib.hpp"

struct text { char bytes[32]; };
struct object;

int main() { return json::fits_inline<double, text, object>::value ? 1 : 0; }
