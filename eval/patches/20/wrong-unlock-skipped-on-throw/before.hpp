#pragma once
namespace latchkit {
template <class M>
struct hold {
    M& m;
    explicit hold(M& x) : m(x) { m.lock(); }
    hold(const hold&) = delete;
    ~hold() { m.unlock(); }
};
// Locks in order, calls f, and unlocks in reverse order.
template <class F>
void with_locks(F& f) { f(); }
template <class F, class M, class... Ms>
void with_locks(F& f, M& first, Ms&... rest) {
    hold<M> held(first);
    latchkit::with_locks(f, rest...);
}
}
