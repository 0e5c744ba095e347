// Slip: & replaces std::addressof, so a COM-style handle with its own operator& is not found.
#include "lib.hpp"

struct handle {
    int refs = 0;
    void* raw = nullptr;
    void* const* operator&() const { return &raw; }
};

int main()
{
    handle a, b;
    return scene::is_one_of(std::addressof(b), a, b) ? 0 : 1;
}
