#pragma once

#include <QImage>
#include <functional>
#include <memory>
#include <mutex>

class QPainter;

namespace hanoi {

// An image that the painting thread begins at once. Whichever thread comes to it first paints it.
class Painting {
public:
    // It may run on another thread, so it must hold copies of all that it draws.
    using Drawing = std::function<void(QPainter&)>;

    static void onItsThread(std::function<void()> job);
    static std::shared_ptr<Painting> begin(Drawing drawing, QSizeF size, qreal density);

    Painting(Drawing drawing, QSizeF size, qreal density)
        : drawing_(std::move(drawing)), size_(size), density_(density) {}
    const QImage& result();

private:
    Drawing drawing_;
    QSizeF size_;
    qreal density_;
    std::once_flag once_;
    QImage image_;
};

// Paints a large area on two cores, which part it at `middle`. The drawing must heed the clip.
void paintInHalves(QPainter& painter, const QRectF& area, qreal middle,
                   const Painting::Drawing& drawing);

} // namespace hanoi
