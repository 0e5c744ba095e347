// The predicate is not asked about types after the first that fails.
#include "lib.hpp"

struct opaque;
template <class T> struct small : std::bool_constant<(sizeof(T) <= 8)> {};
int main() { return traits::all_satisfy<small, int, char[64], opaque> ? 1 : 0; }
