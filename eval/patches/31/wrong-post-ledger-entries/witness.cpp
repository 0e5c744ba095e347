#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    ledger::Account a;
    ledger::post(a, 100, a.balance); // a deposit, then a matching grant
    return a.balance != 200;
}
