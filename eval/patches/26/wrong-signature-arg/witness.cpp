// A const scalar keeps its const.
#include "lib.hpp"
#include <type_traits>

static_assert(std::is_same_v<sig::arg_t<1, sig::list<char, const int, long>>, const int>);

int main() {}
