#include "lib.hpp"
#include <utility>

struct opcode {
    int code;
    constexpr bool matches(long request) const { return request == code; }
    constexpr bool handle(long) const { return true; }
};

template <class Request, int... Is>
constexpr bool ask(Request request, std::integer_sequence<int, Is...>) {
    return router::serve(request, opcode{Is}...);
}

using table = std::make_integer_sequence<int, 80>;
static_assert(ask(0, table{}));
static_assert(ask(79L, table{}));
static_assert(!ask(short{200}, table{}));

int main() { return 0; }
