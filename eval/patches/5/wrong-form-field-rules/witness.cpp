// Fault: the fold picks up a result type's overloaded operator&&, so rules after a failed one still run.
#include "lib.hpp"

struct outcome {
    const char* error;
    explicit operator bool() const { return error == nullptr; }
};
// Combines two outcomes, keeping the first error.
outcome operator&&(outcome a, outcome b) { return a.error ? a : b; }

int main() {
    int lookups = 0;
    auto present = [](const char* name) { return outcome{name ? nullptr : "required"}; };
    auto not_taken = [&lookups](const char*) { ++lookups; return outcome{nullptr}; };
    const char* missing = nullptr;
    if (vouch::satisfies(missing, present, not_taken)) return 1;
    return lookups == 0 ? 0 : 2;
}
