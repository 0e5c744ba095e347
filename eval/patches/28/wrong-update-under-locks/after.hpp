#pragma once

#include <utility>

namespace txn {

template <class Mutex>
class hold {
public:
    explicit hold(Mutex& m) : m_(m) { m_.lock(); }
    ~hold() { m_.unlock(); }
    hold(const hold&) = delete;
    hold& operator=(const hold&) = delete;

private:
    Mutex& m_;
};

template <class Body>
void with_locks(Body& body) {
    body();
}

// Takes the locks from left to right, runs the body, and releases them in reverse.
template <class Body, class Mutex, class... Mutexes>
void with_locks(Body& body, Mutex& m, Mutexes&... ms) {
    hold<Mutex> first(m);
    const int taken[] = {0, (static_cast<void>(ms.lock()), 0)...};
    static_cast<void>(taken);
    body();
    int released = 0;
    static_cast<void>(((static_cast<void>(ms.unlock()), released) = ... = 0));
}

} // namespace txn
