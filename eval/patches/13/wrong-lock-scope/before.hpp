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
template <class F>
void locked(F& body) { body(); }

template <class F, class M, class... Ms>
void locked(F& body, M& m, Ms&... ms) {
    hold<M> guard(m);
    txn::locked(body, ms...);
}

} // namespace txn
