#pragma once

namespace txn {

template <class Resource>
class hold {
public:
    explicit hold(Resource& r) : r_(r) { r_.acquire(); }
    ~hold() { r_.release(); }
    hold(const hold&) = delete;
    hold& operator=(const hold&) = delete;
private:
    Resource& r_;
};

// Runs the body while all of the resources are held.
template <class Body>
void with_all(Body& body) { body(); }

template <class Body, class R, class... Rest>
void with_all(Body& body, R& r, Rest&... rest) {
    hold<R> held(r);
    txn::with_all(body, rest...);
}

} // namespace txn
