#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T> using read_only = const T;
int main() { return async::values_t<read_only<int>, read_only<void>>::size != 1; }
