#pragma once

#include "models/common/action_row.h"
#include "models/common/view_model.h"
#include "session/change.h"
#include "session/scene.h"

namespace hanoi {

class BoardFace;

// Stands between whoever owns a position and the face that draws it and takes the user's hand.
class Board : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner fills it")
    Q_PROPERTY(QString face READ face NOTIFY faceChanged)
    Q_PROPERTY(bool takesInput READ takesInput NOTIFY takesInputChanged)

public:
    explicit Board(const Preferences& preferences);

    // A step is animated for this many milliseconds, unless motion is reduced.
    void show(Scene scene, Change change = Change::Jump, int duration = 0);
    const Scene& scene() const { return scene_; }
    const BoardKind& kind() const { return *scene_.variant.puzzle->board; }
    const Preferences& preferences() const { return preferences_; }
    int duration() const { return duration_; }

    // The QML file that draws this kind of board.
    QString face() const;
    bool takesInput() const { return scene_.grip != Grip::None; }

    // A peg's letter or a ring's number, or Esc to put a piece back. Returns whether it was one.
    bool press(const KeyPress& press);
    // How many pegs or rings a key can pick, and the picking of one, counted from 0.
    int pickCount() const {
        return kind().movesNamePiece ? scene_.position.pieceCount() : scene_.variant.places;
    }
    void pick(int index);

    // For the face: the hand has finished a move, or has touched a board that takes no input.
    void ask(Move move) { emit moveAsked(move); }
    void touch() { emit touched(); }

signals:
    void faceChanged();
    void takesInputChanged();
    void shown(hanoi::Change change);
    void moveAsked(hanoi::Move move);
    void touched();

private:
    friend class BoardFace;

    const Preferences& preferences_;
    Announcer announcer_{*this, QObject::staticMetaObject};
    Scene scene_;
    int duration_ = 0;
    BoardFace* face_ = nullptr;
};

} // namespace hanoi
