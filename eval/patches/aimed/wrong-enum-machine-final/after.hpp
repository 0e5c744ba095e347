#pragma once

namespace conn {

enum class state { idle, dialing, online, closed };
enum class event { dial, answer, data, hang_up };

constexpr state next(state s, event e) {
    switch (e) {
    case event::dial: return s == state::online ? s : state::dialing;
    case event::answer: return s == state::dialing ? state::online : s;
    case event::hang_up: return s == state::online ? state::closed : state::idle;
    default: return s;
    }
}

// The state in which a script of events leaves one session. A session ends when it is closed.
template <state S, event... Es>
struct replay {
    static constexpr state value = [] {
        state s = S;
        if (s == state::closed) return s;
        ((s = next(s, Es)), ...);
        return s;
    }();
};

}  // namespace conn
