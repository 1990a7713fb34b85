#pragma once

#include "core/problem.h"
#include "session/change.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

class Preferences;

// What the hand may take: nothing, what the rules offer, or any piece, as in the editor.
enum class Grip { None, ByRules, Any };

// All that a board shows at one moment.
struct Scene {
    Variant variant;
    RulesPtr rules;
    Position position;
    Grip grip = Grip::None;
    std::optional<Call> roles = {}; // The call that gives the pegs their roles.
    bool marksCall = false;         // Whether that call's pieces are marked as well.
    std::optional<Move> spotlight = {};
    bool showsRoute = false; // Whether the spotlit move's way is drawn too.
    std::optional<Refusal> refusal = {};

    static Scene of(const Problem& problem, const Position& position) {
        return {problem.variant, problem.rules, position};
    }
};

// Stands between whoever owns a position and the view that draws it and takes the user's hand.
class Board : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner fills it")
    Q_PROPERTY(bool isRings READ isRings NOTIFY shown)
    Q_PROPERTY(bool isRestricted READ isRestricted NOTIFY shown)
    Q_PROPERTY(bool wrapsRound READ wrapsRound NOTIFY shown)
    Q_PROPERTY(bool hasRoles READ hasRoles NOTIFY shown)
    Q_PROPERTY(bool takesInput READ takesInput NOTIFY shown)

public:
    explicit Board(const Preferences& preferences);

    // A step is animated for this many milliseconds, unless motion is reduced.
    void show(Scene scene, Change change = Change::Jump, int duration = 0);
    const Scene& scene() const { return scene_; }
    const Preferences& preferences() const { return preferences_; }
    int duration() const { return duration_; }

    bool isRings() const { return scene_.variant.puzzle->board->formsLine; }
    // Whether some directions are closed, and whether the last peg still leads to the first.
    bool isRestricted() const { return !scene_.rules->allows(0, scene_.variant.places - 1); }
    bool wrapsRound() const {
        return isRestricted() && scene_.rules->allows(scene_.variant.places - 1, 0);
    }
    bool hasRoles() const { return scene_.roles.has_value(); }
    bool takesInput() const { return scene_.grip != Grip::None; }

signals:
    void shown(hanoi::Change change);
    void moveAsked(hanoi::Move move);
    // A board that takes no input was touched.
    void touched();

private:
    const Preferences& preferences_;
    Scene scene_;
    int duration_ = 0;
};

} // namespace hanoi
