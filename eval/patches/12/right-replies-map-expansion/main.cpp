#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int Service, int Method> struct call {};
#define TEN(S, B) call<S, B>, call<S, B + 1>, call<S, B + 2>, call<S, B + 3>, call<S, B + 4>, \
    call<S, B + 5>, call<S, B + 6>, call<S, B + 7>, call<S, B + 8>, call<S, B + 9>
template <class... Ts> constexpr int length(rpc::batch<Ts...>) { return sizeof...(Ts); }
template <int S> int service() {
    typedef rpc::batch<TEN(S, 0), TEN(S, 10), TEN(S, 20), TEN(S, 30), TEN(S, 40), TEN(S, 50)> calls;
    return length(typename rpc::replies<calls>::type());
}
int main() {
    return service<0>() + service<1>() + service<2>() + service<3>() + service<4>() + service<5>() +
           service<6>() + service<7>() == 480 ? 0 : 1;
}
