#include "models/desk/output_model.h"

#include "models/desk/desk.h"
#include "models/desk/role_markup.h"

namespace hanoi {

OutputModel::OutputModel(Desk& desk) : DeskPane(desk) {
    lines_.role("printed", &Line::text).role("fresh", &Line::fresh);
}

// A title or a total may be far longer than the moves, and must not make them all small.
void OutputModel::measure(const Track& track) {
    constexpr int kSample = 9;
    columns_ = 0;
    if (track.lastCall() && !track.lastCall()->recursion()->isRecorded())
        return;
    std::vector<int> widths;
    for (const QString& line : track.printedAt({track.length(), track.lastCall()}, kSample).lines)
        widths.push_back(columnsOf(line));
    std::ranges::sort(widths);
    if (!widths.empty())
        columns_ = widths[widths.size() * 2 / 3];
}

void OutputModel::refresh() {
    const Transport& replay = desk().replay();
    if (std::exchange(measured_, replay.sharedTrack()) != replay.sharedTrack())
        measure(replay.track());
    const Track::Printed printed = replay.track().printedAt(replay.spot(), capacity_);
    std::vector<Line> rows;
    for (const QString& line : printed.lines)
        rows.push_back({line, std::ssize(rows) >= printed.lines.size() - printed.fresh});
    if (rows.size() > 1 && printed.hasEarlier)
        rows.front() = {"⋮", false};
    lines_.assign(std::move(rows));
}

} // namespace hanoi
