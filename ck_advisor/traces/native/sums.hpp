// Adds up the folds of a build's traces.
#pragma once

#include "phases.hpp"
#include "places.hpp"
#include "tally.hpp"

// Where a fold belongs. The traces of one source come together.
struct Origin {
    int trace, source, pass;
    Text path;
};

// Rows by name, in the order of first appearance.
template <class Row> class Table {
public:
    int size() const { return numbers_.size(); }
    int name(int at) const { return static_cast<int>(numbers_.key(at)); }
    const Row& row(int at) const { return rows_[at]; }
    Row& operator[](int name) { return grown_to(rows_, numbers_.add(name).number); }

private:
    Numbering numbers_;
    std::vector<Row> rows_;
};

class Sums {
public:
    explicit Sums(Tally& tally) : tally_(tally) {}

    // Gives the trace's row of the table `files`.
    std::string add(const Fold& fold, const Origin& origin) {
        std::vector<int> name(fold.names.size());
        for (int at = 0; at < fold.names.size(); ++at) name[at] = names_.add(fold.names[at]);
        places_.enter(fold, origin.path);
        for (const auto& each : fold.families) add(families_[name[each.name]], each, name[each.file], origin);
        for (const auto& each : fold.headers) headers_[places_.real(name[each.name])].add(each, origin.source);
        for (const auto& each : fold.optimizer) optimizer_[name[each.name]] += each;
        for (const auto& each : fold.event_counts) events_[name[each.name]] += each.count;
        for (const auto& each : fold.instances) tally_.add(each.key, each, origin.source, origin.trace);
        for (const auto& each : fold.worked)
            grown_to(worked_us_, worked_.add(pair_key(name[each.function], name[each.pass])).number) += each.us;
        add(grown_to(template_frames_, origin.pass), fold.template_frames, [&](int at) { return name[at]; });
        add(header_frames_, fold.header_frames, [&](int at) { return places_.real(name[at]); });
        for (int phase = 0; phase < no_phase; ++phase) phases_[phase] += fold.summary.phases[phase];
        evaluation_us_ += fold.summary.evaluation_us;
        written_ += fold.summary.written;
        outermost_ += fold.summary.outermost;
        return file_row(fold);
    }

    std::string finish() {
        std::vector<Frames> by_pass;
        FrameTree of_all_passes;
        for (const FrameTree& tree : template_frames_) by_pass.push_back(tree.widest(most_frames_shown, names_));
        for (const Frames& frames : by_pass)
            of_all_passes.add(frames, [&](int name) { return names::is_line(names_[name]) ? none : name; });
        Frames templates = of_all_passes.widest(most_frames_shown, names_),
               headers = header_frames_.widest(most_frames_shown, names_);
        Table<Optimized> optimized = by_function();

        JsonWriter json;
        auto rows = [&](const auto& table, auto write) {
            return json.each_below(table.size(), [&, write](int at) { write(names_[table.name(at)], table.row(at)); });
        };
        auto cost = [&](Text name, const Cost& row, const auto&... more) {
            json.object("name", name, "count", row.count, "self_us", row.self_us, "inclusive_us", row.inclusive_us,
                        more...);
        };
        auto family = [&](Text name, const Family& row) {
            cost(name, row, "kind", kind_name(row.is_class), "depth", row.depth, "sources", row.sources, "file",
                 names_[row.file], "line", row.line);
        };
        auto header = [&](Text name, const Shared& row) {
            cost(name, row, "sources", row.sources, "repeated_us", row.repeated(row.inclusive_us));
        };
        auto function = [&](Text name, const Optimized& row) {
            json.object("name", name, "self_us", row.us, "llvm_pass", names_[row.pass], "llvm_pass_us", row.pass_us);
        };
        json.object("templates", rows(families_, family), "costliest_traces",
                    rows(families_, [&](Text, const Family& row) { json.value(row.best_trace); }), "headers",
                    rows(headers_, header), "optimizer", rows(optimizer_, cost), "optimized", rows(optimized, function),
                    "events", rows(events_, [&](Text name, Count count) { json.array(name, count); }), "phases",
                    json.each(in_compilers_order, [&](Phase phase) { json.array(phase_names[phase], phases_[phase]); }),
                    "frames_by_pass",
                    json.each(by_pass, [&](const Frames& frames) { json.value(json_of(json, frames, names_)); }),
                    "template_frames", json_of(json, templates, names_), "header_frames",
                    json_of(json, headers, names_), "evaluation_us", evaluation_us_, "written", written_, "outermost",
                    outermost_, "distinct", tally_.distinct(), "repeated_self_us", tally_.repeated_self_us(),
                    "is_exact", tally_.is_exact());
        return std::move(json.text);
    }

private:
    static constexpr int most_frames_shown = 4000, most_frames_held = 100'000;

    struct Family : Shared {
        int depth = 0, file = 0, line = 0, best_trace = none;
        Micros best_us = none;
        bool is_class = false;
    };
    struct Optimized {
        Micros us = 0, pass_us = 0;
        int pass = 0;
    };

    static void add(Family& sum, const Fold::Family& family, int file, const Origin& origin) {
        if (!sum.sources) sum.is_class = family.is_class;
        sum.add(family, origin.source);
        sum.depth = std::max(sum.depth, family.depth);
        if (!sum.file) sum.file = file, sum.line = family.line;
        if (family.self_us > sum.best_us) sum.best_us = family.self_us, sum.best_trace = origin.trace;
    }

    template <class Renamed> void add(FrameTree& tree, const Frames& frames, Renamed renamed) {
        tree.add(frames, renamed);
        if (tree.size() <= most_frames_held) return;
        Frames kept = tree.widest(most_frames_held / 4, names_);
        tree = {};
        tree.add(kept, [](int name) { return name; });
    }

    Table<Optimized> by_function() const {
        Table<Optimized> table;
        for (int at = 0; at < worked_.size(); ++at) {
            Optimized& row = table[static_cast<int>(worked_.key(at) >> 32)];
            row.us += worked_us_[at];
            if (worked_us_[at] > row.pass_us)
                row.pass_us = worked_us_[at], row.pass = static_cast<int>(worked_.key(at));
        }
        return table;
    }

    static std::string file_row(const Fold& fold) {
        const Fold::Summary& summary = fold.summary;
        Micros total = 0, back_end = summary.phases[optimisation] + summary.phases[machine_code];
        for (Micros each : summary.phases) total += each;
        JsonWriter json;
        json.object("source", fold.names[summary.source], "events", summary.events, "granularity_us",
                    summary.granularity_us, "hidden_us", summary.hidden_us, "total_us", total, "frontend_us",
                    total - back_end - summary.phases[other], "backend_us", back_end, "instantiation_us",
                    summary.phases[instantiation], "instantiation_count", summary.instantiations);
        return std::move(json.text);
    }

    Tally& tally_;
    Names names_;
    Places places_{names_};
    Table<Family> families_;
    Table<Shared> headers_;
    Table<Cost> optimizer_;
    Table<Count> events_;
    Numbering worked_;
    std::vector<Micros> worked_us_;
    std::vector<FrameTree> template_frames_;
    FrameTree header_frames_;
    Micros phases_[no_phase] = {}, evaluation_us_ = 0;
    Count written_ = 0, outermost_ = 0;
};
