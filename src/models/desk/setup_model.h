#pragma once

#include "core/request.h"
#include "models/board/board.h"
#include "models/common/row_model.h"
#include "models/common/view_model.h"
#include "session/session.h"

namespace hanoi {

// The choice of puzzle, size, pegs and method.
class SetupModel : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QAbstractItemModel* gallery READ gallery CONSTANT)
    Q_PROPERTY(QAbstractItemModel* methods READ methods CONSTANT)
    Q_PROPERTY(int puzzle READ puzzle NOTIFY puzzleChanged)
    Q_PROPERTY(int size READ size NOTIFY sizeChanged)
    Q_PROPERTY(int largestSize READ largestSize CONSTANT)
    Q_PROPERTY(QList<int> sizePresets READ sizePresets NOTIFY sizePresetsChanged)
    Q_PROPERTY(QString sizeName READ sizeName NOTIFY sizeNameChanged)
    Q_PROPERTY(QString rules READ rules NOTIFY rulesChanged)
    Q_PROPERTY(int pegs READ pegs NOTIFY pegsChanged)
    Q_PROPERTY(QList<int> pegChoices READ pegChoices NOTIFY pegChoicesChanged)
    Q_PROPERTY(bool hasMethods READ hasMethods NOTIFY hasMethodsChanged)
    Q_PROPERTY(bool hasPegChoice READ hasPegChoice NOTIFY hasPegChoiceChanged)

public:
    struct Choice {
        QString name;
        bool chosen;
        Board* picture;
    };

    SetupModel(const Preferences& preferences, Session& session);

    RowModel<Choice>* gallery() { return &gallery_; }
    RowModel<Choice>* methods() { return &methods_; }
    // Its place in the gallery.
    int puzzle() const { return static_cast<int>(variant().puzzle - catalogue().data()); }
    int size() const { return variant().size; }
    int largestSize() const { return kMaxSize; }
    QList<int> sizePresets() const;
    QString sizeName() const;
    QString rules() const { return prose(puzzleRules(*variant().puzzle)); }
    int pegs() const { return variant().places; }
    QList<int> pegChoices() const;
    bool hasMethods() const { return variant().puzzle->comparesMethods; }
    bool hasPegChoice() const { return variant().puzzle->hasPegChoice(); }
    bool hasSibling() const { return !variant().puzzle->sibling.empty(); }

    // A player who picks the rings gets few of them, and not the toy's nine.
    void setBeginsSmall(bool small) { beginsSmall_ = small; }
    Q_INVOKABLE void choosePuzzle(int index);
    void switchCounting();
    // Returns why the size is refused, or nothing.
    Q_INVOKABLE QString setSize(const QString& typed);
    void grow(int by);
    Q_INVOKABLE void setPegs(int pegs);
    Q_INVOKABLE void chooseMethod(int index);

signals:
    void puzzleChanged();
    void sizeChanged();
    void sizePresetsChanged();
    void sizeNameChanged();
    void rulesChanged();
    void pegsChanged();
    void pegChoicesChanged();
    void hasMethodsChanged();
    void hasPegChoiceChanged();

protected:
    void refresh() override;

private:
    const Variant& variant() const { return session_.problem().variant; }
    // The present choices between whole towers: a custom position fits only its own size.
    Request wholeRequest() const;
    QString apply(const Request& request);

    Session& session_;
    bool beginsSmall_ = false;
    std::vector<std::unique_ptr<Board>> pictures_;
    std::pair<Variant, Language> shown_;
    RowModel<Choice> gallery_;
    RowModel<Choice> methods_;
};

} // namespace hanoi
