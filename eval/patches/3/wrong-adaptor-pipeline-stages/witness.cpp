// Fault: only one level of pipeline is flattened now; a pipeline inside a pipeline stays nested.
#include "lib.hpp"
#include <type_traits>

struct filter {};
struct transform {};
struct reverse {};
struct keys {};

using clean = flow::pipeline<filter, transform>;
using prepare = flow::pipeline<clean, reverse>;

int main() {
  return std::is_same_v<flow::compose_t<prepare, keys>, flow::pipeline<filter, transform, reverse, keys>> ? 0 : 1;
}
