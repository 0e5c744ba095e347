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
template <class Body, class... Locks>
void with_locks(Body& body, Locks&... locks) {
    (static_cast<void>(locks.lock()), ...);
    auto release = [&] {
        [[maybe_unused]] int order = 0;  // assignment evaluates right to left
        static_cast<void>(((static_cast<void>(locks.unlock()), order) = ... = 0));
    };
    on_exit<decltype(release)> guard{release};
    body();
}

}  // namespace txn
