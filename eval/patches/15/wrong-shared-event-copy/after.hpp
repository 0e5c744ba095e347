#pragma once
namespace uisignal {

struct click {
    int x, y;
};

// Every listener is handed a copy of the event as it was raised.

template <class Event>
void broadcast(const Event&) {}

template <class Event, class Listener, class... Others>
void broadcast(const Event& event, Listener& listener, Others&... others) {
    Event local = event;
    listener(local);
    ((void)others(local), ...);
}

} // namespace uisignal
