#pragma once

namespace txn {

template <class F>
struct on_exit {
    F action;
    ~on_exit() { action(); }
};

template <class Lock>
struct held {
    Lock& lock;
    explicit held(Lock& l) : lock(l) { lock.lock(); }
    held(const held&) = delete;
    ~held() { lock.unlock(); }
};

// Takes the locks in order, runs the body, and releases them in reverse order.
template <class Body>
void with_locks(Body& body) { body(); }

template <class Body, class Lock, class... Rest>
void with_locks(Body& body, Lock& lock, Rest&... rest) {
    held<Lock> guard(lock);
    txn::with_locks(body, rest...);
}

}  // namespace txn
