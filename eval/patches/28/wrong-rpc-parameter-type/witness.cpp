#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() { return !std::is_same_v<rpc::param_t<1, rpc::params<char, const int, long>>, const int>; }
