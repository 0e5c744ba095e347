#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int reads = 0;
struct sensor { double v; explicit operator double() const { ++reads; return v; } };
template <std::size_t... I>
bool big(std::index_sequence<I...>) { return telemetry::all_within({0, 9}, sensor{double(I)}...); }
static_assert(telemetry::all_within({0, 1}));
static_assert(telemetry::all_within({0, 1}, 1, 0.5f));
int main() { return !(!big(std::make_index_sequence<300>{}) && reads == 11); }
