#include "lib.hpp"
#include <utility>
template <int> struct page { void acquire() {} void release() {} };
template <int... I> struct book : page<I>... {};
template <int K, int... I> int run(std::integer_sequence<int, I...>) {
    book<I...> all;
    auto body = [] { return K; };
    return txn::with_pinned(body, static_cast<page<I>&>(all)...);
}
int main() {
    constexpr auto s = std::make_integer_sequence<int, 40>{};
    return run<1>(s) + run<2>(s) + run<3>(s) + run<4>(s) == 10 ? 0 : 1;
}
