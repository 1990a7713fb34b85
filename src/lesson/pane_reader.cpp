#include "lesson/pane_reader.h"

#include "lesson/text_pane_reader.h"
#include "text/objections.h"

namespace hanoi::lesson {
namespace {

constexpr int kMostPictures = 16;
constexpr int kMostPoints = 12;
constexpr int kLargestSplitTower = 10;

const QStringList& puzzleKeys() {
    static const QStringList keys{"puzzle", "size",  "pegs", "method",
                                  "split",  "start", "goal", "numbered"};
    return keys;
}

// Null after a fault.
RecursionPtr readPuzzle(const Field& field, Pane& pane) {
    const auto given = [&](const char* key) {
        return field[key].exists() ? Request::Field(field[key].word().toStdString()) : std::nullopt;
    };
    const Request request{given("puzzle"), given("size"),  given("pegs"), given("method"),
                          given("split"),  given("start"), given("goal")};
    pane.numbered = field["numbered"].flag();
    if (!std::ranges::all_of(puzzleKeys(),
                             [&](const QString& key) { return field[key].isSound(); }))
        return nullptr;
    const auto problem = resolve(request);
    if (!problem) {
        field.fail(explain(problem.error()));
        return nullptr;
    }
    if (problem->puzzle().tableLimit != nullptr && !problem->isWhole()) {
        field["start"].fail(Phrase::tr(
            "In a lesson this puzzle starts as one whole tower. Use \"at\" for a later position."));
        return nullptr;
    }
    pane.problem = *problem;
    return solve(*problem);
}

void readBoard(const Field& field, Pane& pane, Moment& start) {
    allowInPane(field, puzzleKeys() + QStringList{"at", "play", "timeline"}, {"bits"});
    pane.hidesBits = field["bits"].exists() && !field["bits"].flag();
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
    allowInPane(field, puzzleKeys() + QStringList{"pictures"}, {"block"});
    const RecursionPtr solution = readPuzzle(field, pane);
    if (!solution)
        return;
    if (field["block"].exists())
        pane.block = field["block"].integer(1, solution->start().pieceCount());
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
                                     picture["hidden"].flag(), picture["caption"].site().field});
        }
    }
    pane.hidden = static_cast<int>(std::ranges::count(pane.pictures, true, &Picture::hidden));
}

using PaneReader = void (*)(const Field&, Pane&);

struct PaneType {
    const char* name;
    PaneKind kind;
    PaneReader read;
    int since = 1; // The version of the format.
};

void readNothing(const Field& field, Pane& /*pane*/) {
    allowInPane(field, {});
}

void readTree(const Field& field, Pane& pane) {
    allowInPane(field, {}, {"counts"});
    pane.showsCounts = field["counts"].flag();
}

void readSegments(const Field& field, Pane& pane) {
    allowInPane(field, {"points"});
    pane.points = field["points"].integer(2, kMostPoints);
    pane.hidden = pane.points - 1;
}

void readParts(const Field& field, Pane& pane) {
    allowInPane(field, {});
    pane.hidden = kToyParts;
}

// A board is read apart, since it also has a place to begin.
constexpr std::array<PaneType, 18> kPaneTypes{{{"board", PaneKind::Board, nullptr},
                                               {"tree", PaneKind::Tree, readTree},
                                               {"code", PaneKind::Code, readNothing},
                                               {"stack", PaneKind::Stack, readNothing},
                                               {"gray", PaneKind::Gray, readNothing},
                                               {"splits", PaneKind::Splits, readNothing},
                                               {"pictures", PaneKind::Pictures, readPictures},
                                               {"table", PaneKind::Table, readTable},
                                               {"record", PaneKind::Table, readRecord},
                                               {"segments", PaneKind::Segments, readSegments},
                                               {"parts", PaneKind::Parts, readParts},
                                               {"title", PaneKind::Title, readTitle, 2},
                                               {"picture", PaneKind::Picture, readPicture, 2},
                                               {"list", PaneKind::List, readList, 2},
                                               {"bars", PaneKind::Bars, readBars, 2},
                                               {"output", PaneKind::Output, readNothing, 2},
                                               {"map", PaneKind::Map, readNothing, 2},
                                               {"timer", PaneKind::Timer, readTimer, 2}}};

// Null after a fault.
const PaneType* typeOf(const Field& field) {
    QStringList names;
    for (const PaneType& type : kPaneTypes)
        names.append(type.name);
    const PaneType& type = kPaneTypes.at(names.indexOf(field.wordAmong(names)));
    if (type.since > field.reading().version)
        field.fail(needsVersionTwo());
    return field.isSound() ? &type : nullptr;
}

Pane readPane(const Field& field, PanesRead& read) {
    Pane pane;
    pane.field = field.site().field;
    if (!field.isObject())
        allowInPane(field, {});
    const PaneType* type = typeOf(field["type"]);
    pane.caption = field["caption"].textOrNone(kLongestLabel);
    pane.width = field["width"].exists() ? field["width"].integer(1, 5) : 1;
    pane.height = field["height"].exists() ? field["height"].integer(1, 5) : 0;
    if (type == nullptr) {
        read.boardsAreKnown = read.hiddenAreKnown = false;
        return pane;
    }
    pane.kind = type->kind;
    if (pane.kind == PaneKind::Board) {
        readBoard(field, pane, read.start);
        read.boardsAreKnown = read.boardsAreKnown && pane.problem && field["at"].isSound();
    } else {
        type->read(field, pane);
        read.hiddenAreKnown = read.hiddenAreKnown && field.isSound();
    }
    return pane;
}

// Unless the panes name their rows or columns, up to three stand in one row, and four in two. Code
// and a stack need few lines, so beside a third pane they go one above the other.
void arrange(const std::vector<Field>& fields, Page& page) {
    const auto anyHas = [&](const char* key) {
        return std::ranges::any_of(fields, [&](const Field& field) { return field[key].exists(); });
    };
    std::vector<Pane>& panes = page.panes;
    const bool isGiven = anyHas("row") || anyHas("column");
    page.inColumns = isGiven ? anyHas("column")
                             : panes.size() == 3 && panes[0].kind == PaneKind::Code &&
                                   panes[1].kind == PaneKind::Stack;
    for (std::size_t index = 0; index < panes.size(); ++index) {
        const Field band = fields[index][page.inColumns ? "column" : "row"];
        if (page.inColumns && fields[index]["row"].exists())
            fields[index]["row"].fail(Phrase::tr("A page has either rows or columns."));
        if (isGiven)
            panes[index].band = band.exists() ? band.integer(1, 3) - 1 : 0;
        else
            panes[index].band = (page.inColumns || panes.size() > 3) && index >= 2 ? 1 : 0;
    }
}

bool looksAtFirstBoard(PaneKind kind) {
    using enum PaneKind;
    return QList{Tree, Code, Stack, Gray, Splits, Output, Map}.contains(kind);
}

void tieToBoard(const Field& field, Pane& pane, const Problem* board) {
    using enum PaneKind;
    if (!looksAtFirstBoard(pane.kind))
        return;
    if (board == nullptr) {
        field.fail(Phrase::tr("This pane needs a board on the same page."));
    } else if (pane.kind == Gray && !board->board().formsLine) {
        field.fail(Phrase::tr("The page's first board must show rings."));
    } else if (pane.kind == Map && board->variant.places > 3) {
        field.fail(Phrase::tr("The page's first board must have three pegs, or rings."));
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

bool isViewOfBoard(const QString& type) {
    const auto found = std::ranges::find(kPaneTypes, type, &PaneType::name);
    return found != kPaneTypes.end() && looksAtFirstBoard(found->kind);
}

PanesRead readPanes(const Field& panes, Page& page) {
    PanesRead read;
    const std::vector<Field> fields = panes.items(0, kMostPanes);
    read.boardsAreKnown = read.hiddenAreKnown = panes.isSound();
    for (const Field& field : fields)
        page.panes.push_back(readPane(field, read));
    const auto board = std::ranges::find(page.panes, PaneKind::Board, &Pane::kind);
    const Problem* problem =
        board != page.panes.end() && board->problem ? &*board->problem : nullptr;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (read.boardsAreKnown)
            tieToBoard(fields[index], page.panes[index], problem);
        if (page.panes[index].kind == PaneKind::Splits)
            read.hiddenAreKnown =
                read.hiddenAreKnown && read.boardsAreKnown && fields[index].isSound();
    }
    arrange(fields, page);
    return read;
}

} // namespace hanoi::lesson
