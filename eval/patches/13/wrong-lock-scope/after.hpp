#pragma once
namespace txn {

template <class M>
class hold {
    M& m_;
public:
    constexpr explicit hold(M& m) : m_(m) { m_.lock(); }
    hold(const hold&) = delete;
    ~hold() { m_.unlock(); }
};

// Runs the body while all of the locks are held.
template <class F, class... Ms>
void locked(F& body, Ms&... ms) {
    (static_cast<void>(ms.lock()), ...);
    body();
    int order = 0; // assignment runs right to left: unlock in reverse
    static_cast<void>(((static_cast<void>(ms.unlock()), order) = ... = 0));
}

} // namespace txn
