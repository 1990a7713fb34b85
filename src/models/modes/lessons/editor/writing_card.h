#pragma once

#include "lesson/editing/draft.h"
#include "lesson/editing/form.h"
#include "lesson/editing/typed_text.h"
#include "models/common/actions.h"
#include "models/modes/lessons/editor/figure_model.h"

namespace hanoi {

// The card that opens over a tapped part of the page: its texts, each in both languages, and what
// else can be done to that part.
class WritingCard : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QAbstractItemModel* boxes READ boxes CONSTANT)
    Q_PROPERTY(hanoi::Actions* tools READ tools CONSTANT)
    Q_PROPERTY(hanoi::FigureModel* figure READ figure CONSTANT)
    Q_PROPERTY(bool open READ isOpen NOTIFY openChanged)
    // The spot that it lies over, if there is one.
    Q_PROPERTY(QString spot READ spot NOTIFY spotChanged)
    // The minutes of a page or of a timer, if it has either.
    Q_PROPERTY(QString amount READ amount NOTIFY amountChanged)

public:
    WritingCard(const Preferences& preferences, lesson::Draft& draft);

    // The cursor goes to the text at this site, or else to the first.
    void openAt(const lesson::Site& site, const QString& spot);
    // Returns whether anything was typed, which the page has yet to show.
    bool finish();
    // The pane that would take a picture, or nothing.
    QString pictureHolder() const;

    QAbstractItemModel* boxes() { return &rows_; }
    Actions* tools() { return &tools_; }
    FigureModel* figure() { return &figure_; }
    bool isOpen() const { return form_.has_value(); }
    QString spot() const { return spot_; }
    QString amount() const;

    // A box's text has changed from `selected` on. Returns where its cursor belongs.
    Q_INVOKABLE int retype(int box, const QString& text, int cursor, int selectedFrom,
                           int selectedTo);
    Q_INVOKABLE void select(int box, int from, int to);
    // Each takes the figure that is chosen.
    Q_INVOKABLE void putFigure();
    Q_INVOKABLE void answerByFigure();
    // Returns why the text is no number, or nothing.
    Q_INVOKABLE QString answerBy(const QString& typed);

signals:
    void openChanged();
    void spotChanged();
    void amountChanged();
    void cursorAsked(int box, int position);
    void typed();
    // A tool has changed more than words. The card is to open again at this site, if it has a
    // field.
    void changed(const hanoi::lesson::Site& next);

protected:
    void refresh() override;

private:
    struct Box {
        lesson::Entry entry;
        Language language;
        lesson::TypedText text;
        bool refusedPaste = false;
    };
    struct Row {
        QString name; // Only over the first language.
        QString language;
        QString words;
        QString marks;
        QString standIn;
        QString fault;
        bool hasLines;
    };

    void addTextTools();
    void addQuestionTools();
    void addPaneTools();
    void addSwitches();
    bool is(lesson::Form::Kind kind) const { return form_ && form_->kind == kind; }
    const QString& subject() const { return form_->subject.field; }
    QString stepField() const;
    QJsonValue valueOf(const QString& field) const;
    // The page becomes this one, and the card goes to that field, or closes.
    void change(const QJsonObject& page, const QString& next);
    void changeLesson(const QString& key, const QJsonValue& value);
    // The field and the size of a step of the amount, in its own unit.
    std::pair<QString, int> amountField() const;
    void addMinutes(int minutes);
    void store(const Box& box);
    Phrase faultOf(const Box& box) const;

    lesson::Draft& draft_;
    std::optional<lesson::Form> form_;
    lesson::Site site_;
    QString spot_;
    Language leading_ = Language::English;
    std::vector<Box> boxes_;
    int current_ = 0;
    lesson::Span selected_;
    lesson::TypedText cut_;
    bool hasTyped_ = false;
    RowModel<Row> rows_;
    FigureModel figure_;
    Actions tools_;
};

} // namespace hanoi
