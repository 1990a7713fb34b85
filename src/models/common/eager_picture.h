#pragma once

#include <QQuickItem>
#include <functional>
#include <memory>

class QPainter;

namespace hanoi {

// A picture that a second core begins to paint as soon as it is known, while this one goes on
// laying the page out.
class EagerPicture : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    // It may run on another thread, so it must hold copies of all that it draws.
    using Drawing = std::function<void(QPainter&)>;

    EagerPicture() { setFlag(ItemHasContents); }

    static void onPaintingThread(std::function<void()> job);

    // Call it once the item has its size.
    void show(Drawing drawing);

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) final;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    struct Job;

    std::shared_ptr<Job> newJob() const;

    Drawing drawing_;
    std::shared_ptr<Job> job_;
};

} // namespace hanoi
