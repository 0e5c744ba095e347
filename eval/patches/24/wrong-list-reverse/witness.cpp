// Reversing a parameter list keeps its references.
#include "lib.hpp"

int main() { return std::is_same_v<tl::reverse_t<tl::list<int&, char, long&&>>, tl::list<long&&, char, int&>> ? 0 : 1; }
