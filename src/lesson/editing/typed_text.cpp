#include "lesson/editing/typed_text.h"

#include "lesson/figures.h"

#include <QJsonObject>

namespace hanoi::lesson {
namespace {

using scripts::Level;

// It cannot be seen, and between ^ and ( it keeps them from opening a superscript.
constexpr QChar kJoiner(0x2060);

bool opensScript(const QString& text) {
    return text.endsWith(u'^') || text.endsWith(u'_');
}

bool bracketsPair(const QString& text) {
    int depth = 0;
    for (const QChar c : text) {
        depth += c == u'(' ? 1 : c == u')' ? -1 : 0;
        if (depth < 0)
            return false;
    }
    return depth == 0;
}

// A text box gives these back in their plain forms.
QString asInBox(QString text) {
    return text.replace(QChar::Nbsp, u' ')
        .replace(QChar::LineSeparator, u'\n')
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(u'\r', u'\n');
}

// The letters of `before` that were replaced to give `now`.
Span changedSpan(const QString& before, const QString& now, int cursor, Span selected) {
    const int shorter = static_cast<int>(std::min(before.size(), now.size()));
    const int same = static_cast<int>(std::ranges::mismatch(before, now).in1 - before.begin());
    int sameAtEnd = static_cast<int>(
        std::mismatch(before.rbegin(), before.rend(), now.rbegin(), now.rend()).first -
        before.rbegin());
    const int size = static_cast<int>(before.size());
    if (selected.from < selected.to && selected.to <= size && selected.from <= same &&
        size - selected.to <= sameAtEnd && size - selected.to + selected.from <= now.size())
        return selected;
    // Among equal letters, only the cursor tells which one came or went.
    if (same + sameAtEnd > shorter)
        sameAtEnd = std::clamp(static_cast<int>(now.size()) - cursor, shorter - same, sameAtEnd);
    return {std::min(same, shorter - sameAtEnd), size - sameAtEnd};
}

QString sourceOf(const QJsonValue& value) {
    return value.isDouble() ? QString::number(value.toInteger()) : value.toString();
}

} // namespace

TypedText::TypedText(const QString& source, Language language, bool isLiteral)
    : language_(language), isLiteral_(isLiteral) {
    pieces_ = piecesOf(scripts::withoutMarks(source));
    if (!isLiteral)
        markScripts();
}

TypedText::Pieces TypedText::piecesOf(const QString& source) const {
    Pieces pieces;
    Figures figures;
    for (qsizetype at = 0; at < source.size(); ++at) {
        const QChar c = source[at];
        const bool doubled = (c == u'{' || c == u'}') && source.mid(at + 1, 1) == c;
        const qsizetype end = c == u'{' && !doubled ? source.indexOf(u'}', at) : -1;
        const QString figure = end < 0 ? QString() : source.mid(at, end + 1 - at);
        if (const auto value = figures.fill(figure); value && !value->isEmpty()) {
            pieces.push_back({value->brief(language_), figure});
            at = end;
        } else {
            pieces.push_back({c});
            at += doubled ? 1 : 0;
        }
    }
    return pieces;
}

void TypedText::markScripts() {
    QString letters;
    for (const Piece& piece : pieces_)
        letters += piece.figure.isEmpty() ? piece.text[0] : u'0';
    Pieces marked;
    qsizetype at = 0;
    for (const scripts::Run& run : scripts::runsOf(scripts::marked(letters))) {
        const bool isScript = run.level != Level::Plain;
        at += isScript ? 2 : 0;
        for (const qsizetype end = at + run.text.size(); at < end; ++at) {
            if (!isScript && letters[at] == kJoiner && opensScript(letters.left(at)) &&
                letters.mid(at + 1, 1) == u'(')
                continue;
            marked.push_back({pieces_[at].text, pieces_[at].figure, run.level});
        }
        at += isScript ? 1 : 0;
    }
    pieces_ = std::move(marked);
}

QString TypedText::shown() const {
    QString text;
    for (const Piece& piece : pieces_)
        text += piece.text;
    return asInBox(text);
}

std::vector<TypedText::Stretch> TypedText::stretches() const {
    std::vector<Stretch> found;
    int at = 0;
    for (const Piece& piece : pieces_) {
        const int from = std::exchange(at, at + static_cast<int>(piece.text.size()));
        if (!piece.figure.isEmpty() || piece.level != Level::Plain)
            found.push_back({{from, at}, piece.level, !piece.figure.isEmpty()});
    }
    return found;
}

QString TypedText::source() const {
    return written(!isLiteral_);
}

QString TypedText::sourceAmongScripts() const {
    return written(true);
}

QString TypedText::written(bool hasScripts) const {
    QString source;
    for (auto piece = pieces_.begin(); piece != pieces_.end();) {
        const Level level = piece->level;
        QStringList run;
        for (; piece != pieces_.end() && piece->level == level; ++piece) {
            const bool isBrace = piece->text == u'{' || piece->text == u'}';
            run << (piece->figure.isEmpty() ? piece->text.repeated(isBrace ? 2 : 1)
                                            : piece->figure);
        }
        if (level != Level::Plain && bracketsPair(run.join(QString()))) {
            source += (level == Level::Raised ? "^(" : "_(") + run.join(QString()) + u')';
            continue;
        }
        for (const QString& part : run)
            source += hasScripts && part == u'(' && opensScript(source) ? kJoiner + part : part;
    }
    return source;
}

Span TypedText::piecesUnder(Span span) const {
    Span indexes;
    int at = 0;
    for (const Piece& piece : pieces_) {
        indexes.to += at < span.to ? 1 : 0;
        at += static_cast<int>(piece.text.size());
        indexes.from += at <= span.from ? 1 : 0;
    }
    // What is typed inside a figure goes after it.
    return span.from < span.to ? indexes : Span{indexes.to, indexes.to};
}

int TypedText::replace(Span span, Pieces pieces, TypedText* cut) {
    const Span under = piecesUnder(span);
    const auto first = pieces_.begin() + under.from;
    const auto last = pieces_.begin() + under.to;
    // A new letter is a script if all that it replaces is, or if it stands between two that are.
    Level level = Level::Plain;
    if (first != last &&
        std::all_of(first, last, [&](const Piece& piece) { return piece.level == first->level; }))
        level = first->level;
    else if (first != pieces_.begin() && last != pieces_.end() &&
             std::prev(first)->level == last->level)
        level = last->level;
    for (Piece& piece : pieces)
        piece.level = piece.level == Level::Plain ? level : piece.level;
    if (cut != nullptr && first != last)
        cut->pieces_.assign(first, last);
    pieces_.insert(pieces_.erase(first, last), pieces.begin(), pieces.end());
    int cursor = 0;
    for (int index = 0; index < under.from + std::ssize(pieces); ++index)
        cursor += static_cast<int>(pieces_[index].text.size());
    return cursor;
}

int TypedText::retype(const QString& text, int cursor, Span selected, TypedText& cut) {
    const QString before = shown();
    const Span span = changedSpan(before, text, cursor, selected);
    const QString typed = text.mid(span.from, text.size() - before.size() + span.to - span.from);
    Pieces pieces;
    // One letter is a key that was pressed, and no paste.
    if (typed.size() > 1 && typed == cut.shown()) {
        pieces = cut.pieces_;
        for (Piece& piece : pieces) {
            piece.text = piece.figure.isEmpty() ? piece.text : piecesOf(piece.figure).front().text;
            piece.level = isLiteral_ ? Level::Plain : piece.level;
        }
    } else {
        for (const QChar c : scripts::withoutMarks(typed)) {
            if (c == u'\n' || c == u'\t' || c.category() != QChar::Other_Control)
                pieces.push_back({c == u'\t' ? QChar::Space : c});
        }
    }
    return replace(span, std::move(pieces), &cut);
}

int TypedText::putFigure(Span span, const QString& expression) {
    return replace(span, piecesOf(u'{' + expression + u'}'), nullptr);
}

void TypedText::toggleRaised(Span span) {
    const Span under = piecesUnder(span);
    if (isLiteral_ || under.from == under.to)
        return;
    const Level level = pieces_[under.from].level == Level::Plain ? Level::Raised : Level::Plain;
    for (int index = under.from; index < under.to; ++index)
        pieces_[index].level = level;
}

void TypedText::shorten(int longest) {
    pieces_.resize(std::min<std::size_t>(pieces_.size(), longest));
    while (!pieces_.empty() &&
           (source().size() > longest || pieces_.back().text.back().isHighSurrogate()))
        pieces_.pop_back();
}

QString sourceIn(const QJsonValue& text, Language language, Language leading) {
    if (text.isObject())
        return sourceOf(text[languageCode(language)]);
    return language == leading ? sourceOf(text) : QString();
}

QJsonValue withSource(const QJsonValue& text, Language language, Language leading,
                      const QString& source) {
    const bool isShared = !sourceOf(text).isEmpty();
    if (isShared && language == leading)
        return source;
    QJsonObject both = text.toObject();
    if (isShared)
        both[languageCode(leading)] = sourceOf(text);
    both[languageCode(language)] = source;
    if (source.isEmpty())
        both.remove(languageCode(language));
    return both.isEmpty() ? QJsonValue("") : both;
}

Phrase wordsOf(const QJsonValue& text) {
    const auto read = [&](Language language, Language other) {
        const QString own = sourceIn(text, language, language);
        const QString source = own.isEmpty() ? sourceIn(text, other, other) : own;
        const auto filled = Figures().fill(scripts::withoutMarks(source));
        return scripts::flat(scripts::marked(filled ? filled->brief(language) : source));
    };
    return {read(Language::English, Language::Chinese), read(Language::Chinese, Language::English)};
}

QJsonValue textSaying(const Phrase& words) {
    QJsonObject both;
    for (const Language language : {Language::English, Language::Chinese}) {
        TypedText text;
        TypedText cut;
        text.retype(words.brief(language), 0, {}, cut);
        both[languageCode(language)] = text.source();
    }
    return both;
}

} // namespace hanoi::lesson
