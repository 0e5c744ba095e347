#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int K> struct Worker { int order = -1; void stop(service::Context& c) { order = c.stopped++; } };
template <int K, std::size_t... I> bool run(std::index_sequence<I...>) {
    Worker<K> w[sizeof...(I)];
    service::Context c;
    service::stop_all(c, w[I]...);
    return service::clean(c) && w[0].order == int(sizeof...(I)) - 1;
}
int main() { return !(run<0>(std::make_index_sequence<160>{}) && run<1>(std::make_index_sequence<140>{}) && run<2>(std::make_index_sequence<120>{})); }
