#include "check/sizing.h"

#include "check/list_kind.h"

namespace hanoi::check {

Result<Setting, RequestError> settingFor(const Request& request) {
    const auto frame = resolve(request);
    if (!frame)
        return frame.error();
    // A position fixes the size, and so clashes with a size other than its own.
    Request other = request;
    other.size = std::to_string(frame->variant.size == kMaxSize ? 1 : kMaxSize);
    return Setting{*frame, request.size || !resolve(other)};
}

Setting settingFor(const Problem& problem, bool sizeIsGiven) {
    // An empty tower does not show its pegs.
    if (problem.variant.size == 0 && !sizeIsGiven)
        return {*resolve({.puzzle = std::string(problem.puzzle().id)})};
    return {problem, sizeIsGiven || !problem.isWhole()};
}

Problem resized(const Setting& setting, int size) {
    Variant variant = setting.frame.byBestMethod().variant;
    variant.size = size;
    return Problem::between(variant, setting.frame.start.placeOf(1), setting.frame.goal.placeOf(1));
}

std::optional<Problem> problemFor(const Setting& setting, const MoveList& list) {
    if (setting.sizeIsGiven)
        return setting.frame;
    const int size = list.size > 0 ? list.size : listKindOf(setting.frame).sizeOf(setting, list);
    return size <= kMaxSize ? std::optional(resized(setting, size)) : std::nullopt;
}

} // namespace hanoi::check
