#include "lib.hpp"
#include <utility>

struct deposit {
    int* balance;
    constexpr bool apply() { ++*balance; return true; }
    constexpr void undo() { --*balance; }
};

template <class... Steps>
constexpr bool run(Steps... steps) { return txn::commit(steps...); }

template <int... Is>
constexpr bool check(std::integer_sequence<int, Is...>) {
    int balance = 0;
    return run((void(Is), deposit{&balance})...) && balance == int(sizeof...(Is));
}

static_assert(check(std::make_integer_sequence<int, 3>{}));
static_assert(check(std::make_integer_sequence<int, 40>{}));
static_assert(check(std::make_integer_sequence<int, 120>{}));

int main() { return 0; }
