#pragma once

namespace txn {

template <class Resource>
class pin {
    Resource& r_;
public:
    explicit pin(Resource& r) : r_(r) { r_.acquire(); }
    pin(const pin&) = delete;
    ~pin() { r_.release(); }
};

// Runs body while all the resources are pinned.
template <class Body>
int with_pinned(Body& body) { return body(); }

template <class Body, class R, class... Rest>
int with_pinned(Body& body, R& r, Rest&... rest) {
    pin<R> held(r);
    return txn::with_pinned(body, rest...);
}

} // namespace txn
