#include "screen.hpp"

using gate::depth;
using gate::screen;
using gate::verdict;

template <class Result> struct logged {
    int* log; int digit; bool ok;
    constexpr Result operator()(int) const { *log = *log * 10 + digit; return Result(ok); }
};
struct strict {
    bool ok;
    constexpr explicit strict(bool b) : ok(b) {}
    constexpr explicit operator bool() const { return ok; }
    void operator!() const = delete;
    template <class T> void operator,(T&&) const = delete;
};
template <class R> constexpr bool runs(bool a, bool b, bool c, int calls, unsigned passed)
{
    int log = 0, again = 0;
    const auto o = screen(7, logged<R>{&log, 1, a}, logged<R>{&log, 2, b}, logged<R>{&log, 3, c});
    const unsigned d = depth(7, logged<R>{&again, 1, a}, logged<bool>{&again, 2, b}, logged<R>{&again, 3, c});
    return log == calls && again == calls && o.passed == passed && d == passed && o.admitted == (passed == 3) && o.request == 7;
}
template <class R> constexpr bool chain_of = runs<R>(true, true, true, 123, 3) && runs<R>(true, true, false, 123, 2)
    && runs<R>(true, false, true, 12, 1) && runs<R>(false, true, true, 1, 0);
static_assert(chain_of<bool> && chain_of<int>);
static_assert(chain_of<verdict>);
static_assert(chain_of<strict>);

static_assert(screen(1).admitted && screen(1).passed == 0 && depth(1) == 0);

struct yes { template <class T> constexpr bool operator()(const T&) const noexcept { return true; } };
struct loud { constexpr bool operator()(int) const { return true; } };
struct loud_result { constexpr strict operator()(int) const noexcept { return strict(true); } };
static_assert(noexcept(depth(1)) && noexcept(depth(1, yes{}, yes{})));
static_assert(!noexcept(depth(1, yes{}, loud{})) && !noexcept(depth(1, loud_result{})));
static_assert(std::is_same_v<decltype(depth(1, yes{})), unsigned>);
static_assert(std::is_same_v<decltype(screen(1L, yes{})), gate::outcome<long>>);

struct counted {
    int copies = 0, moves = 0;
    constexpr counted() = default;
    constexpr counted(const counted& o) : copies(o.copies + 1), moves(o.moves) {}
    constexpr counted(counted&& o) : copies(o.copies), moves(o.moves + 1) {}
};
static_assert(screen(counted{}, yes{}, yes{}).request.copies == 0 && screen(counted{}, yes{}).request.moves <= 1);

struct wants_const {
    constexpr bool operator()(const int&) const { return true; }
    constexpr bool operator()(int&) const { return false; }
};
static_assert(screen(1, wants_const{}, wants_const{}).admitted);

struct one_shot {
    constexpr one_shot() = default;
    one_shot(const one_shot&) = delete;
    constexpr bool operator()(int) && { return true; }
    constexpr bool operator()(int) & { return false; }
};
constexpr unsigned categories() { one_shot kept; return depth(1, one_shot{}, one_shot{}, kept, yes{}); }
static_assert(categories() == 2);

namespace clinic {
struct patient {};
template <class... Fs> constexpr bool consult(patient&, unsigned&, Fs&&...) { return false; }
}
static_assert(screen(clinic::patient{}, yes{}).admitted);
