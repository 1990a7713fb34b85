#include "lesson/editing/field_path.h"

#include <QJsonArray>
#include <span>

namespace hanoi::lesson {
namespace {

// A key, or else the number of an item.
struct Turn {
    QString key;
    int number = 0;
};

std::vector<Turn> turnsOf(const QString& field) {
    std::vector<Turn> turns;
    for (const QString& part : QString(field).replace(u'[', ".[").split(u'.', Qt::SkipEmptyParts))
        turns.push_back({part, part.startsWith(u'[') ? part.mid(1, part.size() - 2).toInt() : 0});
    return turns;
}

QJsonValue after(const QJsonValue& holder, const Turn& turn) {
    return turn.number > 0 ? holder[turn.number - 1] : holder[turn.key];
}

QJsonValue replaced(const QJsonValue& holder, std::span<const Turn> turns,
                    const QJsonValue& value) {
    if (turns.empty())
        return value;
    const Turn& turn = turns.front();
    const QJsonValue inner = replaced(after(holder, turn), turns.subspan(1), value);
    if (turn.number <= 0) {
        QJsonObject object = holder.toObject();
        object.insert(turn.key, inner);
        return object;
    }
    QJsonArray list = holder.toArray();
    if (turn.number > list.size())
        list.append(inner);
    else if (inner.isUndefined())
        list.removeAt(turn.number - 1);
    else
        list.replace(turn.number - 1, inner);
    return list;
}

} // namespace

QJsonValue valueAt(const QJsonObject& root, const QString& field) {
    QJsonValue value = root;
    for (const Turn& turn : turnsOf(field))
        value = after(value, turn);
    return value;
}

QJsonObject withValue(const QJsonObject& root, const QString& field, const QJsonValue& value) {
    return replaced(root, turnsOf(field), value).toObject();
}

QJsonObject without(const QJsonObject& root, const QString& field) {
    return valueAt(root, field).isUndefined() ? root
                                              : withValue(root, field, QJsonValue::Undefined);
}

int lengthAt(const QJsonObject& root, const QString& list) {
    return static_cast<int>(valueAt(root, list).toArray().size());
}

QString pathOf(const Site& site) {
    return site.page > 0 ? itemOf("pages", site.page) + u'.' + site.field : site.field;
}

QString itemOf(const QString& list, int number) {
    return list + QString("[%1]").arg(number);
}

QString holderOf(const QString& field) {
    return field.left(
        std::max<qsizetype>(0, field.lastIndexOf(field.endsWith(u']') ? u'[' : u'.')));
}

QString keyOf(const QString& field) {
    return field.section(u'.', -1).section(u'[', 0, 0);
}

int numberIn(const QString& field, const QString& list) {
    const std::vector<Turn> turns = turnsOf(field);
    const auto found = std::ranges::find(turns, list, &Turn::key);
    return turns.end() - found > 1 ? std::next(found)->number : 0;
}

} // namespace hanoi::lesson
