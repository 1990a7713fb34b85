#include "check/reading/peg_names.h"

#include <algorithm>

namespace hanoi::check {
namespace {

// For each peg, the names that it goes by.
using Family = QList<QStringList>;

Family familyOf(const char* pegs) {
    Family family;
    for (const QString& peg : QString::fromUtf8(pegs).split(u' '))
        family.append(peg.split(u'|'));
    return family;
}

const Family& roleWords() {
    static const Family family = familyOf(
        "source|src|start|origin|begin|beg|initial|起始|起点|源|初始 "
        "auxiliary|aux|spare|helper|temp|tmp|temporary|buffer|intermediate|transit|辅助|过渡|中转|临时 "
        "destination|dest|dst|des|target|goal|end|final|目标|目的|终点");
    return family;
}

const QList<Family>& families() {
    static const QList<Family> all = [] {
        Family roles = roleWords();
        roles[1] << "middle"
                 << "mid"
                 << "中间";
        return QList<Family>{
            familyOf("a b c d e f g h"),
            familyOf("1 2 3 4 5 6 7 8"),
            familyOf("0 1 2 3 4 5 6 7"),
            familyOf("x y z w"),
            familyOf("left|l middle|mid|center|centre|m|c right|r"),
            roles,
            familyOf("s a|h|t|m|b|i|v d"),
            familyOf("s a|h|m|b|v t"),
            familyOf("s a|h|t|m e"),
            familyOf("f a|h|v|u t"),
            familyOf("p q r s"),
            familyOf("i ii iii iv v vi vii viii"),
            familyOf("one two three four five six seven eight"),
            familyOf("first second third fourth"),
            familyOf("甲 乙 丙 丁 戊 己 庚 辛"),
            familyOf("左|左边|左侧 中|中间 右|右边|右侧"),
            familyOf("① ② ③ ④ ⑤ ⑥ ⑦ ⑧"),
        };
    }();
    return all;
}

std::optional<QStringList> fit(const Family& family, const QStringList& seen, int places) {
    if (family.size() < places)
        return std::nullopt;
    QStringList pegs;
    qsizetype placed = 0;
    for (const QStringList& names : family.first(places)) {
        const auto name = std::ranges::find_first_of(names, seen);
        placed += name != names.end() ? 1 : 0;
        pegs.append(name != names.end() ? *name : names.front());
    }
    return placed == seen.size() ? std::optional(pegs) : std::nullopt;
}

} // namespace

QStringList knownPegNames() {
    QStringList known;
    for (char letter = 'a'; letter <= 'z'; ++letter)
        known.append(QChar(letter));
    for (const Family& family : families()) {
        for (const QStringList& names : family)
            known += names;
    }
    return known;
}

std::optional<QStringList> pegsInOrder(const QStringList& seen, int places) {
    for (const Family& family : families()) {
        if (auto pegs = fit(family, seen, places))
            return pegs;
    }
    return std::nullopt;
}

int sideOfName(const QString& name) {
    static const Family sides = familyOf("left|l|左|左边|左侧 right|r|右|右边|右侧");
    return sides[0].contains(name) ? -1 : sides[1].contains(name) ? 1 : 0;
}

std::optional<int> roleOfName(const QString& name) {
    for (int role = 0; role < roleWords().size(); ++role) {
        if (roleWords()[role].contains(name))
            return role;
    }
    return std::nullopt;
}

} // namespace hanoi::check
