#include "lib.hpp"
struct meter { int total = 0; void receive(int v) { total += v; } };
template <std::size_t... I>
int run(std::index_sequence<I...>) {
    meter m[sizeof...(I)];
    pubsub::publish(3, m[I]...);
    return (m[I].total + ...);
}
int main() { return run(std::make_index_sequence<48>{}) == 144 ? 0 : 1; }
