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

template <class F>
void hold(F& body)
{
    body();
}

template <class F, class M, class... Ms>
void hold(F& body, M& m, Ms&... ms)
{
    static_cast<void>(m.lock());
    const release held{detail::erase(m), &unlock_as<M>};
    detail::hold(body, ms...);
}

} // namespace detail

// Locks in order, runs the body, and unlocks in reverse order.
template <class F, class... Ms>
void with_locks(F&& body, Ms&... locks)
{
    detail::hold(body, locks...);
}

} // namespace guard
