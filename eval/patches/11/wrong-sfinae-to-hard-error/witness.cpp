// Slip: an index past the end used to give no member `type` (detectable); now it is a hard error.
#include "lib.hpp"
#include <type_traits>

template <class S, class = void> struct has_third : std::false_type {};
template <class S> struct has_third<S, std::void_t<rpc::argument_t<2, S>>> : std::true_type {};

int main() {
    return has_third<rpc::signature<int, int, int>>::value && !has_third<rpc::signature<int, int>>::value ? 0 : 1;
}
