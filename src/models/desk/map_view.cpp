#include "models/desk/map_view.h"

#include "models/desk/map_story.h"
#include "session/frame_beat.h"

#include <QPainter>

namespace hanoi {

MapView::MapView() {
    for (QQuickItem& layer : layers_)
        layer.setParentItem(this);
    for (const auto news : {&MapView::unitChanged, &MapView::textSizeChanged})
        connect(this, news, this, &QQuickItem::polish);
    connect(this, &QQuickItem::visibleChanged, this, &QQuickItem::polish);
    glide_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& place) {
        if (glide_.state() == QAbstractAnimation::Running)
            pieces_.back().picture->setPosition(place.toPointF().toPoint());
    });
}

void MapView::setDesk(Desk* desk) {
    if (desk_) {
        desk_->disconnect(this);
        desk_->preferences().disconnect(this);
    }
    desk_ = desk;
    if (desk != nullptr) {
        connect(desk, &ViewModel::updated, this, &MapView::followDesk);
        connect(&desk->preferences(), &Preferences::themeChanged, this, &QQuickItem::polish);
        if (!pickBoard_)
            pickBoard_ = std::make_unique<Board>(desk->preferences());
    }
    pick({});
}

QString MapView::pickName() const {
    if (!pick_ || !desk_)
        return {};
    const Scene& scene = pickBoard_->scene();
    return Phrase::tr("Position %1", "on the map")
        .with(QString::fromStdString(scene.rules->format(scene.position)))
        .brief(desk_->preferences().language());
}

void MapView::tap(QPointF place) {
    constexpr qreal kFingerReach = 44;
    // The desk may have gone on since the last frame.
    updatePolish();
    if (patch() == nullptr)
        return;
    const auto point = patch()->pointNear(place, kFingerReach * unit_);
    pick(point == pick_ ? std::nullopt : point);
}

void MapView::stepPick(int by) {
    updatePolish();
    if (patch() == nullptr)
        return;
    const auto count = static_cast<int>(patch()->places().size());
    pick((pick_.value_or(here_) + by + count) % count);
}

void MapView::pick(std::optional<int> point) {
    pick_ = point;
    if (point)
        pickBoard_->show(Scene::of(desk_->track().problem(), patch()->positionAt(*point)));
    announcer_.announce();
    polish();
}

std::vector<MapShape> MapView::shapes() const {
    std::vector<MapShape> shapes;
    shapes.reserve(pieces_.size());
    for (const Piece& piece : pieces_)
        shapes.push_back(piece.shape);
    return shapes;
}

void MapView::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    polish();
}

bool MapView::canShow() const {
    return desk_ && isVisible() && !size().isEmpty() && textSize_ > 0 &&
           hasMap(desk_->track().problem().puzzle());
}

std::vector<MapShape> MapView::shapesOfMoment() {
    const TrackPtr& track = desk_->shown().sharedTrack();
    const MapStory story = mapStoryOf(*desk_, track_.lock() == track ? way_ : nullptr);
    track_ = track;
    way_ = story.way;

    const auto earlier = drawing_.patch();
    std::vector<MapShape> shapes =
        drawing_.draw(story, {size(), unit_, textSize_, desk_->preferences().language()});
    if (earlier != drawing_.patch())
        pick_.reset();
    if (pick_)
        shapes.insert(shapes.end() - 1, drawing_.mark(MapShape::Kind::Picked, *pick_));
    here_ = patch()->pointOf(story.here);
    announcer_.announce();
    return shapes;
}

void MapView::followDesk() {
    if (desk_->shown().isPlaying() && !pieces_.empty())
        FrameBeat::instance().afterNextFrame(*this, [this] { paintAhead(); });
    else
        polish();
}

void MapView::paintAhead() {
    if (canShow() && window() != nullptr) {
        ahead_.clear();
        for (MapShape& shape : shapesOfMoment()) {
            if (std::ranges::count(pieces_, shape, &Piece::shape) > 0 ||
                (covered_.picture && covered_.shape == shape))
                continue;
            auto painting = Painting::begin(drawingOf(shape), shape.bounds().toAlignedRect().size(),
                                            window()->effectiveDevicePixelRatio());
            ahead_.emplace_back(std::move(shape), std::move(painting));
        }
    }
    // The thread takes its jobs in turn, so this one comes after the last of the pictures.
    Painting::onItsThread([view = QPointer(this)] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [view] {
            if (view)
                FrameBeat::instance().afterNextFrame(*view, [view] { view->polish(); });
        });
    });
}

void MapView::updatePolish() {
    if (!canShow()) {
        glide_.stop();
        pieces_.clear();
        covered_ = {};
        ahead_.clear();
        drawing_ = {};
        pick_.reset();
        announcer_.announce();
        return;
    }
    show(shapesOfMoment());
    const bool samePatch = std::exchange(shownPatch_, drawing_.patch()) == drawing_.patch();
    if (const int before = std::exchange(shownHere_, here_); samePatch && before != here_)
        glideFrom(before);
}

Painting::Drawing MapView::drawingOf(const MapShape& shape) const {
    return [shape, palette = palette_](QPainter& painter) {
        painter.translate(-shape.bounds().toAlignedRect().topLeft());
        paintMapShape(painter, shape, *palette);
    };
}

MapView::Piece MapView::takeFrom(std::vector<Piece>& pieces, const MapShape& shape) {
    const auto found = std::ranges::find_if(
        pieces, [&](const Piece& piece) { return piece.picture && piece.shape == shape; });
    return found == pieces.end() ? Piece{} : std::move(*found);
}

void MapView::show(std::vector<MapShape> shapes) {
    const Palette* palette = &paletteOf(schemeNamed(desk_->preferences().theme()));
    std::vector<Piece> old = std::exchange(pieces_, {});
    old.push_back(std::exchange(covered_, {}));
    auto begun = std::exchange(ahead_, {});
    if (std::exchange(palette_, palette) != palette) {
        old.clear();
        begun.clear();
    }
    for (MapShape& shape : shapes) {
        if (Piece kept = takeFrom(old, shape); kept.picture) {
            pieces_.push_back(std::move(kept));
            continue;
        }
        if (shape.kind == MapShape::Kind::Here)
            glide_.stop();
        const QRect box = shape.bounds().toAlignedRect();
        auto picture = std::make_unique<EagerPicture>();
        picture->setParentItem(&layers_.at(qToUnderlying(shape.kind)));
        picture->setPosition(box.topLeft());
        picture->setSize(box.size());
        picture->setZ(shape.level);
        const auto ready =
            std::ranges::find_if(begun, [&](const auto& each) { return each.first == shape; });
        if (ready != begun.end())
            picture->show(drawingOf(shape), ready->second);
        else
            picture->show(drawingOf(shape));
        pieces_.push_back({std::move(shape), std::move(picture)});
    }
    const auto running = std::ranges::find(pieces_, MapShape::Kind::RunningCall,
                                           [](const Piece& piece) { return piece.shape.kind; });
    if (running != pieces_.end()) {
        MapShape waiting = running->shape;
        waiting.kind = MapShape::Kind::WaitingCall;
        covered_ = takeFrom(old, waiting);
    }
}

// The mark travels along a line for as long as the piece flies. After a jump it is simply there.
void MapView::glideFrom(int point) {
    const auto joins = [this](int from, int to) {
        return std::ranges::binary_search(patch()->lines(), MapPatch::Line{from, to});
    };
    const int duration = desk_->board()->duration();
    if (duration <= 0 || (!joins(point, here_) && !joins(here_, point)))
        return;
    EagerPicture& mark = *pieces_.back().picture;
    const QPointF end = mark.position();
    mark.setPosition((end + patch()->places()[point] - patch()->places()[here_]).toPoint());
    glide_.setStartValue(mark.position());
    glide_.setEndValue(end);
    glide_.setDuration(duration);
    glide_.start();
}

} // namespace hanoi
