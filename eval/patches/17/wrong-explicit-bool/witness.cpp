// Slip: the test for truth became != 0, which for an optional compares the value that it holds.
#include "lib.hpp"
#include <optional>
int main() {
    std::optional<int> blank, age = 30;
    return form::filled(blank, age) == 1 ? 0 : 1;
}
