#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return std::is_same_v<trace::recorded<int, const long&>, trace::list<int, long>> ? 0 : 1; }
