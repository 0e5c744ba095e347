// Folds one trace.
#pragma once

#include "fold.hpp"
#include "phases.hpp"

class Folding {
public:
    explicit Folding(Events& events) : events_(events) {}

    Fold fold() && {
        summarise();
        add_hidden("InstantiateClass");
        add_hidden("InstantiateFunction");
        for (const Kind& kind : events_.kinds)
            if (kind.count) fold_.event_counts.push_back({{kind.count}, name(kind.name)});
        for (const auto& header : includes_.headers.rows) fold_.headers.push_back({header, name(header.name)});
        add_families();
        add_instances();
        add_askers();
        add_back_end();
        fold_.template_frames = frames(found_.nest, found_.families, lines_of(events_, found_.nest));
        fold_.header_frames = frames(includes_.nest, includes_.headers, {});
        return std::move(fold_);
    }

private:
    // A fold has only the names that it uses.
    int name(int of_events) {
        int& from_1 = grown_to(kept_names_, of_events);
        if (!from_1) from_1 = fold_.names.push(events_.names[of_events]) + 1;
        return from_1 - 1;
    }

    int name(Text text) { return name(events_.names.add(text)); }

    Frames frames(const Nest& nest, const Groups& groups, const std::vector<int>& lines) {
        Frames all = frames_of(nest, groups, lines, events_.names, false);
        for (Frame& frame : all) frame.name = name(frame.name);
        return all;
    }

    // A trace does not record its granularity. Begin and end pairs lose a microsecond to rounding, and so do not show
    // it.
    void summarise() {
        Micros shortest = INT64_MAX;
        int file = 0, module = 0;
        for (const Event& event : events_.all) {
            Role role = events_.kinds[event.kind].role;
            if (role != Role::include) shortest = std::min(shortest, event.length());
            if (role == Role::frontend && !file) file = event.detail;
            if (role == Role::module && !module) module = event.detail;
        }
        Fold::Summary& summary = fold_.summary;
        std::copy(std::begin(phases_.times), std::end(phases_.times), summary.phases);
        summary.evaluation_us = phases_.open[evaluation].length();
        summary.granularity_us = shortest == INT64_MAX ? events_.kind("ExecuteCompiler").total.us : shortest;
        summary.events = length_of(events_.all);
        summary.instantiations = found_.nest.size();
        summary.source = name(file ? file : module);
    }

    // Hidden classes and hidden functions may lie in one another, so only the greater of the two times is certain.
    void add_hidden(Text kind_name) {
        Kind kind = events_.kind(kind_name);
        Count written = 0;
        Micros reached = INT64_MIN, covered = 0;
        for (const Nest::Node& node : found_.nest.nodes) {
            // As clang counts them: an event is outermost if none that ends later began before it.
            Span span = events_.all[node.event];
            if (events_.role(node.event) != kind.role || span.end <= reached) continue;
            ++written;
            covered += span.end - std::max(span.start, reached);
            reached = span.end;
        }
        Fold::Summary& summary = fold_.summary;
        if (kind.total.count > written) summary.hidden_us = std::max(summary.hidden_us, kind.total.us - covered);
        summary.written += written;
        summary.outermost += std::max(kind.total.count, written);
    }

    void add_families() {
        for (const auto& family : found_.families.rows) {
            Events::Instance first = events_.instances[found_.instance_at(family.first)];
            int file = name(names::tidy_path(events_.names[first.file], room_));
            fold_.families.push_back(
                {{family, name(family.name)}, family.depth, file, first.line, found_.is_class(family.first)});
        }
    }

    // Their names are most of a trace's bytes, so a hash stands for each, and only the costliest are kept.
    void add_instances() {
        Groups distinct(found_.nest, [&](int event) { return events_.all[event].detail; });
        std::vector<std::size_t> kept(distinct.size());
        for (auto [most, characters] : {std::pair<int, std::size_t>(4000, 240), {200, longest_name}})
            for (Micros Cost::* time : {&Cost::self_us, &Cost::inclusive_us})
                for (int at : greatest(distinct.size(), most, [&](int at) { return distinct.rows[at].*time; }))
                    kept[at] = characters;
        fold_.instances.reserve(distinct.size());
        for (int at = 0; at < distinct.size(); ++at) {
            const auto& row = distinct.rows[at];
            int text =
                kept[at] ? fold_.instance_names.push(shortened(events_.instance_names[row.name], kept[at])) : none;
            Hash key = events_.instance_keys.key(row.name);
            fold_.instances.push_back({row, key, found_.families.group_of[row.first], row.first, text});
        }
        fold_.spans.reserve(found_.nest.size());
        for (int at = 0; at < found_.nest.size(); ++at)
            fold_.spans.push_back({distinct.group_of[at], found_.nest[at].after, found_.nest[at].length()});
    }

    Text shortened(Text whole, std::size_t characters) {
        Text beginning = whole.size() <= characters ? whole : names::beginning(whole, characters);
        return beginning.size() == whole.size() ? whole : Text(room_.assign(beginning).append("…"));
    }

    void add_askers() {
        using enum Fold::Asker::Kind;
        int in_source = name("(the source itself)"), deferred = name("(deferred to the end of the source)");
        auto asker_of = [&](const Nest::Node& node) {
            if (node.parent != none) return std::pair(name(found_.families.name_at(node.parent)), template_);
            if (phases_.open[queue].holds(node.start)) return std::pair(deferred, source);
            int around = includes_.nest.innermost(node.start);
            return around == none ? std::pair(in_source, source)
                                  : std::pair(name(includes_.headers.name_at(around)), header);
        };
        Numbering pairs;
        for (int at = 0; at < found_.nest.size(); ++at) {
            if (!found_.families.is_outermost[at]) continue;
            auto [asker, kind] = asker_of(found_.nest[at]);
            int family = found_.families.group_of[at];
            auto [number, is_new] = pairs.add(pair_key(family, 2 * asker + (kind == header)));
            if (is_new) fold_.askers.push_back({family, asker, kind, 0, 0});
            ++fold_.askers[number].count;
            fold_.askers[number].inclusive_us += found_.nest[at].length();
        }
    }

    // Its time, by LLVM's passes and by the functions that they work on.
    void add_back_end() {
        const Cover& back_end = phases_.open[optimisation];
        Nest nest = events_.nest([&](int at) { return back_end.holds(events_.all[at].start); });
        Groups passes(nest, [&](int at) {
            return events_.role(at) == Role::pass_runner ? events_.all[at].detail
                                                         : events_.kinds[events_.all[at].kind].name;
        });
        for (const auto& pass : passes.rows)
            if (Text text = events_.names[pass.name]; text != "Backend" && text != "Frontend")
                fold_.optimizer.push_back({pass, name(pass.name)});
        // One function's events lie in no other's, so the last that began is the one around, if it has not ended.
        int whole_module = name("(the whole module)"), function = none, function_until = 0;
        Numbering pairs;
        for (int at = 0; at < nest.size(); ++at) {
            if (events_.role(nest[at].event) == Role::on_a_function) {
                function = name(events_.all[nest[at].event].detail);
                function_until = std::max(function_until, nest[at].after);
            }
            if (!nest[at].own) continue;
            int owner = at < function_until ? function : whole_module, pass = name(passes.name_at(at));
            auto [number, is_new] = pairs.add(pair_key(owner, pass));
            if (is_new) fold_.worked.push_back({owner, pass, 0});
            fold_.worked[number].us += nest[at].own;
        }
    }

    Events& events_;
    Instantiations found_{events_};
    Includes includes_{events_};
    Phases phases_{events_};
    Fold fold_;
    std::vector<int> kept_names_;
    std::string room_;
};
