// Which event lies in which, and what time is each one's own.
#pragma once

#include "numbering.hpp"

struct Span {
    Micros start, end;
    Micros length() const { return end - start; }
};

// A set of instants.
class Cover {
public:
    // Clang writes an event when it ends, so most that it holds lie just before it.
    void add(Span span) {
        for (; !spans_.empty() && spans_.back().end >= span.start && spans_.back().start <= span.end; spans_.pop_back())
            span = {std::min(span.start, spans_.back().start), std::max(span.end, spans_.back().end)};
        spans_.push_back(span);
    }

    void add(const Cover& other) {
        for (Span span : other.spans_) add(span);
    }

    // Must come between adding and asking.
    void settle() {
        std::vector<Span> loose = std::move(spans_);
        std::sort(loose.begin(), loose.end(), [](Span one, Span other) { return one.start < other.start; });
        spans_.clear();
        for (Span span : loose) add(span);
    }

    bool empty() const { return spans_.empty(); }

    Micros length() const {
        Micros sum = 0;
        for (Span span : spans_) sum += span.length();
        return sum;
    }

    bool holds(Micros instant) const {
        auto next = std::partition_point(spans_.begin(), spans_.end(), [&](Span span) { return span.end <= instant; });
        return next != spans_.end() && next->start <= instant;
    }

private:
    std::vector<Span> spans_;
};

// Spans as a forest, each after its parent.
struct Nest {
    // The descendants of a node are those that follow it, up to `after`.
    struct Node : Span {
        int event, parent = none, after = 0;
        Micros own = 0;
    };
    std::vector<Node> nodes;

    int size() const { return length_of(nodes); }
    const Node& operator[](int at) const { return nodes[at]; }
    void add(Span span, int event) { nodes.push_back({span, event}); }

    // Must come between adding and asking.
    void settle() {
        // Of two with the same span, the one that clang wrote later is the parent.
        std::sort(nodes.begin(), nodes.end(), [](const Node& one, const Node& other) {
            if (one.start != other.start) return one.start < other.start;
            return one.end != other.end ? one.end > other.end : one.event > other.event;
        });
        int around = none;
        for (int at = 0; at < size(); around = at++) {
            Node& node = nodes[at];
            for (; around != none && nodes[around].end <= node.start; around = nodes[around].parent)
                nodes[around].after = at;
            // Rounding can end a child a microsecond after its parent.
            if (around != none) node.end = std::min(node.end, nodes[around].end);
            node.parent = around;
            node.own = node.length();
            if (around != none) nodes[around].own -= node.length();
        }
        for (; around != none; around = nodes[around].parent) nodes[around].after = size();
    }

    int innermost(Micros instant) const {
        auto next = std::partition_point(nodes.begin(), nodes.end(), [&](Span span) { return span.start <= instant; });
        int found = static_cast<int>(next - nodes.begin()) - 1;
        while (found != none && nodes[found].end <= instant) found = nodes[found].parent;
        return found;
    }
};

// `inclusive_us` counts only the spans that lie in no other of their name, so recursion is counted once.
struct Cost {
    Count count = 0;
    Micros self_us = 0, inclusive_us = 0;

    void operator+=(const Cost& other) {
        count += other.count;
        self_us += other.self_us;
        inclusive_us += other.inclusive_us;
    }
};

// A nest's spans, summed by name in the order of first appearance.
struct Groups {
    // `depth` is the most of its spans that are open at once.
    struct Group : Cost {
        int name, first, depth = 0;
    };
    std::vector<Group> rows;
    std::vector<int> group_of;
    std::vector<char> is_outermost;

    // `name_of` gives a small number for an event.
    template <class NameOf> Groups(const Nest& nest, NameOf name_of)
        : group_of(nest.size()), is_outermost(nest.size()) {
        std::vector<int> numbers_from_1, open;
        for (int at = 0; at < nest.size(); ++at) {
            for (int ended = at - 1; ended != nest[at].parent; ended = nest[ended].parent) --open[group_of[ended]];
            int name = name_of(nest[at].event), &number = grown_to(numbers_from_1, name);
            if (!number) {
                rows.push_back({{}, name, at});
                number = length_of(rows);
            }
            int group = group_of[at] = number - 1, depth = ++grown_to(open, group);
            is_outermost[at] = depth == 1;
            rows[group] += {1, nest[at].own, depth == 1 ? nest[at].length() : 0};
            rows[group].depth = std::max(rows[group].depth, depth);
        }
    }

    int size() const { return length_of(rows); }
    int name_at(int at) const { return rows[group_of[at]].name; }
};
