#pragma once

#include <string>
#include <vector>

namespace hanoi {

// What a recorded run knows of one call, beyond the task that a Call holds.
struct WrittenCall {
    struct Value {
        std::string parameter;
        std::string text;
        std::string role = {}; // `source`, `spare` or `target`, if the parameter is one of those.
    };

    int number = 0; // In the order of the run.
    std::string function;
    std::vector<Value> values;
    std::string_view head; // The tag of the line on which its function begins.
    // A helper has no place in the tree, and hangs beneath its caller while it runs.
    bool isHelper = false;
    // Without a promise of its own, its Call holds the task of its caller.
    bool hasPromise = false;
    bool keepsPromise = false;
};

} // namespace hanoi
