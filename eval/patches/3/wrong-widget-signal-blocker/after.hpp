#pragma once

namespace lattice {

class widget {
public:
    // Returns the previous setting.
    bool block_signals(bool block) noexcept {
        const bool was = blocked_;
        blocked_ = block;
        return was;
    }
    void set_value(int v) {
        value_ = v;
        if (!blocked_) ++emitted_;
    }
    int value() const { return value_; }
    int emitted() const { return emitted_; }

private:
    bool blocked_ = false;
    int value_ = 0, emitted_ = 0;
};

namespace detail {
struct saved {
    widget* target;
    bool was;
};

inline saved block(widget& w) noexcept { return {&w, w.block_signals(true)}; }

struct blocker {
    const saved* first;
    const saved* last;
    ~blocker() {
        for (const saved* s = first; s != last; ++s) s->target->block_signals(s->was);
    }
};

template <class Fn, class... Ws>
void run_blocked(Fn& fn, Ws&... ws) {
    const saved states[] = {detail::block(ws)..., saved{nullptr, false}};
    const blocker guard{states, states + sizeof...(Ws)};
    fn();
}
}  // namespace detail

// Runs fn with the widgets silenced, then puts them back as they were.
template <class Fn, class... Widgets>
void with_signals_blocked(Fn&& fn, Widgets&... widgets) {
    detail::run_blocked(fn, widgets...);
}

}  // namespace lattice
