#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct index_type;
using chosen = config::lookup<index_type, void, config::option<index_type, short>, config::option<index_type, long>>;

int main() { return std::is_same_v<chosen, short> ? 0 : 1; }
