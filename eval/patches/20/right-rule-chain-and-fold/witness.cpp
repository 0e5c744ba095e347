#include "lib.hpp"
#include <type_traits>

static int trace = 0;

struct verdict {
    bool ok;
    int digit;
    explicit operator bool() const { return ok; }
    ~verdict() { trace = trace * 10 + digit + 5; }
};
void operator&&(const verdict&, const verdict&) = delete;

struct rule {
    bool ok;
    int digit;
    verdict operator()(int) const
    {
        trace = trace * 10 + digit;
        return {ok, digit};
    }
};

static bool positive(int v) { return v > 0; }

static_assert(vetting::passes(1));
static_assert(std::is_same_v<decltype(vetting::passes(1, rule{true, 1})), bool>);

int main()
{
    if (vetting::passes(0, rule{true, 1}, rule{false, 2}, rule{true, 3})) return 1;
    if (trace != 1276) return 2;
    if (!vetting::passes(3, positive, &positive, [](int v) { return v; })) return 3;
    const int* null = nullptr;
    if (vetting::passes(null, [](const int* p) { return p; }, [](const int* p) { return *p; })) return 4;
    return 0;
}
