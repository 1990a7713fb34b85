#include "check/reading/tokenizer.h"

namespace hanoi::check {
namespace {

constexpr const char* kRoles =
    "source|src|start|origin|begin|beg|initial|起始|起点|起點|源|初始|来源|來源 "
    "auxiliary|aux|spare|helper|temp|tmp|temporary|buffer|intermediate|transit|other|"
    "辅助|輔助|过渡|過渡|中转|中轉|临时 "
    "destination|dest|dst|des|target|goal|end|final|finish|目标|目標|目的|终点|終點";

// Each family has its pegs in order, with bars between the names that one peg goes by.
QStringList families() {
    return QString("A B C D E F G H,1 2 3 4 5 6 7 8,0 1 2 3 4 5 6 7,X Y Z W,"
                   "left|L middle|mid|center|centre|M|C right|R,%1,"
                   "S A|H|T|M|B|I|V D,S A|H|M|B|V T,S A|H|T|M E,F A|H|V|U T,P Q R S,"
                   "I ii iii iv V vi vii viii,one two three four five six seven eight,"
                   "first second|middle third|last fourth,甲 乙 丙 丁 戊 己 庚 辛,"
                   "左|左边|左侧 中|中间 右|右边|右侧")
        .arg(QString(kRoles).replace("|aux|", "|aux|middle|mid|中间|"))
        .split(u',');
}

using Rows = QList<std::pair<Kind, QString>>;

// The words of every puzzle, and then these.
Lexicon lexiconWith(const Rows& own) {
    using enum Kind;
    // Some Chinese words are listed only so that they are not split.
    const Rows shared{
        {Word, "move 其中 中的 中文 下一步 下面 上面 以上 任意 自动 一次 一步步"},
        {N, "n"},
        {Moves, "moves"},
        {Limit, "max maximum most least than example 最多 至少 小于 大于 超过 例如"},
        {Filler,
         "no number num nr id the of and then next finally now 编号 编号为 序号 为 是 先 首先 再 然后 接着 最后"},
        {Ordinal, "st nd rd th 第 号 號"},
        {Counter, "个 個 块 片 张 根 只"},
        {Step, "step steps turn round count 步 步骤 次 次数 步数"},
        {Prompt, "enter input please many 输入 请 輸入 請"},
        {Summary,
         "total all solve solving solved solution minimum required needed takes took complete "
         "completed finished task problem puzzle case test student hanoi process elapsed seconds "
         "都 移动了 共 一共 总共 总 合计 需要 全部 所有 完成 如下 以下 最少 汉诺塔 河内塔 河內塔 九连环 问题 耗时 用时"},
    };
    Lexicon lexicon;
    for (const auto& [kind, words] : shared + own) {
        for (const QString& word : words.toLower().replace(u'|', u' ').split(u' '))
            lexicon.insert(word, kind);
    }
    return lexicon;
}

} // namespace

Lexicon towerLexicon() {
    using enum Kind;
    const QStringList roles = QString(kRoles).split(u' ');
    return lexiconWith({
        {Disc,
         "disk disc plate dish ring block piece sheet size 盘 盘子 圆盘 圆片 碟 碟子 盘片 金片 圆环 盤 盤子 圓盤"},
        {Discs,
         "disks discs diskes plates dishes rings blocks pieces levels layers height 层 阶 層"},
        {Peg,
         "peg rod tower pole pillar post stack needle column pin stick 柱 柱子 塔 杆 座 针 塔座"},
        {From, "from off 从 從 由 自 来自"},
        {To, "to onto into on 到 至 往 向 给 放入 移入 放在"},
        {Via, "via using through with means 借助 经过 通过 经由 利用 经"},
        {Name, "j k o " + families().join(u' ')},
        {Source, roles[0]},
        {Spare, roles[1]},
        {Target, roles[2]},
    });
}

Lexicon ringLexicon() {
    using enum Kind;
    return lexiconWith({
        {Disc, "ring rings 环"},
        {Discs, "连环 連環"},
        {Word, "架上 框上 杆上 柄上 剑上"},
        {On, "on up in u onto install insert attach mount add replace 放回 上 装 套 挂 穿"},
        {Off, "off down out d remove removed detach unmount 下 卸 拆 解下 取 摘"},
    });
}

QStringList pegsInOrder(const QStringList& seen, int places) {
    for (const QString& family : families()) {
        QStringList pegs = family.split(u' ').mid(0, places);
        for (QString& peg : pegs) {
            const QStringList names = peg.split(u'|');
            const auto name = std::ranges::find_first_of(names, seen);
            peg = name != names.end() ? *name : names[0];
        }
        const auto isPlaced = [&](const QString& name) { return pegs.contains(name); };
        if (pegs.size() == places && std::ranges::all_of(seen, isPlaced))
            return pegs;
    }
    return {};
}

int sideOfName(const QString& name) {
    if (name == "left" || name == "L" || name.startsWith(u'左'))
        return -1;
    return name == "right" || name == "R" || name.startsWith(u'右') ? 1 : 0;
}

} // namespace hanoi::check
