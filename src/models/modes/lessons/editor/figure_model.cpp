#include "models/modes/lessons/editor/figure_model.h"

#include "lesson/figures.h"
#include "lesson/functions.h"

namespace hanoi {

void FigureModel::setPuzzle(int index) {
    set(puzzle_, std::clamp(index, 0, static_cast<int>(catalogue().size()) - 1));
}

QString FigureModel::sizeWords() const {
    const Puzzle& puzzle = catalogue()[puzzle_];
    return compact(Wording({&puzzle, size_, puzzle.fewestPlaces}).size(size_));
}

QString FigureModel::expression() const {
    return QString::fromStdString(lesson::movesExpression(catalogue()[puzzle_], size_));
}

QString FigureModel::value() const {
    const auto moves = lesson::Figures().evaluate(expression());
    return moves ? brief(*moves) : QString();
}

} // namespace hanoi
