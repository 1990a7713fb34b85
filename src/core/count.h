#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi {

// An exact integer of any size. Boost.Multiprecision does the arithmetic from behind opaque
// storage, because its headers double the cost of compiling any file that sees them.
class Count {
public:
    Count() noexcept;
    Count(std::int64_t value) noexcept; // Implicit, so that `count + 1` reads as arithmetic.
    Count(const Count& other);
    Count(Count&& other) noexcept;
    Count& operator=(const Count& other);
    Count& operator=(Count&& other) noexcept;
    ~Count();

    static Count fromBits(std::uint64_t bits);
    static Count power(int base, int exponent);
    // Decimal digits only. Leading zeros do not mean octal.
    static std::optional<Count> parse(std::string_view digits);

    std::string toString() const;
    double toDouble() const;
    std::optional<std::uint64_t> toBits() const;
    // The value, or the nearer bound where it lies outside them.
    int clamped(int lowest, int highest) const;

    Count& operator+=(const Count& other);
    Count& operator-=(const Count& other);
    Count& operator*=(const Count& other);
    Count& operator/=(const Count& other);
    Count& operator%=(const Count& other);
    bool operator==(const Count& other) const;
    std::strong_ordering operator<=>(const Count& other) const;

    friend Count operator+(Count left, const Count& right) { return left += right; }
    friend Count operator-(Count left, const Count& right) { return left -= right; }
    friend Count operator*(Count left, const Count& right) { return left *= right; }
    friend Count operator/(Count left, const Count& right) { return left /= right; }
    friend Count operator%(Count left, const Count& right) { return left %= right; }

private:
    struct Value;
    Value& value();
    const Value& value() const;

    alignas(16) std::array<std::byte, 32> storage_{};
};

} // namespace hanoi
