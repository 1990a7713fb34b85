#include "lesson/pane_reader.h"

#include "text/objections.h"

namespace hanoi::lesson {
namespace {

constexpr int kMostPanes = 4;
constexpr int kMostPictures = 16;
constexpr int kMostRows = 8;
constexpr int kMostColumns = 11;
constexpr int kMostPoints = 12;
constexpr int kLargestSplitTower = 10;
constexpr int kLongestLabel = 120;

const QStringList& puzzleKeys() {
    static const QStringList keys{"puzzle", "size",  "pegs", "method",
                                  "split",  "start", "goal", "numbered"};
    return keys;
}

void allowAlso(const Field& field, const QStringList& keys) {
    field.allow(QStringList{"type", "caption", "width"} + keys);
}

// Null after a fault.
RecursionPtr readPuzzle(const Field& field, Pane& pane) {
    const auto given = [&](const char* key) {
        return field[key].exists() ? Request::Field(field[key].word().toStdString()) : std::nullopt;
    };
    const Request request{given("puzzle"), given("size"),  given("pegs"), given("method"),
                          given("split"),  given("start"), given("goal")};
    pane.numbered = field["numbered"].flag();
    const auto problem = resolve(request);
    if (!problem)
        field.fail(explain(problem.error()));
    else if (problem->puzzle().tableLimit != nullptr && !problem->isWhole())
        field["start"].fail(Phrase::tr(
            "In a lesson this puzzle starts as one whole tower. Use \"at\" for a later position."));
    if (!field.isSound())
        return nullptr;
    pane.problem = *problem;
    return solve(*problem);
}

void readBoard(const Field& field, Pane& pane, Moment& start) {
    allowAlso(field, puzzleKeys() + QStringList{"at", "play", "timeline"});
    pane.playable = field["play"].flag();
    pane.timeline = field["timeline"].flag();
    const RecursionPtr solution = readPuzzle(field, pane);
    if (!solution)
        return;
    Cursor& cursor = start.cursors.emplace_back(solution);
    if (field["at"].exists())
        cursor.seek(field["at"].number(0, solution->moves()));
}

void readPictures(const Field& field, Pane& pane) {
    allowAlso(field, puzzleKeys() + QStringList{"pictures"});
    const RecursionPtr solution = readPuzzle(field, pane);
    if (!solution)
        return;
    Cursor cursor(solution);
    if (!field["pictures"].exists() && solution->moves() < kMostPictures) {
        for (int move = 0; cursor.seek(move); ++move)
            pane.pictures.push_back({cursor.position(), move, cursor.lastMove(), move > 0});
    } else {
        for (const Field& picture : field["pictures"].items(1, kMostPictures)) {
            picture.allow({"at", "caption", "hidden"});
            cursor.seek(picture["at"].number(0, solution->moves()));
            pane.pictures.push_back({cursor.position(),
                                     picture["caption"].textOrNone(kLongestLabel), std::nullopt,
                                     picture["hidden"].flag()});
        }
    }
    pane.hidden = static_cast<int>(std::ranges::count(pane.pictures, true, &Picture::hidden));
}

void readRow(const Field& field, Pane& pane) {
    std::vector<Cell> row;
    for (const Field& cell : field.items(1, kMostColumns)) {
        const bool hidden = cell["hidden"].exists();
        if (hidden)
            cell.allow({"hidden"});
        row.push_back({(hidden ? cell["hidden"] : cell).text(kLongestLabel), hidden});
        pane.hidden += hidden ? 1 : 0;
    }
    if (!pane.rows.empty() && row.size() != pane.rows.front().size())
        field.fail(Phrase::tr("Every row must have as many cells as the first."));
    pane.rows.push_back(std::move(row));
}

void readTable(const Field& field, Pane& pane) {
    allowAlso(field, {"heading", "rows"});
    pane.headed = field["heading"].exists();
    if (pane.headed)
        readRow(field["heading"], pane);
    for (const Field& row : field["rows"].items(1, kMostRows))
        readRow(row, pane);
}

Pane readPane(const Field& field, Moment& start) {
    Pane pane;
    using enum PaneKind;
    pane.kind = field["type"].oneOf<PaneKind>({{"board", Board},
                                               {"tree", Tree},
                                               {"code", Code},
                                               {"stack", Stack},
                                               {"gray", Gray},
                                               {"splits", Splits},
                                               {"pictures", Pictures},
                                               {"table", Table},
                                               {"record", Record},
                                               {"segments", Segments},
                                               {"parts", Parts}});
    pane.caption = field["caption"].textOrNone(kLongestLabel);
    pane.width = field["width"].exists() ? field["width"].integer(1, 5) : 1;
    if (!field.isSound())
        return pane;
    switch (pane.kind) {
    case PaneKind::Board: readBoard(field, pane, start); break;
    case PaneKind::Pictures: readPictures(field, pane); break;
    case PaneKind::Table: readTable(field, pane); break;
    case PaneKind::Record:
        allowAlso(field, {"sizes"});
        for (const Field& size : field["sizes"].items(1, kMostRows))
            pane.sizes.push_back(size.integer(1, kMaxSize));
        break;
    case PaneKind::Segments:
        allowAlso(field, {"points"});
        pane.points = field["points"].integer(2, kMostPoints);
        pane.hidden = pane.points - 1;
        break;
    default: allowAlso(field, {}); pane.hidden = pane.kind == PaneKind::Parts ? kToyParts : 0;
    }
    return pane;
}

// Some panes only show another side of the page's first board.
void tieToBoard(const Field& field, Pane& pane, const Problem* board) {
    using enum PaneKind;
    if (!QList{Tree, Code, Stack, Gray, Splits}.contains(pane.kind))
        return;
    if (board == nullptr) {
        field.fail(Phrase::tr("This pane needs a board on the same page."));
    } else if (pane.kind == Gray && !board->board().formsLine) {
        field.fail(Phrase::tr("The page's first board must show rings."));
    } else if (pane.kind == Splits) {
        const int size = board->variant.size;
        if (!board->puzzle().methods.front().takesSplit || size < 2 || size > kLargestSplitTower)
            field.fail(Phrase::tr("The page's first board must be multi-peg, with 2 to %1 discs.")
                           .with(kLargestSplitTower));
        pane.problem = board->byBestMethod();
        pane.hidden = size - 1;
    }
}

} // namespace

Moment readPanes(const Field& panes, Page& page) {
    Moment start;
    const std::vector<Field> fields = panes.items(0, kMostPanes);
    for (const Field& field : fields)
        page.panes.push_back(readPane(field, start));
    const auto board = std::ranges::find(page.panes, PaneKind::Board, &Pane::kind);
    const Problem* problem =
        board != page.panes.end() && board->problem ? &*board->problem : nullptr;
    for (std::size_t index = 0; index < fields.size(); ++index)
        tieToBoard(fields[index], page.panes[index], problem);
    return start;
}

} // namespace hanoi::lesson
