#pragma once

#include "models/board/board.h"
#include "models/common/view_model.h"
#include "session/session.h"

namespace hanoi {

// A draft of the start and the goal. A disc slips in at its own size wherever it is dropped, so
// no draft is illegal.
class EditorModel : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Board* startBoard READ startBoard CONSTANT)
    Q_PROPERTY(hanoi::Board* goalBoard READ goalBoard CONSTANT)
    Q_PROPERTY(QString startText READ startText NOTIFY startTextChanged)
    Q_PROPERTY(QString goalText READ goalText NOTIFY goalTextChanged)
    Q_PROPERTY(QString advice READ advice NOTIFY adviceChanged)
    Q_PROPERTY(QString objection READ objection NOTIFY objectionChanged)
    Q_PROPERTY(bool canApply READ canApply NOTIFY canApplyChanged)

public:
    enum End { Start, Goal };
    Q_ENUM(End)

    EditorModel(const Preferences& preferences, Session& session);

    Board* startBoard() { return &startBoard_; }
    Board* goalBoard() { return &goalBoard_; }
    QString startText() const { return textOf(Start); }
    QString goalText() const { return textOf(Goal); }
    QString advice() const;
    QString objection() const;
    bool canApply() const;

    // Starts a draft from the session's problem.
    Q_INVOKABLE void begin();
    // Returns whether the draft was taken.
    Q_INVOKABLE bool apply();
    Q_INVOKABLE void reset();
    Q_INVOKABLE void randomise(hanoi::EditorModel::End end);
    // Text of another size makes the whole draft that size.
    Q_INVOKABLE void setText(hanoi::EditorModel::End end, const QString& text);
    Q_INVOKABLE void copy(hanoi::EditorModel::End end) const;
    Q_INVOKABLE void paste(hanoi::EditorModel::End end);

signals:
    void startTextChanged();
    void goalTextChanged();
    void adviceChanged();
    void objectionChanged();
    void canApplyChanged();

private:
    QString textOf(End end) const;
    Position& positionAt(End end) { return end == Start ? draft_.start : draft_.goal; }
    void place(End end, Move move);
    void show(Change change);

    Session& session_;
    Problem draft_;
    Phrase unreadable_; // Why the last text was not taken.
    Board startBoard_;
    Board goalBoard_;
};

} // namespace hanoi
