// Decodes a trace, a piece at a time, and drops its text as it goes.
#pragma once

#include "events.hpp"
#include "json_reader.hpp"

class TraceReader {
public:
    explicit TraceReader(bool keeps_whole_names) : keeps_whole_names_(keeps_whole_names) {}

    Events events;

    // An empty piece ends the text. Gives the reason why this is no trace, worded to follow the file's name, or "".
    Text feed(Text piece) {
        unread_ += piece;
        // Or an event of many megabytes would be begun again for every piece.
        if (!piece.empty() && unread_.size() < 2 * unfinished_) return "";
        JsonReader json(unread_);
        const char* read_until = json.position();
        while (!json.is_at_end() && step(json)) read_until = json.position();
        JsonReader::Fault fault = json.fault();
        unread_.erase(0, read_until - unread_.data());
        unfinished_ = unread_.size();
        if (fault == JsonReader::malformed) return "its JSON is malformed";
        if (fault == JsonReader::wrong_type) return "it is no clang trace: a value in it has the wrong type";
        if (fault == JsonReader::out_of_range) return "it is no clang trace: a time in it is out of range";
        if (!piece.empty()) return "";
        return place_ != ended ? "it is cut short" : has_events_ ? "" : "it is no trace: it has no traceEvents";
    }

private:
    enum Place { at_start, at_key, at_first_event, at_event, after_member, ended };

    struct Written {
        Text name, phase, detail, file;
        Micros start = 0, length = none;
        Count line = 0, count = 0;
    };

    // Reads one member or one event, wholly or not at all.
    bool step(JsonReader& json) {
        Place next = place_;
        if (place_ == at_start) {
            json.open('{');
            next = at_key;
        } else if (place_ == at_key && json.key() == "traceEvents") {
            json.open('[');
            next = at_first_event;
        } else if (place_ == at_key || place_ == after_member) {
            if (place_ == at_key) json.skip();
            next = json.take(',') ? at_key : (json.expect('}'), ended);
        } else if (place_ == at_first_event) {
            has_events_ = true;
            next = json.take(']') ? after_member : at_event;
        } else if (place_ == at_event) {
            Written event = written(json);
            next = json.take(',') ? at_event : (json.expect(']'), after_member);
            if (!json.fault()) add(event);
        } else {
            json.expect_end();
        }
        if (!json.fault()) place_ = next;
        return !json.fault();
    }

    static Written written(JsonReader& json) {
        Written event;
        auto argument = [&](Text key) {
            if (key == "detail")
                event.detail = json.raw_string();
            else if (key == "file")
                event.file = json.raw_string();
            else if (key == "line")
                event.line = json.integer();
            else if (key == "count")
                event.count = json.integer();
            else
                json.skip();
        };
        json.object([&](Text key) {
            if (key == "ts")
                event.start = json.integer();
            else if (key == "ph")
                event.phase = json.raw_string();
            else if (key == "dur")
                event.length = json.integer();
            else if (key == "name")
                event.name = json.raw_string();
            else if (key == "args")
                json.object(argument);
            else
                json.skip();
        });
        return event;
    }

    void add(const Written& written) {
        Text name = unescaped(written.name, plain_);
        int kind = events.kind_number(name);
        Event event{{written.start, written.start + written.length}, kind, 0};
        Role role = events.kinds[kind].role;
        if (role == Role::total) {
            events.kinds[events.kind_number(name.substr(name.find(' ') + 1))].total = {written.count, written.length};
        } else if (written.length >= 0) {
            event.detail = detail(role, written);
            keep(event);
        } else if (written.phase == "b" || written.phase == "B") {
            event.detail = detail(role, written);
            grown_to(begun_, kind).push_back(event);
        } else if ((written.phase == "e" || written.phase == "E") && !grown_to(begun_, kind).empty()) {
            event = begun_[kind].back();
            begun_[kind].pop_back();
            event.end = written.start;
            if (event.length() >= 0) keep(event);
        }
    }

    void keep(const Event& event) {
        events.all.push_back(event);
        ++events.kinds[event.kind].count;
    }

    int detail(Role role, const Written& written) {
        using enum Role;
        if (role == plain) return 0;
        Text text = unescaped(role == frontend ? written.file : written.detail, plain_);
        if (role == class_ || role == function) return instance(text, written);
        if (role == declaration) return events.names.add(names::line_of(text));
        if (role == on_a_function) return events.names.add(names::source_name(text, derived_));
        return events.names.add(role == pass_runner ? text : names::tidy_path(text, derived_));
    }

    int instance(Text name, const Written& written) {
        auto [number, is_new] = events.instance_keys.add((hash_of(name) & ~ambiguous) | names::is_ambiguous(name));
        if (!is_new) return number;
        // One character more shows that it was cut.
        bool is_kept = keeps_whole_names_ || name.size() <= longest_name;
        events.instance_names.push(is_kept ? name : names::beginning(name, longest_name + 1));
        int family = events.names.add(names::family_of(name, derived_));
        int file = events.names.add(unescaped(written.file, plain_));
        events.instances.push_back({family, file, static_cast<int>(written.line)});
        return number;
    }

    bool keeps_whole_names_, has_events_ = false;
    Place place_ = at_start;
    std::string unread_, plain_, derived_;
    std::size_t unfinished_ = 0;
    std::vector<std::vector<Event>> begun_;
};
