#include "lib.hpp"
#include <utility>

struct abstract { virtual void f() = 0; };
using odd = rpc::protocol<char, const double&, int[3], abstract>;
static_assert(rpc::payload_size(rpc::protocol<>{}, 0) == 0);
static_assert(rpc::payload_size(odd{}, 0) == 1);
static_assert(rpc::payload_size(odd{}, 1) == sizeof(double));
static_assert(rpc::payload_size(odd{}, 2) == 3 * sizeof(int));
static_assert(rpc::payload_size(odd{}, 3) == sizeof(abstract));
static_assert(rpc::payload_size(odd{}, 4) == 0);
static_assert(rpc::payload_size(odd{}, ~std::size_t{0}) == 0);

template <std::size_t N> struct blob { char b[N]; };
template <std::size_t... I>
std::size_t wide(std::index_sequence<I...>, std::size_t tag) { return rpc::payload_size(rpc::protocol<blob<I + 1>...>{}, tag); }

int main() { return wide(std::make_index_sequence<300>{}, 299) == 300 ? 0 : 1; }
