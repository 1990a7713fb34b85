#pragma once

#include "text/phrase.h"
#include "text/scripts.h"

#include <QJsonValue>

namespace hanoi::lesson {

// Letters of a text, from one place of the cursor to another.
struct Span {
    int from = 0;
    int to = 0;
};

// One language of a lesson's text, as its author sees and types it. A figure shows its value, and
// can only be kept or deleted whole. Whatever she types is saved so that it reads back as it is.
class TypedText {
public:
    // How a run of its letters looks.
    struct Stretch {
        Span span;
        scripts::Level level;
        bool isFigure;
    };

    TypedText() = default;
    // An expression that has no value becomes plain letters. In a literal text, so do ^( and _(.
    TypedText(const QString& source, Language language, bool isLiteral = false);

    QString shown() const;
    std::vector<Stretch> stretches() const;
    // As the file has it.
    QString source() const;
    // The same for a place that would take ^( and _( for marks, though this one does not.
    QString sourceAmongScripts() const;

    // Takes over what a text box now says, and returns where its cursor belongs. `selected` is what
    // was selected before. `cut` keeps what was deleted last, so that a figure can be pasted back.
    int retype(const QString& text, int cursor, Span selected, TypedText& cut);
    // Returns where the cursor belongs.
    int putFigure(Span span, const QString& expression);
    // Makes the letters a superscript or, if they are one, plain.
    void toggleRaised(Span span);
    // Drops its end until the source is no longer than this.
    void shorten(int longest);

private:
    // One UTF-16 unit, or a figure.
    struct Piece {
        QString text;
        QString figure = {};
        scripts::Level level = scripts::Level::Plain;
    };
    using Pieces = std::vector<Piece>;

    Pieces piecesOf(const QString& source) const;
    void markScripts();
    QString written(bool hasScripts) const;
    // The pieces that the span touches, as indexes.
    Span piecesUnder(Span span) const;
    int replace(Span span, Pieces pieces, TypedText* cut);

    Pieces pieces_;
    Language language_ = Language::English;
    bool isLiteral_ = false;
};

// What a text has in one language. One that is written once for both counts as `leading`'s.
QString sourceIn(const QJsonValue& text, Language language, Language leading);
QJsonValue withSource(const QJsonValue& text, Language language, Language leading,
                      const QString& source);
// As it reads, with one language standing in for a missing one.
Phrase wordsOf(const QJsonValue& text);
// The text that reads so.
QJsonValue textSaying(const Phrase& words);

} // namespace hanoi::lesson
