#pragma once

namespace txn {

// Locks in order, calls f, unlocks in reverse order.
template <class F>
void with_locks(F&& f) {
    f();
}

template <class F, class M, class... Ms>
void with_locks(F&& f, M& m, Ms&... ms) {
    int order = 0; // assignments are evaluated right to left
    m.lock();
    ((void)ms.lock(), ...);
    try {
        f();
    } catch (...) {
        (void)(((void)ms.unlock(), order) = ... = 0);
        m.unlock();
        throw;
    }
    (void)(((void)ms.unlock(), order) = ... = 0);
    (void)order;
    m.unlock();
}

} // namespace txn
