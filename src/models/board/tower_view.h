#pragma once

#include "models/board/board_face.h"
#include "models/board/disc_motion.h"
#include "models/board/tower_hand.h"
#include "models/board/toy_look.h"
#include "models/common/row_model.h"

#include <QColor>

namespace hanoi {

// The rows that draw a board's towers in one area: one stable row for each disc and each peg.
class TowerView : public QObject, public BoardFace {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::Board* board READ board WRITE setBoard NOTIFY boardChanged)
    Q_PROPERTY(QSizeF area READ area WRITE setArea NOTIFY areaChanged)
    // A small still picture, which fills its area and has no numbers.
    Q_PROPERTY(bool picture READ isPicture WRITE setPicture NOTIFY pictureChanged)
    // The least height of a disc that shows its number.
    Q_PROPERTY(int legible READ legible WRITE setLegible NOTIFY legibleChanged)
    Q_PROPERTY(QAbstractItemModel* discs READ discs CONSTANT)
    Q_PROPERTY(QAbstractItemModel* pegs READ pegs CONSTANT)
    Q_PROPERTY(int pegCount READ pegCount NOTIFY pegCountChanged)
    Q_PROPERTY(QRectF front READ front NOTIFY frontChanged)
    Q_PROPERTY(QColor nameInk READ nameInk NOTIFY nameInkChanged)
    Q_PROPERTY(int activePeg READ activePeg NOTIFY activePegChanged)
    // Ghosts stand on the larger discs, and behind any others.
    Q_PROPERTY(int ghostLayer READ ghostLayer NOTIFY ghostLayerChanged)
    Q_PROPERTY(int threadedPeg READ threadedPeg NOTIFY threadedPegChanged)
    Q_PROPERTY(QRectF threadedRod READ threadedRod NOTIFY threadedRodChanged)

public:
    // From the back come the plank, the discs at rest, the rods, the raised discs, and the rod that
    // passes through those. Each disc takes two layers, one of them for its halo.
    enum Layer { RodLayer = 2 * kMaxPieces + 2, ThreadedRodLayer = 2 * RodLayer };
    Q_ENUM(Layer)

    struct Disc {
        QRectF box; // Its corner is on a whole pixel.
        int layer;
        int haloLayer;
        bool reversed; // The upper disc of a reversed pair.
        bool marked;
        bool lit;
        bool refused;
        bool raised;
    };

    struct Peg {
        QRectF column;
        QRectF shaft; // The rod, down to the first disc at rest on it.
        QRectF plate; // For its name.
        QString name;
        QString role;
        QString stackedRole; // With each language on a line of its own.
        QColor roleInk;
        QString contents;
        bool trades; // It will have another role in the call that is about to be made.
    };

    TowerView();

    Board* board() const { return board_; }
    void setBoard(Board* board);
    QSizeF area() const { return area_; }
    void setArea(QSizeF area);
    bool isPicture() const { return picture_; }
    void setPicture(bool picture);
    int legible() const { return legible_; }
    void setLegible(int height);

    RowModel<Disc>* discs() { return &discs_; }
    RowModel<Peg>* pegs() { return &pegs_; }
    int pegCount() const { return layout().pegCount(); }
    QRectF front() const { return layout().plankFront(); }
    QColor nameInk() const { return ToyFinish{look_.scheme}.plankInk(); }
    int activePeg() const { return hand_.activePeg(layout()); }
    // The discs that are needed on a peg, without those that already stand in their places there.
    std::optional<Gathering> ghosts() const;
    int ghostLayer() const;
    // The peg on which a disc is sliding, or -1, and as much of its rod as stands out of that disc.
    int threadedPeg() const;
    QRectF threadedRod() const { return threadedRod_; }

    const ToyLook& look() const { return look_; }
    // The move whose way is drawn, and the peg that has the flag.
    std::optional<Move> route() const;
    std::optional<int> flag() const;

    Q_INVOKABLE void press(QPointF at);
    Q_INVOKABLE void drag(QPointF to);
    Q_INVOKABLE void release();
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void pick(int peg) override;
    bool putBack() override;
    // A peg's letter or number.
    bool type(const QString& text) override;

signals:
    void boardChanged();
    void areaChanged();
    void pictureChanged();
    void legibleChanged();
    void pegCountChanged();
    void frontChanged();
    void nameInkChanged();
    void activePegChanged();
    void ghostLayerChanged();
    void threadedPegChanged();
    void threadedRodChanged();
    // The look, the route, the flag or the ghosts may have changed.
    void adopted();
    // A call has begun or returned, and the role that one peg had has gone to another.
    void roleHandedOver(int from, int to);

protected:
    void adopt(Change change) override;

private:
    void ask(std::optional<Move> move);
    template <class Gesture> void handle(Gesture gesture);
    const TowerLayout& layout() const { return look_.layout; }
    ToyLook wantedLook() const;
    void layOutAgain();
    std::vector<QRectF> targets() const;
    bool isHeld(int disc) const;
    bool isRaised(int disc) const { return motion_.moves(disc) || isHeld(disc); }
    void fill();
    void fillDiscs();
    void fillPegs();
    void handOverRoles(const std::vector<Peg>& before);

    Announcer announcer_{*this, QObject::staticMetaObject};
    QSizeF area_;
    bool picture_ = false;
    int legible_ = 0;
    ToyLook look_;
    TowerHand hand_;
    DiscMotion motion_;
    Position position_;          // The one that the rows show.
    std::vector<QRectF> places_; // Where each disc is, or is flying to.
    bool fromHand_ = false;      // The move being shown began in the air.
    QRectF threadedRod_;
    RowModel<Disc> discs_;
    RowModel<Peg> pegs_;
};

} // namespace hanoi
