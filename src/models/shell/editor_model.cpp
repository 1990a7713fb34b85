#include "models/shell/editor_model.h"

#include "core/position_reader.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace hanoi {
namespace {

void putPiece(const Problem& problem, Position& position, int piece, int place) {
    problem.rules->make(position, {piece, position.placeOf(piece), place});
}

Problem usualProblem(const Variant& variant, int size) {
    const Request chosen = requestFor(Problem::between(variant, 0, 0));
    return *resolve({.puzzle = chosen.puzzle,
                     .size = std::to_string(size),
                     .pegs = chosen.pegs,
                     .method = chosen.method});
}

} // namespace

EditorModel::EditorModel(const Preferences& preferences, Session& session)
    : ViewModel(preferences), session_(session), draft_(session.problem()),
      startBoard_(preferences), goalBoard_(preferences) {
    connect(&startBoard_, &Board::moveAsked, this, [this](Move move) { place(Start, move); });
    connect(&goalBoard_, &Board::moveAsked, this, [this](Move move) { place(Goal, move); });
}

QString EditorModel::textOf(End end) const {
    return QString::fromStdString(draft_.rules->format(end == Start ? draft_.start : draft_.goal));
}

QString EditorModel::advice() const {
    const Wording wording = wordingOf(draft_);
    return prose(wording.words().howToEdit(wording));
}

QString EditorModel::objection() const {
    const auto objection = objectionTo(draft_);
    return prose(unreadable_.isEmpty() && objection ? explain(*objection) : unreadable_);
}

bool EditorModel::canApply() const {
    return !objectionTo(draft_) && unreadable_.isEmpty();
}

void EditorModel::show(Change change) {
    constexpr int kSettleTime = 250;
    unreadable_ = {};
    startBoard_.show(Scene::of(draft_, draft_.start, Grip::Any), change, kSettleTime);
    goalBoard_.show(Scene::of(draft_, draft_.goal, Grip::Any), change, kSettleTime);
    update();
}

void EditorModel::begin() {
    draft_ = session_.problem();
    show(Change::Jump);
}

bool EditorModel::apply() {
    if (!canApply())
        return false;
    if (draft_ != session_.problem())
        session_.setProblem(draft_);
    return true;
}

void EditorModel::reset() {
    draft_ = usualProblem(draft_.variant, draft_.variant.size);
    show(Change::Jump);
}

void EditorModel::place(End end, Move move) {
    Position& position = positionAt(end);
    if (end == Goal && draft_.puzzle().goalIsWhole)
        position = Position(position.pieceCount(), move.to);
    else
        draft_.rules->make(position, move);
    show(Change::Step);
}

void EditorModel::randomise(End end) {
    const auto below = [](int bound) { return QRandomGenerator::global()->bounded(bound); };
    Position& position = positionAt(end);
    position = Position(position.pieceCount(), below(draft_.variant.places));
    const bool whole = end == Goal && draft_.puzzle().goalIsWhole;
    std::vector<int> pieces(whole ? 0 : position.pieceCount());
    std::iota(pieces.begin(), pieces.end(), 1);
    // In a random order, so that either twin may come to lie on top.
    std::shuffle(pieces.begin(), pieces.end(), *QRandomGenerator::global());
    for (const int piece : pieces)
        putPiece(draft_, position, piece, below(draft_.variant.places));
    show(Change::Jump);
}

void EditorModel::setText(End end, const QString& text) {
    const auto placement = readPlacement(draft_.puzzle(), draft_.variant.places,
                                         halfWidth(text).trimmed().toStdString());
    if (!placement) {
        unreadable_ = explain(placement.error());
        update();
        return;
    }
    Position position = positionOf(*placement, draft_.start.pieceCount());
    if (position.pieceCount() != draft_.start.pieceCount())
        draft_ =
            usualProblem(draft_.variant, position.pieceCount() / draft_.puzzle().piecesPerSize());
    if (end == Goal && draft_.puzzle().twins == Twins::Interchangeable)
        position.setReversedPairs(0);
    positionAt(end) = position;
    show(Change::Jump);
}

void EditorModel::copy(End end) const {
    QGuiApplication::clipboard()->setText(textOf(end));
}

void EditorModel::paste(End end) {
    constexpr int kLongest = 4096; // Far more than any position needs.
    const QString text = QGuiApplication::clipboard()->text().left(kLongest);
    if (!text.trimmed().isEmpty()) {
        setText(end, text);
        return;
    }
    unreadable_ = Phrase::tr("The clipboard holds no text.");
    update();
}

} // namespace hanoi
