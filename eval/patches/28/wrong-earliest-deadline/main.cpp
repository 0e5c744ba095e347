#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int> struct job { long deadline; };
template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    const job<K> jobs[] = {job<K>{long((I + K) % sizeof...(I))}...};
    return &sched::earliest(jobs[I]...) == &jobs[sizeof...(I) - K];
}
int main() {
    std::make_index_sequence<120> s;
    return !(check<1>(s) && check<17>(s) && check<60>(s) && check<100>(s));
}
