#pragma once

#include <utility>
#include <variant>

namespace hanoi {

// A value or the typed reason why there is none: the part of C++23's std::expected that we need.
template <class Value, class Error> class Result {
public:
    Result(Value value) : content_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }
    const Value& operator*() const { return std::get<0>(content_); }
    const Value* operator->() const { return &std::get<0>(content_); }
    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<Value, Error> content_;
};

} // namespace hanoi
