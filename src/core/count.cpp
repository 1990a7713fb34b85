#include "core/count.h"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <limits>
#include <new>

namespace hanoi {

struct Count::Value {
    boost::multiprecision::cpp_int number;
};

Count::Count() noexcept : Count(0) {}

Count::Count(std::int64_t value) noexcept {
    static_assert(sizeof(Value) <= sizeof(storage_) && alignof(Value) <= alignof(Count));
    new (storage_.data()) Value{value};
}

Count::Count(const Count& other) {
    new (storage_.data()) Value{other.value()};
}

Count::Count(Count&& other) noexcept {
    new (storage_.data()) Value{std::move(other.value())};
}

Count& Count::operator=(const Count& other) {
    if (this != &other)
        value() = other.value();
    return *this;
}

Count& Count::operator=(Count&& other) noexcept {
    value().number.swap(other.value().number);
    return *this;
}

Count::~Count() {
    value().~Value();
}

Count::Value& Count::value() {
    return *std::launder(reinterpret_cast<Value*>(storage_.data()));
}

const Count::Value& Count::value() const {
    return *std::launder(reinterpret_cast<const Value*>(storage_.data()));
}

Count Count::fromBits(std::uint64_t bits) {
    Count count;
    count.value().number = bits;
    return count;
}

Count Count::power(int base, int exponent) {
    Count count(base);
    count.value().number = pow(count.value().number, static_cast<unsigned>(exponent));
    return count;
}

std::optional<Count> Count::parse(std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
    Count count;
    count.value().number.assign(std::string(digits));
    return count;
}

std::string Count::toString() const {
    return value().number.str();
}

double Count::toDouble() const {
    return value().number.convert_to<double>();
}

std::optional<std::uint64_t> Count::toBits() const {
    if (value().number < 0 || value().number > std::numeric_limits<std::uint64_t>::max())
        return std::nullopt;
    return value().number.convert_to<std::uint64_t>();
}

int Count::clamped(int lowest, int highest) const {
    if (value().number < lowest)
        return lowest;
    return value().number > highest ? highest : value().number.convert_to<int>();
}

Count& Count::operator+=(const Count& other) {
    value().number += other.value().number;
    return *this;
}

Count& Count::operator-=(const Count& other) {
    value().number -= other.value().number;
    return *this;
}

Count& Count::operator*=(const Count& other) {
    value().number *= other.value().number;
    return *this;
}

Count& Count::operator/=(const Count& other) {
    value().number /= other.value().number;
    return *this;
}

Count& Count::operator%=(const Count& other) {
    value().number %= other.value().number;
    return *this;
}

bool Count::operator==(const Count& other) const {
    return value().number == other.value().number;
}

std::strong_ordering Count::operator<=>(const Count& other) const {
    return value().number.compare(other.value().number) <=> 0;
}

} // namespace hanoi
