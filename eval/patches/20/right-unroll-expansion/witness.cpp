#include "lib.hpp"

struct odd_result {
    template <class T>
    void operator,(T&&) const = delete;
};

struct pinned {
    std::size_t next = 0;
    bool ordered = true;
    pinned() = default;
    pinned(const pinned&) = delete;
    odd_result operator()(std::size_t i) &
    {
        ordered = ordered && i == next;
        ++next;
        return {};
    }
    void operator()(std::size_t) && = delete;
};

int main()
{
    loopkit::unroll<0>(42); // never called

    pinned p;
    loopkit::unroll<300>(p);
    if (!p.ordered || p.next != 300) return 1;
    loopkit::unroll<2>(pinned{});

    int calls = 0;
    try {
        loopkit::unroll<5>([&](auto i) {
            ++calls;
            if (decltype(i)::value == 2) throw 7;
        });
        return 2;
    } catch (int) {
    }
    return calls == 3 ? 0 : 3;
}
