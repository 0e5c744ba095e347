#pragma once

namespace actor {

// Gives a class that has alive() and on(event) a way to take several events at once.
template <class Derived>
class mailbox {
public:
    constexpr void deliver() {}

    template <class E, class... Es>
    constexpr void deliver(const E& e, const Es&... es) {
        if (!self().alive()) return;
        self().on(e);
        ((void)self().on(es), ...);
    }

private:
    constexpr Derived& self() { return static_cast<Derived&>(*this); }
};

}  // namespace actor
