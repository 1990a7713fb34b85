#pragma once

#include "models/board/board.h"
#include "models/desk/code_model.h"
#include "models/desk/play_control.h"
#include "models/desk/stack_model.h"
#include "models/desk/tree_model.h"
#include "models/desk/watch_control.h"
#include "models/rings/gray_model.h"

namespace hanoi {

struct Remark;

// A session with its board and all the panes around it.
class Desk : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Preferences* preferences READ choices CONSTANT)
    Q_PROPERTY(hanoi::Board* board READ board CONSTANT)
    Q_PROPERTY(hanoi::Board* goalBoard READ goalBoard CONSTANT)
    Q_PROPERTY(hanoi::TreeModel* tree READ tree CONSTANT)
    Q_PROPERTY(hanoi::CodeModel* code READ code CONSTANT)
    Q_PROPERTY(hanoi::StackModel* stack READ stack CONSTANT)
    Q_PROPERTY(hanoi::GrayModel* gray READ gray CONSTANT)
    Q_PROPERTY(hanoi::WatchControl* watch READ watch CONSTANT)
    Q_PROPERTY(hanoi::PlayControl* play READ play CONSTANT)
    Q_PROPERTY(bool isPlay READ isPlay NOTIFY changed)
    Q_PROPERTY(bool isPartial READ isPartial NOTIFY changed)
    Q_PROPERTY(bool showsGoal READ showsGoal NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QString subheading READ subheading NOTIFY changed)
    Q_PROPERTY(QString counter READ counter NOTIFY changed)
    Q_PROPERTY(QString counterNote READ counterNote NOTIFY changed)
    Q_PROPERTY(QString narration READ narration NOTIFY changed)
    Q_PROPERTY(int tone READ tone NOTIFY changed)
    Q_PROPERTY(int tablePercent READ tablePercent NOTIFY tableProgressed)

public:
    enum Mood { Neutral, Good, Warning };
    Q_ENUM(Mood)

    Desk(Session& session, Preferences& preferences);

    Preferences* choices() const { return &preferences(); }
    Board* board() { return &board_; }
    Board* goalBoard() { return &goalBoard_; }
    TreeModel* tree() { return &tree_; }
    CodeModel* code() { return &code_; }
    StackModel* stack() { return &stack_; }
    GrayModel* gray() { return &gray_; }
    WatchControl* watch() { return &watch_; }
    PlayControl* play() { return &play_; }

    bool isPartial() const { return session().isPartial(); }
    bool showsGoal() const;
    QString heading() const;
    QString subheading() const;
    QString counter() const;
    QString counterNote() const;
    QString narration() const;
    int tone() const;
    // -1 unless a table of distances is being built.
    int tablePercent() const;

    // Plays at one move in so many milliseconds instead of at the chosen speed; 0 ends that.
    void setPace(int milliseconds);
    // For a class that has not met calls: the pegs keep the roles of the whole task, and discs are
    // marked only as a block that has just arrived.
    void hideCalls() { showsCalls_ = false; }

    Q_INVOKABLE void showFromHere() { session().showFromHere(); }
    Q_INVOKABLE void tryFromHere() { session().tryFromHere(); }
    Q_INVOKABLE void returnToWhole() { session().returnToWhole(); }

signals:
    void tableProgressed();

protected:
    void refresh(Change change) override;

private:
    Remark remark() const;
    Scene scene() const;
    int interval() const;

    int pace_ = 0;
    bool showsCalls_ = true;
    Board board_;
    Board goalBoard_;
    TreeModel tree_;
    CodeModel code_;
    StackModel stack_;
    GrayModel gray_;
    WatchControl watch_;
    PlayControl play_;
};

} // namespace hanoi
