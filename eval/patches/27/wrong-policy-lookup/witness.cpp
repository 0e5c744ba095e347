#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct size_type {};
using chosen = policy::lookup_t<size_type, void, policy::option<size_type, short>, policy::option<size_type, long>>;
int main() { return std::is_same_v<chosen, short> ? 0 : 1; }
