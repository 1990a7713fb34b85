#pragma once

#include "models/common/view_model.h"

namespace hanoi {

// Chooses a figure for the engine to compute: the moves of a puzzle at a size.
class FigureModel : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The writing card owns it")
    Q_PROPERTY(int puzzle READ puzzle WRITE setPuzzle NOTIFY puzzleChanged)
    Q_PROPERTY(int size READ size WRITE setSize NOTIFY sizeChanged)
    Q_PROPERTY(QString sizeWords READ sizeWords NOTIFY sizeWordsChanged)
    Q_PROPERTY(QString value READ value NOTIFY valueChanged)

public:
    using ViewModel::ViewModel;

    int puzzle() const { return puzzle_; }
    void setPuzzle(int index);
    int size() const { return size_; }
    void setSize(int size) { set(size_, std::clamp(size, 1, kMaxSize)); }
    QString sizeWords() const;
    QString value() const;
    QString expression() const;

signals:
    void puzzleChanged();
    void sizeChanged();
    void sizeWordsChanged();
    void valueChanged();

private:
    int puzzle_ = 0;
    int size_ = 3;
};

} // namespace hanoi
