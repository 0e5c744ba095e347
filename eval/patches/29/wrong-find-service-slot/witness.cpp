#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct logger {};
struct cache : private logger {};
struct console : logger {};
int main() { return inject::slot_of<logger, cache, console>::value != 1; }
