#pragma once

#include "models/host/mode.h"
#include "models/host/mode_kind.h"
#include "models/host/navigator.h"

namespace hanoi {

// Every mode, in the order of the bar. It needs no display.
std::vector<ModeKind> declaredModes();

// The one owner of which mode is open. It makes each mode when that is first wanted.
class Modes : public hanoi::ViewModel, public Navigator {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    // These two are announced in this order, so that a new page finds its mode.
    Q_PROPERTY(hanoi::Mode* current READ current NOTIFY currentChanged)
    Q_PROPERTY(QString page READ page NOTIFY pageChanged)
    Q_PROPERTY(bool followsPuzzle READ followsPuzzle NOTIFY followsPuzzleChanged)
    Q_PROPERTY(QAbstractItemModel* mainButtons READ mainButtons CONSTANT)
    Q_PROPERTY(QAbstractItemModel* extraButtons READ extraButtons CONSTANT)

public:
    // `services` may name this object as its navigator.
    explicit Modes(const Services& services);

    Q_INVOKABLE void open(const QString& mode) override;
    bool hand(const QString& mode, const QJsonObject& content) override;
    // Gives it to the mode that claims it most.
    void openFile(const QString& path);
    // What the mode's button does.
    Q_INVOKABLE void choose(const QString& mode);

    const QString& currentId() const { return current_->kind.id; }
    Mode* current() const { return current_->mode.get(); }
    // For the program and its tests, which know the modes' types.
    template <class Type> Type& made(const QString& id) {
        return dynamic_cast<Type&>(made(*slotOf(id)));
    }
    Phrase titleOf(const QString& id) const;
    QString page() const { return current()->page(); }
    bool followsPuzzle() const { return current_->kind.followsPuzzle; }
    bool showsSession() const { return current()->sessionDesk() != nullptr; }
    QAbstractItemModel* mainButtons() { return &mainButtons_; }
    QAbstractItemModel* extraButtons() { return &extraButtons_; }

signals:
    void currentChanged();
    void pageChanged();
    void followsPuzzleChanged();

protected:
    void refresh() override;

private:
    struct Slot {
        ModeKind kind;
        std::unique_ptr<Mode> mode = {};
    };
    struct Button {
        QString mode;
        QString title;
        QString wayBack;
        bool chosen;
        bool offered;
    };

    Slot* slotOf(const QString& id);
    Mode& made(Slot& slot);
    bool suits(const ModeKind& kind) const;

    Services services_;
    std::vector<Slot> slots_;
    Slot* current_ = nullptr;
    RowModel<Button> mainButtons_;
    RowModel<Button> extraButtons_;
};

} // namespace hanoi
