#include "lesson/field.h"

#include "text/numbers.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hanoi::lesson {
namespace {

std::optional<qint64> wholeNumber(const QJsonValue& value) {
    const qint64 number = value.toInteger(0);
    return value.isDouble() && number == value.toInteger(1) ? std::optional(number) : std::nullopt;
}

} // namespace

Field::Field(Reading& reading, QJsonValue value, QString path)
    : reading_(&reading), value_(std::move(value)), path_(std::move(path)) {}

void Field::fail(const Phrase& fault) const {
    if (!isSound())
        return;
    const int page = reading_->page;
    if (path_.isEmpty() && page == 0) {
        reading_->fault = fault;
        return;
    }
    const Phrase place = page == 0         ? Phrase::tr("Field %2: %3")
                         : path_.isEmpty() ? Phrase::tr("Page %1: %3")
                                           : Phrase::tr("Page %1, field %2: %3");
    reading_->fault = place.with(page, quoted(path_), fault);
}

void Field::expected(const Phrase& what) const {
    fail((exists() ? Phrase::tr("It must be %1.") : Phrase::tr("It is missing, and must be %1."))
             .with(what));
}

Field Field::operator[](const QString& key) const {
    return {*reading_, value_.toObject().value(key), path_.isEmpty() ? key : path_ + '.' + key};
}

void Field::allow(const QStringList& keys) const {
    if (!isObject())
        expected(Phrase::tr("fields between { and }"));
    for (const QString& key : value_.toObject().keys()) {
        if (isSound() && !keys.contains(key))
            (*this)[key].fail(
                Phrase::tr("There is no such field here. There are: %1.").with(keys.join(", ")));
    }
}

std::vector<Field> Field::items(int fewest, int most) const {
    const QJsonArray array = value_.toArray();
    const bool isList = value_.isArray() || (!exists() && fewest == 0);
    if (!isList || array.size() < fewest || array.size() > most)
        expected(Phrase::tr("a list of %1 to %2 items between [ and ]").with(fewest, most));
    std::vector<Field> fields;
    for (qsizetype index = 0; isSound() && index < array.size(); ++index)
        fields.emplace_back(*reading_, array[index],
                            path_ + '[' + QString::number(index + 1) + ']');
    return fields;
}

QString Field::filled(Language language, int longest) const {
    const auto number = wholeNumber(value_);
    const QString source = number ? QString::number(*number) : value_.toString();
    if ((!number && !value_.isString()) || source.size() > longest)
        expected(Phrase::tr("a text of at most %1 characters").with(longest));
    if (!isSound())
        return {};
    const auto text = reading_->figures.fill(source, language);
    if (!text)
        fail(text.error());
    return text ? *text : QString();
}

Phrase Field::text(int longest) const {
    if (!isObject()) {
        const QString english = filled(Language::English, longest);
        const bool differs = value_.toString().contains("roughly");
        return {english, differs ? filled(Language::Chinese, longest) : english};
    }
    allow({"en", "zh"});
    const Field english = (*this)["en"];
    const Field chinese = (*this)["zh"];
    const QString first = (english.exists() ? english : chinese).filled(Language::English, longest);
    const QString second =
        (chinese.exists() ? chinese : english).filled(Language::Chinese, longest);
    return {first.isEmpty() ? second : first, second.isEmpty() ? first : second};
}

Phrase Field::textOrNone(int longest) const {
    return exists() ? text(longest) : Phrase();
}

Count Field::number() const {
    if (const auto number = wholeNumber(value_))
        return *number;
    if (!value_.isString())
        expected(Phrase::tr("a whole number, or an expression in quotes"));
    if (!isSound())
        return 0;
    QString expression = value_.toString().trimmed();
    if (expression.startsWith(u'{') && expression.endsWith(u'}'))
        expression = expression.mid(1).chopped(1);
    const auto value = reading_->figures.evaluate(expression);
    if (!value)
        fail(value.error());
    return value ? *value : 0;
}

Count Field::number(const Count& lowest, const Count& highest) const {
    Count value = number();
    if (value >= lowest && value <= highest)
        return value;
    fail(Phrase::tr("It is %1, and must be from %2 to %3.").with(value, lowest, highest));
    return lowest;
}

int Field::integer(int lowest, int highest) const {
    return number(lowest, highest).clamped(lowest, highest);
}

bool Field::flag() const {
    if (exists() && !value_.isBool())
        expected(Phrase::tr("true or false, without quotes"));
    return value_.toBool();
}

int Field::indexAmong(const QStringList& words) const {
    const qsizetype index = words.indexOf(value_.toString());
    if (index < 0)
        expected(Phrase::tr("one of: %1").with(words.join(", ")));
    return index < 0 ? 0 : static_cast<int>(index);
}

QString Field::word() const {
    constexpr int kLongestWord = 600; // A position of 128 discs.
    if (const auto number = wholeNumber(value_))
        return QString::number(*number);
    if (!value_.isString() || value_.toString().size() > kLongestWord)
        expected(Phrase::tr("a text of at most %1 characters").with(kLongestWord));
    return halfWidth(value_.toString().left(kLongestWord)).trimmed();
}

} // namespace hanoi::lesson
