// Rules stop at the first failure, may return an explicit bool, and may number 0 or 300.
#include "lib.hpp"
#include <utility>

struct verdict
{
    bool ok;
    explicit operator bool() const { return ok; }
};
struct rule
{
    std::size_t id;
    int* calls;
    verdict operator()(std::size_t bad) const { ++*calls; return {id != bad}; }
};

template <std::size_t... I>
std::size_t run(std::size_t bad, int* calls, std::index_sequence<I...>)
{
    return validate::rules_passed(bad, rule{I, calls}...);
}

static_assert(validate::rules_passed(1) == 0);

int main()
{
    int calls = 0;
    return run(7, &calls, std::make_index_sequence<300>{}) == 7 && calls == 8 ? 0 : 1;
}
