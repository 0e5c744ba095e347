#include "lib.hpp"
#include <utility>
template <int N> struct message { char bytes[N % 60 + 1]; };
template <int... I>
constexpr bool all_fit(std::integer_sequence<int, I...>) {
    return ipc::passes_v<ipc::fits_slot<message<I>>...>;
}
static_assert(all_fit(std::make_integer_sequence<int, 80>{}));
static_assert(all_fit(std::make_integer_sequence<int, 50>{}));
static_assert(!ipc::passes_v<ipc::is_payload<int>, ipc::fits_slot<char[100]>>);
int main() { return 0; }
