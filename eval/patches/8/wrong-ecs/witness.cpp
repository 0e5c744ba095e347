// Slip: the type passes through a function's return value, which drops const from scalar components.
#include "lib.hpp"
#include <type_traits>

int main() {
    return std::is_same_v<ecs::component_at<1, int, const float, char>::type, const float> ? 0 : 1;
}
