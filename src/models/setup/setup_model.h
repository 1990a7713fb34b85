#pragma once

#include "core/request.h"
#include "models/board/board.h"
#include "models/common/desk_part.h"
#include "models/common/row_model.h"

namespace hanoi {

// The choice of puzzle, size, pegs and method.
class SetupModel : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QAbstractItemModel* gallery READ gallery CONSTANT)
    Q_PROPERTY(QAbstractItemModel* methods READ methods CONSTANT)
    Q_PROPERTY(int size READ size NOTIFY changed)
    Q_PROPERTY(int largestSize READ largestSize CONSTANT)
    Q_PROPERTY(QList<int> sizePresets READ sizePresets NOTIFY changed)
    Q_PROPERTY(QString sizeName READ sizeName NOTIFY changed)
    Q_PROPERTY(int pegs READ pegs NOTIFY changed)
    Q_PROPERTY(QList<int> pegChoices READ pegChoices NOTIFY changed)
    Q_PROPERTY(bool hasMethods READ hasMethods NOTIFY changed)
    Q_PROPERTY(bool hasSibling READ hasSibling NOTIFY changed)
    Q_PROPERTY(bool hasHiddenTwins READ hasHiddenTwins NOTIFY changed)
    Q_PROPERTY(bool movesInPairs READ movesInPairs NOTIFY changed)

public:
    struct Choice {
        QString name;
        QString rules;
        bool chosen;
        Board* picture;
    };

    SetupModel(Session& session, Preferences& preferences);

    RowModel<Choice>* gallery() { return &gallery_; }
    RowModel<Choice>* methods() { return &methods_; }
    int size() const { return variant().size; }
    int largestSize() const { return kMaxSize; }
    QList<int> sizePresets() const;
    QString sizeName() const;
    int pegs() const { return variant().places; }
    QList<int> pegChoices() const;
    bool hasMethods() const { return variant().puzzle->methods.size() > 1; }
    bool hasSibling() const { return !variant().puzzle->sibling.empty(); }
    bool hasHiddenTwins() const { return variant().puzzle->twins == Twins::Interchangeable; }
    bool movesInPairs() const { return variant().puzzle->movesInPairs; }

    Q_INVOKABLE void choosePuzzle(int index);
    Q_INVOKABLE void switchCounting();
    // Returns why the size is refused, or nothing.
    Q_INVOKABLE QString setSize(const QString& typed);
    Q_INVOKABLE void grow(int by);
    Q_INVOKABLE void setPegs(int pegs);
    Q_INVOKABLE void chooseMethod(int index);

protected:
    void refresh(Change change) override;

private:
    const Variant& variant() const { return session().problem().variant; }
    // The present choices between whole towers: a custom position fits only its own size.
    Request wholeRequest() const;
    QString apply(const Request& request);

    std::vector<std::unique_ptr<Board>> pictures_;
    std::pair<Variant, Language> shown_;
    RowModel<Choice> gallery_;
    RowModel<Choice> methods_;
};

} // namespace hanoi
