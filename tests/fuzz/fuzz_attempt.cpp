#include "check/marks_csv.h"
#include "saving/attempt_format.h"

#include <cstdlib>

using namespace hanoi;
using namespace hanoi::check;

// Whatever is accepted must be written and read back the same, and be marked as legal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto attempt = decodeAttempt(bytes);
    if (!attempt) {
        if (attempt.error().isEmpty())
            std::abort();
        return 0;
    }
    const QByteArray written = *encodeAttempt(*attempt);
    if (const auto again = decodeAttempt(written); !again || *again != *attempt)
        std::abort();
    // A large table would take the fuzzer's time from the reader.
    constexpr int kLargestTable = 3;
    const Problem& whole = attempt->whole;
    if (whole.puzzle().tableLimit != nullptr && whole.isExact() &&
        whole.variant.size > kLargestTable)
        return 0;
    const Mark mark = marksOf("fuzz", *Checker(*settingFor({})).checkBytes(written)).front();
    if (mark.feedback.isEmpty() || (mark.judgement && mark.judgement->fault))
        std::abort();
    return 0;
}
