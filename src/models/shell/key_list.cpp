#include "models/shell/key_list.h"

namespace hanoi {
namespace {

Phrase nameOfKey(const QKeySequence& sequence) {
    static const std::map<Qt::Key, Phrase> names{
        {Qt::Key_Left, QString("←")},         {Qt::Key_Right, QString("→")},
        {Qt::Key_Up, QString("↑")},           {Qt::Key_Down, QString("↓")},
        {Qt::Key_PageDown, QString("PgDn")},  {Qt::Key_Return, QString("Enter")},
        {Qt::Key_Space, Phrase::tr("Space")}, {Qt::Key_Period, Phrase::tr("full stop")}};
    const QString whole = sequence.toString();
    const auto name = names.find(sequence[0].key());
    return name == names.end() ? whole
                               : Phrase(whole.left(whole.lastIndexOf(u'+') + 1)) + name->second;
}

} // namespace

KeyList::KeyList(const Preferences& preferences, std::function<const Actions*()> actions)
    : ViewModel(preferences), actions_(std::move(actions)) {
    rows_.role("keys", &Row::keys).role("meaning", &Row::meaning);
}

void KeyList::refresh() {
    constexpr qsizetype kMostNamed = 3;
    std::vector<Row> rows;
    QSet<QKeySequence> taken;
    for (const UserAction* action : actions_()->all()) {
        const ActionRow& row = action->row();
        if (!action->isOffered() && row.menu != Menu::Window)
            continue;
        QStringList names{brief(row.keyRange)};
        for (const QKeySequence& key : action->keys(false)) {
            if (!taken.contains(key))
                names.append(titled(nameOfKey(key)));
            taken.insert(key);
        }
        names.removeAll(QString());
        names.removeDuplicates();
        const Phrase meaning = row.meaning.isEmpty() ? row.title : row.meaning;
        if (!names.isEmpty())
            rows.push_back({names.mid(0, kMostNamed).join(", "), label(meaning.capitalised())});
        names.clear();
        for (const QKeySequence& key : action->keys(true))
            names.append(titled(nameOfKey(key)));
        if (!names.isEmpty())
            rows.push_back(
                {names.join(", "), label(Phrase::tr("While presenting: %1").with(meaning))});
    }
    rows_.assign(std::move(rows));
}

} // namespace hanoi
