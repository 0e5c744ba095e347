// Slip: an index past the end is now a hard error instead of a substitution failure.
#include "lib.hpp"

template <class L, class = void> struct has_third : std::false_type {};
template <class L> struct has_third<L, std::void_t<rpcsig::param_t<2, L>>> : std::true_type {};

int main() { return has_third<rpcsig::params<int, char>>::value ? 1 : 0; }
