#include "lib.hpp"
#include <utility>

template <std::size_t N> struct message { char body[N]; };

template <std::size_t Version, std::size_t... I>
bool check(std::index_sequence<I...>) {
    rpc::protocol<message<Version + I + 1>...> p;
    for (std::size_t tag = 0; tag < sizeof...(I); ++tag)
        if (rpc::payload_size(p, tag) != Version + tag + 1) return false;
    return rpc::payload_size(p, sizeof...(I)) == 0;
}
template <std::size_t... V>
bool versions(std::index_sequence<V...>) { return (check<V>(std::make_index_sequence<50>{}) && ...); }

int main() { return versions(std::make_index_sequence<16>{}) ? 0 : 1; }
