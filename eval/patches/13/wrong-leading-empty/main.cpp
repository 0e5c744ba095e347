#include "lib.hpp"
#include <utility>

template <int... I>
std::string header(std::integer_sequence<int, I...>) { return csv::row(',', (I % 2 ? "lo" : "hi")...); }

int main() { return header(std::make_integer_sequence<int, 60>{}).size() == 179 ? 0 : 1; }
