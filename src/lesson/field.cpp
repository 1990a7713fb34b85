#include "lesson/field.h"

#include "text/numbers.h"
#include "text/scripts.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hanoi::lesson {
namespace {

std::optional<qint64> wholeNumber(const QJsonValue& value) {
    const qint64 number = value.toInteger(0);
    return value.isDouble() && number == value.toInteger(1) ? std::optional(number) : std::nullopt;
}

} // namespace

Phrase needsVersionTwo() {
    return Phrase::tr("It needs \"hanoi-lesson\": 2.");
}

Field::Field(Reading& reading, QJsonValue value, Site site)
    : reading_(&reading), value_(std::move(value)), site_(std::move(site)) {}

bool Field::hasFailed() const {
    return reading_->isOver || std::ranges::any_of(reading_->faults, [this](const Fault& fault) {
               return fault.site.holds(site_);
           });
}

bool Field::isSound() const {
    return !hasFailed() && std::ranges::none_of(reading_->faults, [this](const Fault& fault) {
        return site_.holds(fault.site);
    });
}

void Field::fail(const Phrase& fault) const {
    if (hasFailed())
        return;
    reading_->faults.push_back({site_, fault});
    reading_->isOver = reading_->faults.size() >= Reading::kMostFaults ||
                       reading_->figures.isSpent() || reading_->beats > kMostBeats;
}

void Field::expected(const Phrase& what) const {
    fail((exists() ? Phrase::tr("It must be %1.") : Phrase::tr("It is missing, and must be %1."))
             .with(what));
}

Field Field::operator[](const QString& key) const {
    return {*reading_,
            value_.toObject().value(key),
            {site_.page, site_.field.isEmpty() ? key : site_.field + '.' + key}};
}

void Field::allow(const QStringList& keys, const QStringList& newer) const {
    if (!isObject())
        expected(Phrase::tr("fields between { and }"));
    const QStringList known = reading_->version > 1 ? keys + newer : keys;
    for (const QString& key : value_.toObject().keys()) {
        if (!reading_->isOver && !known.contains(key))
            (*this)[key].fail(newer.contains(key)
                                  ? needsVersionTwo()
                                  : Phrase::tr("There is no such field here. There are: %1.")
                                        .with(known.join(", ")));
    }
}

std::vector<Field> Field::items(int fewest, int most) const {
    const QJsonArray array = value_.toArray();
    const bool isList = value_.isArray() || (!exists() && fewest == 0);
    if (!isList || array.size() < fewest || array.size() > most)
        expected(Phrase::tr("a list of %1 to %2 items between [ and ]").with(fewest, most));
    std::vector<Field> fields;
    for (qsizetype index = 0; !hasFailed() && index < array.size(); ++index)
        fields.emplace_back(*reading_, array[index],
                            Site{site_.page, site_.field + QString("[%1]").arg(index + 1)});
    return fields;
}

Phrase Field::filled(int longest) const {
    const auto number = wholeNumber(value_);
    const QString source = number ? QString::number(*number) : value_.toString();
    if ((!number && !value_.isString()) || source.size() > longest)
        expected(Phrase::tr("a text of at most %1 characters").with(longest));
    if (hasFailed())
        return {};
    const auto text = reading_->figures.fill(scripts::withoutMarks(source));
    if (!text)
        fail(text.error().cause);
    return text ? *text : Phrase();
}

Phrase Field::literal(int longest) const {
    if (!isObject())
        return filled(longest);
    allow({"en", "zh"});
    const Field english = (*this)["en"];
    const Field chinese = (*this)["zh"];
    if (!english.exists() || !chinese.exists())
        return (english.exists() ? english : chinese).filled(longest);
    const Phrase first = english.filled(longest);
    const Phrase second = chinese.filled(longest);
    return {(first.isEmpty() ? second : first).brief(Language::English),
            (second.isEmpty() ? first : second).brief(Language::Chinese)};
}

Phrase Field::formula(int longest) const {
    const Phrase text = literal(longest);
    return reading_->version > 1 ? text.mapped(scripts::marked) : text;
}

Phrase Field::text(int longest) const {
    return formula(longest).mapped(scripts::flat);
}

Phrase Field::textOrNone(int longest) const {
    return exists() ? text(longest) : Phrase();
}

Phrase Field::formulaOrNone(int longest) const {
    return exists() ? formula(longest) : Phrase();
}

Count Field::number() const {
    if (const auto number = wholeNumber(value_))
        return *number;
    if (!value_.isString())
        expected(Phrase::tr("a whole number, or an expression in quotes"));
    if (hasFailed())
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

QByteArray Field::image() const {
    const QString name = word();
    if (!reading_->images.contains(name))
        fail(Phrase::tr("The lesson has no image of this name."));
    if (hasFailed() || !reading_->decodesImages)
        return {};
    QByteArray& bytes = reading_->decoded[name];
    if (bytes.isEmpty())
        bytes = QByteArray::fromBase64(reading_->images.value(name).toString().toLatin1());
    if (!bytes.startsWith("\x89PNG") && !bytes.startsWith("\xff\xd8\xff"))
        fail(Phrase::tr("The image must be a PNG or a JPEG, written in Base64."));
    return bytes;
}

} // namespace hanoi::lesson
