#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return md::total(md::energy{1.0}, md::energy{1e20}, md::energy{-1e20}).joules != 1.0; }
