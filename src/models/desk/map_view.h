#pragma once

#include "models/common/eager_picture.h"
#include "models/desk/desk.h"
#include "paint/map_drawing.h"

#include <QPointer>
#include <QVariantAnimation>
#include <array>

namespace hanoi {

// The map of a desk's positions. Each shape is a picture of its own, which is painted when the
// shape appears and kept for as long as it stays the same. In playback the map follows a
// frame or two behind the board, so that no one frame has to paint both.
class MapView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::Desk* desk READ desk WRITE setDesk NOTIFY deskChanged)
    Q_PROPERTY(qreal unit MEMBER unit_ NOTIFY unitChanged)
    Q_PROPERTY(qreal textSize MEMBER textSize_ NOTIFY textSizeChanged)
    // A point can be picked, to see its position on a board of its own.
    Q_PROPERTY(bool hasPick READ hasPick NOTIFY hasPickChanged)
    Q_PROPERTY(QPointF pickPlace READ pickPlace NOTIFY pickPlaceChanged)
    Q_PROPERTY(QString pickName READ pickName NOTIFY pickNameChanged)
    Q_PROPERTY(hanoi::Board* pickBoard READ pickBoard NOTIFY pickBoardChanged)

public:
    MapView();

    Desk* desk() const { return desk_; }
    void setDesk(Desk* desk);
    bool hasPick() const { return pick_.has_value(); }
    QPointF pickPlace() const { return pick_ ? patch()->places()[*pick_] : QPointF(); }
    QString pickName() const;
    Board* pickBoard() const { return pickBoard_.get(); }

    // Picks the nearest point. A tap on the picked one, or far from any, lets it go.
    Q_INVOKABLE void tap(QPointF place);
    // Picks the point so many after the picked one, or after the current position.
    Q_INVOKABLE void stepPick(int by);
    Q_INVOKABLE void dropPick() { pick({}); }

    const MapPatch* patch() const { return drawing_.patch().get(); }
    std::vector<MapShape> shapes() const;

signals:
    void deskChanged();
    void unitChanged();
    void textSizeChanged();
    void hasPickChanged();
    void pickPlaceChanged();
    void pickNameChanged();
    void pickBoardChanged();

protected:
    void updatePolish() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    struct Piece {
        MapShape shape;
        std::unique_ptr<EagerPicture> picture;
    };

    void pick(std::optional<int> point);
    bool canShow() const;
    std::vector<MapShape> shapesOfMoment();
    void followDesk();
    void paintAhead();
    Painting::Drawing drawingOf(const MapShape& shape) const;
    static Piece takeFrom(std::vector<Piece>& pieces, const MapShape& shape);
    void show(std::vector<MapShape> shapes);
    void glideFrom(int point);

    QPointer<Desk> desk_;
    qreal unit_ = 1;
    qreal textSize_ = 0;
    Announcer announcer_{*this, QQuickItem::staticMetaObject};
    MapDrawing drawing_;
    std::weak_ptr<const Track> track_; // The one that `way_` solves.
    RecursionPtr way_;
    const Palette* palette_ = nullptr;
    // One for each kind of shape. Qt draws an item again when a sibling comes in beneath it.
    std::array<QQuickItem, qToUnderlying(MapShape::Kind::Here) + 1> layers_;
    std::vector<Piece> pieces_; // From the bottom up, so the current position's is the last.
    // The running call as it looked while waiting. It lies hidden beneath, ready for the next wait.
    Piece covered_ = {};
    std::vector<std::pair<MapShape, std::shared_ptr<Painting>>> ahead_;
    std::shared_ptr<const MapPatch> shownPatch_;
    int here_ = 0;
    int shownHere_ = 0;
    std::optional<int> pick_;
    std::unique_ptr<Board> pickBoard_;
    QVariantAnimation glide_;
};

} // namespace hanoi
