#include "lesson/capacity.h"
#include "lesson/editing/field_path.h"
#include "lesson/editing/page_edits.h"
#include "models/modes/lessons/editor/writing_card.h"
#include "text/numbers.h"

#include <QJsonArray>

namespace hanoi {

QString WritingCard::stepField() const {
    return lesson::itemOf("steps", lesson::numberIn(subject(), "steps"));
}

QJsonValue WritingCard::valueOf(const QString& field) const {
    return lesson::valueAt(draft_.page(), field);
}

QString WritingCard::pictureHolder() const {
    return is(lesson::Form::Kind::Pane) && lesson::takesImage(draft_.page(), subject()) ? subject()
                                                                                        : QString();
}

void WritingCard::change(const QJsonObject& page, const QString& next) {
    const lesson::Site site{draft_.focus().page, next};
    draft_.setPage(page);
    emit changed(site);
}

void WritingCard::changeLesson(const QString& key, const QJsonValue& value) {
    draft_.endWriting();
    draft_.setContent(lesson::withValue(draft_.content(), key, value));
    emit changed({0, "title"});
}

std::pair<QString, int> WritingCard::amountField() const {
    if (is(lesson::Form::Kind::Page))
        return {"minutes", 1};
    if (is(lesson::Form::Kind::Pane) && valueOf(subject() + ".type") == "timer")
        return {subject() + ".seconds", 60};
    return {};
}

QString WritingCard::amount() const {
    const auto [field, unit] = amountField();
    if (field.isEmpty())
        return {};
    const int count = valueOf(field).toInt(unit);
    return unit == 1 ? compact(Phrase::tr("%1 min").with(count))
                     : QString::asprintf("%d:%02d", count / unit, count % unit);
}

void WritingCard::addMinutes(int minutes) {
    const auto [field, unit] = amountField();
    const int count =
        std::clamp(valueOf(field).toInt(unit) + minutes * unit, unit, lesson::kMostMinutes * unit);
    change(lesson::withValue(draft_.page(), field, count), site_.field);
}

void WritingCard::answerByFigure() {
    if (is(lesson::Form::Kind::Answer))
        change(lesson::withAnswer(draft_.page(), subject(), figure_.expression()), site_.field);
}

QString WritingCard::answerBy(const QString& typed) {
    constexpr int kMostDigits = 60;
    const auto number = readCount(typed);
    if (!number || decimal(*number).size() > kMostDigits)
        return prose(Phrase::tr("Type a whole number."));
    if (is(lesson::Form::Kind::Answer))
        change(lesson::withAnswer(draft_.page(), subject(), decimal(*number)), site_.field);
    return {};
}

void WritingCard::addTextTools() {
    using enum lesson::Form::Kind;
    tools_.add({.id = "insertFigure",
                .title = Phrase::tr("A count of moves…"),
                .glyph = "sum",
                .offered = [this] { return !boxes_.empty() && pictureHolder().isEmpty(); }});
    tools_.add({.id = "raise",
                .title = QString("x²"),
                .run =
                    [this] {
                        const int box = current_;
                        boxes_[box].text.toggleRaised(selected_);
                        store(boxes_[box]);
                        emit cursorAsked(box, selected_.to);
                    },
                .enabled = [this] { return selected_.from < selected_.to; },
                .offered =
                    [this] {
                        return !boxes_.empty() && !boxes_[current_].entry.isLiteral &&
                               !draft_.content()["primary"].toBool();
                    }});
    tools_.add({.id = "addLine",
                .title = Phrase::tr("Another line"),
                .glyph = "plus",
                .run =
                    [this] {
                        change(lesson::withLineAfter(draft_.page(), subject()),
                               lesson::itemOf(lesson::holderOf(subject()),
                                              lesson::numberIn(subject(), "lines") + 1));
                    },
                .enabled =
                    [this] {
                        return lesson::lengthAt(draft_.page(), lesson::holderOf(subject())) <
                               lesson::kMostLines;
                    },
                .offered = [this] { return is(Line); }});
    tools_.add({.id = "removeLine",
                .title = Phrase::tr("Remove the line"),
                .glyph = "bin",
                .run = [this] { change(lesson::withoutLine(draft_.page(), subject()), {}); },
                .offered =
                    [this] {
                        return is(Line) &&
                               lesson::lengthAt(draft_.page(), lesson::holderOf(subject())) > 1;
                    }});
    tools_.add({.id = "removeStep",
                .title = {},
                .glyph = "bin",
                .run = [this] { change(lesson::withoutWords(draft_.page(), subject()), {}); },
                .offered = [this] { return is(Sentence) || is(Question); },
                .label =
                    [this] {
                        return is(Question) ? Phrase::tr("Remove the question")
                                            : Phrase::tr("Remove the sentence");
                    }});
}

void WritingCard::addQuestionTools() {
    using enum lesson::Form::Kind;
    const auto choices = [this] {
        return is(Question) || is(Choice)
                   ? lesson::lengthAt(draft_.page(), stepField() + ".choices")
                   : 0;
    };
    tools_.add(
        {.id = "rightChoice",
         .title = Phrase::tr("The right answer"),
         .run = [this] { change(lesson::withRightChoice(draft_.page(), subject()), subject()); },
         .offered = [this] { return is(Choice); },
         .checked = [this] { return is(Choice) && valueOf(subject() + ".right").toBool(); }});
    tools_.add(
        {.id = "addChoice",
         .title = Phrase::tr("Another choice"),
         .glyph = "plus",
         .run =
             [this, choices] {
                 change(lesson::withChoice(draft_.page(), stepField()),
                        lesson::itemOf(stepField() + ".choices", choices() + 1));
             },
         .offered = [choices] { return choices() > 0 && choices() < lesson::kMostChoices; }});
    tools_.add(
        {.id = "removeChoice",
         .title = Phrase::tr("Remove the choice"),
         .glyph = "bin",
         .run = [this] { change(lesson::withoutChoice(draft_.page(), subject()), {}); },
         .offered = [this, choices] { return is(Choice) && choices() > lesson::kFewestChoices; }});
    tools_.add({.id = "changeAnswer",
                .title = Phrase::tr("Change the answer…"),
                .glyph = "keys",
                .offered = [this] { return is(Answer); }});
}

void WritingCard::addPaneTools() {
    const auto takesPicture = [this] { return !pictureHolder().isEmpty(); };
    const auto hasAmount = [this] { return !amountField().first.isEmpty(); };
    tools_.add({.id = "openPicture",
                .title = Phrase::tr("Open a picture…"),
                .glyph = "folder",
                .offered = takesPicture});
    tools_.add({.id = "pastePicture",
                .title = Phrase::tr("Paste a picture"),
                .glyph = "picture",
                .offered = takesPicture});
    tools_.add({.id = "removePane",
                .title = Phrase::tr("Take it off the page"),
                .glyph = "bin",
                .run = [this] { change(lesson::withoutPane(draft_.page(), subject()), {}); },
                .offered = [this] { return is(lesson::Form::Kind::Pane); }});
    tools_.add({.id = "minuteLess",
                .title = Phrase::tr("A minute less"),
                .glyph = "minus",
                .glyphAlone = true,
                .run = [this] { addMinutes(-1); },
                .offered = hasAmount});
    tools_.add({.id = "minuteMore",
                .title = Phrase::tr("A minute more"),
                .glyph = "plus",
                .glyphAlone = true,
                .run = [this] { addMinutes(1); },
                .offered = hasAmount});
}

void WritingCard::addSwitches() {
    using enum lesson::Form::Kind;
    const auto addToPage = [this](const QString& key, const Phrase& title, bool usual,
                                  std::function<bool()> offered) {
        const auto isOn = [this, key, usual] { return valueOf(key).toBool(usual); };
        tools_.add(
            {.id = key + "Switch",
             .title = title,
             .run = [this, key,
                     isOn] { change(lesson::withValue(draft_.page(), key, !isOn()), "note"); },
             .offered = std::move(offered),
             .checked = isOn});
    };
    const auto hasWorksheet = [this] { return draft_.content().contains("worksheet"); };
    const auto isPrimary = [this] { return draft_.content()["primary"].toBool(); };
    addToPage("optional", Phrase::tr("Optional page"), false, [this] { return is(Page); });
    addToPage("sheet", Phrase::tr("On the pupils' sheet"), true,
              [this, hasWorksheet] { return is(Page) && !hasWorksheet(); });
    tools_.add({.id = "primarySwitch",
                .title = Phrase::tr("Primary: pegs ①②③"),
                .run = [this, isPrimary] { changeLesson("primary", !isPrimary()); },
                .offered = [this] { return is(Lesson); },
                .checked = isPrimary});
    tools_.add({.id = "worksheetSwitch",
                .title = Phrase::tr("The pupils' sheet has the pages' questions"),
                .run =
                    [this, hasWorksheet] {
                        const QJsonObject usual{{"tries", QJsonArray{2, 3}},
                                                {"table", QJsonArray{1, 2, 3}}};
                        changeLesson("worksheet",
                                     hasWorksheet() ? QJsonValue::Undefined : QJsonValue(usual));
                    },
                .offered = [this] { return is(Lesson); },
                .checked = [hasWorksheet] { return !hasWorksheet(); }});
}

} // namespace hanoi
