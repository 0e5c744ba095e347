#pragma once

namespace txn {

// Locks in order, calls f, unlocks in reverse order.
template <class F>
void with_locks(F&& f) {
    f();
}

template <class F, class M, class... Ms>
void with_locks(F&& f, M& m, Ms&... ms) {
    m.lock();
    try {
        txn::with_locks(f, ms...);
    } catch (...) {
        m.unlock();
        throw;
    }
    m.unlock();
}

} // namespace txn
