#include "lib.hpp"
#include <type_traits>

int main() { return std::is_same_v<tls::offered<0x1301, 0, 0x1301>::type, tls::suites<0x1301, 0>> ? 0 : 1; }
