#pragma once

#include "models/host/mode.h"
#include "models/host/mode_kind.h"
#include "models/host/navigator.h"

namespace hanoi {

// Every mode, in the order of the menu. It needs no display.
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
    Q_PROPERTY(QString wayBack READ wayBack NOTIFY wayBackChanged)
    Q_PROPERTY(QAbstractItemModel* buttons READ buttons CONSTANT)

public:
    // `services` may name this object as its navigator.
    explicit Modes(const Services& services);

    Q_INVOKABLE void open(const QString& mode) override;
    bool hand(const QString& mode, const QJsonObject& content) override;
    void present() override { emit presentingAsked(); }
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
    bool showsSession() const { return current()->sessionDesk() != nullptr; }
    // Whether the open mode shows the workspace's puzzle, and not one of its own.
    bool followsPuzzle() const { return current_->kind.followsPuzzle; }
    QAbstractItemModel* buttons() { return &buttons_; }
    // The words of the button back to a mode in which something waits, or nothing.
    QString wayBack() const;
    Q_INVOKABLE void goBack();
    // Goes to Play, unless the open mode already follows the puzzle.
    Q_INVOKABLE void showPuzzle();

signals:
    void currentChanged();
    void pageChanged();
    void followsPuzzleChanged();
    void wayBackChanged();
    void presentingAsked();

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
        bool chosen;
        bool offered;
    };

    Slot* slotOf(const QString& id);
    const Slot* waiting() const;
    Mode& made(Slot& slot);
    bool suits(const ModeKind& kind) const;

    Services services_;
    std::vector<Slot> slots_;
    Slot* current_ = nullptr;
    RowModel<Button> buttons_;
};

} // namespace hanoi
