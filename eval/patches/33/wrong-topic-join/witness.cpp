#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return mqtt::make_topic("", "plant", "temp") == "/plant/temp" ? 0 : 1; }
