#include "models/desk/output_model.h"

#include "models/desk/desk.h"

namespace hanoi {

OutputModel::OutputModel(Desk& desk) : DeskPane(desk) {
    lines_.role("printed", &Line::text).role("fresh", &Line::fresh);
}

void OutputModel::refresh() {
    const Transport& replay = desk().replay();
    const Problem& problem = replay.track().problem();
    std::vector<Line> rows;
    if (auto cursor = replay.cursor()) {
        do {
            if (cursor->event() == Cursor::Event::Move) {
                const Move move = cursor->stack().back().part().move;
                rows.push_back(
                    {QString::fromStdString(problem.printed(move)), cursor == replay.cursor()});
            }
        } while (std::ssize(rows) < capacity_ && cursor->stepLineBack());
    }
    if (rows.size() > 1 && replay.movesMade() > std::ssize(rows))
        rows.back().text = "⋮";
    std::ranges::reverse(rows);
    lines_.assign(std::move(rows));
}

} // namespace hanoi
