#include "lib.hpp"
#include <type_traits>

template <int Machine, int Id> struct signal_id;

#define TEN(n) n##0, n##1, n##2, n##3, n##4, n##5, n##6, n##7, n##8, n##9

template <int M, int... I>
struct merged : std::is_same<typename fsm::merge<fsm::events<signal_id<M, I>>...>::type,
                             fsm::events<signal_id<M, I>...>> {};

template <int M>
struct machine : merged<M, TEN(1), TEN(2), TEN(3), TEN(4), TEN(5), TEN(6), TEN(7), TEN(8), TEN(9), TEN(10)> {};

int main() {
    return machine<0>::value && machine<1>::value && machine<2>::value &&
           machine<3>::value && machine<4>::value && machine<5>::value ? 0 : 1;
}
