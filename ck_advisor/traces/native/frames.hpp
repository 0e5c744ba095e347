// Time summed by the path of names that leads to it: for flame graphs, and for the tree of causes.
#pragma once

#include "events.hpp"
#include "json_writer.hpp"

// `parent` is an earlier frame's position, or none.
struct Frame {
    int parent, name;
    Micros inclusive_us = 0;
    Count count = 0;
};
using Frames = std::vector<Frame>;

// Stands for the roots that were dropped.
constexpr Text smaller_ones = "(smaller ones)";

class FrameTree {
public:
    int size() const { return length_of(frames_); }

    int add(Frame frame) {
        auto [number, is_new] = numbers_.add(pair_key(frame.parent, frame.name));
        if (is_new) frames_.push_back({frame.parent, frame.name});
        frames_[number].inclusive_us += frame.inclusive_us;
        frames_[number].count += frame.count;
        return number;
    }

    // `renamed` gives a name's number here, or none to make roots of what lies in such a frame.
    template <class Renamed> void add(const Frames& frames, Renamed renamed) {
        std::vector<int> numbers;
        numbers.reserve(frames.size());
        for (Frame frame : frames) {
            frame.name = renamed(frame.name);
            if (frame.parent != none) frame.parent = numbers[frame.parent];
            numbers.push_back(frame.name == none ? none : add(frame));
        }
    }

    // No frame is wider than its parent, and ties go to the earlier, so every parent is kept.
    // A frame that is dropped still counts in its parent.
    Frames widest(int most, Names& names, bool by_count = false) const {
        Frames kept;
        std::vector<int> positions(size(), none);
        for (int at :
             greatest(size(), most, [&](int at) { return by_count ? frames_[at].count : frames_[at].inclusive_us; })) {
            positions[at] = length_of(kept);
            Frame& frame = kept.emplace_back(frames_[at]);
            if (frame.parent != none) frame.parent = positions[frame.parent];
        }
        Frame rest{none, names.add(smaller_ones)};
        for (int at = 0; at < size(); ++at)
            if (frames_[at].parent == none && positions[at] == none) {
                rest.inclusive_us += frames_[at].inclusive_us;
                rest.count += frames_[at].count;
            }
        if (rest.count) kept.push_back(rest);
        return kept;
    }

private:
    Numbering numbers_;
    Frames frames_;
};

// For each span of the nest, the name of the line that asks for it, or 0.
// Only a root has one, and only if a declaration instantiates it while it is parsed.
inline std::vector<int> lines_of(const Events& events, const Nest& nest) {
    std::vector<Event> declarations;
    for (int at = 0; at < length_of(events.all); ++at)
        if (events.role(at) == Role::declaration) declarations.push_back(events.all[at]);
    std::sort(declarations.begin(), declarations.end(), [](const Event& one, const Event& other) {
        return one.start != other.start ? one.start < other.start : one.end < other.end;
    });
    std::vector<int> lines(nest.size());
    std::size_t begun = 0;
    for (int root = 0; root < nest.size(); root = nest[root].after) {
        while (begun < declarations.size() && declarations[begun].start <= nest[root].start) ++begun;
        if (begun && declarations[begun - 1].end > nest[root].start) lines[root] = declarations[begun - 1].detail;
    }
    return lines;
}

// Direct recursion becomes one frame, and each of the `lines` is a root.
inline Frames frames_of(const Nest& nest, const Groups& groups, const std::vector<int>& lines, Names& names,
                        bool by_count) {
    constexpr int most_of_a_trace = 1500;
    FrameTree tree;
    auto add = [&](int parent, int name, int at) {
        return tree.add({parent, name, nest[at].length(), nest[at].after - at});
    };
    std::vector<int> frame_of(nest.size(), none);
    for (int at = 0; at < length_of(lines); ++at)
        if (lines[at]) frame_of[at] = add(none, lines[at], at);
    for (int at = 0; at < nest.size(); ++at) {
        int parent = nest[at].parent, around = frame_of[parent == none ? at : parent];
        bool recurs = parent != none && groups.group_of[parent] == groups.group_of[at];
        frame_of[at] = recurs ? around : add(around, groups.name_at(at), at);
    }
    return tree.widest(most_of_a_trace, names, by_count);
}

inline auto json_of(JsonWriter& json, const Frames& frames, const Names& names) {
    return json.each(
        frames, [&](const Frame& each) { json.array(each.parent, names[each.name], each.inclusive_us, each.count); });
}
