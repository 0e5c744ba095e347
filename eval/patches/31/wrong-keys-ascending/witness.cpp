#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return !lookup::ascending_v<lookup::key_list<unsigned long long, 1, 0xCBF29CE484222325ull>>; }
