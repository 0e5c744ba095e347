// Fault: a key that occurs twice (an overridden property) makes deduction ambiguous and gives `undefined`, not the first.
#include "lib.hpp"

struct id {};
struct title {};

using v1 = shapely::object<shapely::property<id, int>, shapely::property<title, const char*>>;
using v2 = v1::with<shapely::property<id, long long>>;

int main() { return std::is_same_v<shapely::property_t<id, v2>, long long> ? 0 : 1; }
