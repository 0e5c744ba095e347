#include "lib.hpp"

struct spy : vetting::rule<spy> {
    int id;
    bool answer;
    int* log;
    spy(int i, bool a, int* l) : id(i), answer(a), log(l) {}
    spy(const spy&) = delete;
    bool accepts(long) const
    {
        *log = *log * 10 + id;
        return answer;
    }
};

struct divides_twelve : vetting::rule<divides_twelve> {
    constexpr bool accepts(long value) const { return 12 % value == 0; }
};

static_assert(vetting::passes(1));
static_assert(!vetting::passes(1, vetting::is_not<1>{}));
static_assert(vetting::passes(4, vetting::is_not<0>{}, divides_twelve{}));
static_assert(!vetting::passes(0, vetting::is_not<0>{}, divides_twelve{}));

int main()
{
    int log = 0;
    const spy a(1, true, &log), b(2, true, &log), c(3, false, &log), d(4, true, &log);
    if (vetting::passes(0, a, b, c, d) || log != 123) return 1;
    log = 0;
    return vetting::passes(0, d, a, a) && log == 411 ? 0 : 2;
}
