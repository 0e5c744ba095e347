// Slip: a direct call replaces std::invoke, so pointers to members are no longer rules.
#include "lib.hpp"

struct order {
    bool paid;
    bool in_stock() const { return true; }
};

int main() { return rules::passes(order{true}, &order::paid, &order::in_stock) ? 0 : 1; }
