#include "lib.hpp"
struct Verdict {
    bool yes;
    constexpr explicit operator bool() const { return yes; }
};
void operator&&(Verdict, Verdict) = delete;
struct Logged {
    int* log;
    int id;
    bool yes;
    Verdict operator()(const fw::Flow&) const { *log = *log * 10 + id; return {yes}; }
};
bool low_port(const fw::Flow& f) { return f.port < 1024; }
static_assert(fw::admits(fw::Flow{0, 0}));

int main() {
    const fw::Flow f{2, 80};
    int log = 0;
    if (fw::admits(f, Logged{&log, 1, true}, Logged{&log, 2, false}, Logged{&log, 3, true})) return 1;
    if (log != 12) return 2;
    if (!fw::admits(f, low_port, &low_port, [](const fw::Flow& x) { return x.source; })) return 3;
    return 0;
}
