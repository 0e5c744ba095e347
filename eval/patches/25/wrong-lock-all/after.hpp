#pragma once
#include <cstddef>

namespace guard {
namespace detail {

struct release
{
    void* object;
    void (*unlock)(void*);

    ~release()
    {
        if (unlock)
            unlock(object);
    }
};

template <class M>
void unlock_as(void* m)
{
    static_cast<M*>(m)->unlock();
}

template <class M>
void* erase(M& m) noexcept
{
    return const_cast<void*>(static_cast<const volatile void*>(__builtin_addressof(m)));
}

template <class F, class... Ms>
void hold(F& body, Ms&... ms)
{
    const int in_order[] = {0, (static_cast<void>(ms.lock()), 0)...};
    static_cast<void>(in_order);
    // An array is destroyed from the back, so the locks go in reverse order.
    const release held[] = {{nullptr, nullptr}, {detail::erase(ms), &unlock_as<Ms>}...};
    body();
}

} // namespace detail

// Locks in order, runs the body, and unlocks in reverse order.
template <class F, class... Ms>
void with_locks(F&& body, Ms&... locks)
{
    detail::hold(body, locks...);
}

} // namespace guard
