// Slip: the fold instantiates every requirement, also those that an earlier one was guarding.
#include "lib.hpp"

int main() { return plugkit::meets_v<int, std::is_class, plugkit::has_version> ? 1 : 0; }
