#include "check/reading/lexicon.h"

#include "check/reading/peg_names.h"

namespace hanoi::check {
namespace {

void add(Lexicon& lexicon, Kind kind, const char* words) {
    for (const QString& word : QString::fromUtf8(words).split(u' '))
        lexicon.insert(word, kind);
}

Lexicon sharedWords() {
    Lexicon words;
    // The Chinese ones are listed so that no character of theirs is taken for a word.
    add(words, Kind::Word, "move moves 其中 中的 中文 下一步 下面 上面 以上 任意 自动 一次 一步步");
    add(words, Kind::Filler,
        "no number num nr id the of and then next finally now 编号 编号为 序号 为 是 先 首先 再 然后 接着 最后");
    add(words, Kind::Ordinal, "st nd rd th 第 号");
    add(words, Kind::Counter, "个 块 片 张 根 只");
    add(words, Kind::Step, "step steps turn round count 步 步骤 次 次数 步数");
    add(words, Kind::Prompt, "enter input please many 输入 请");
    add(words, Kind::Summary,
        "total all solve solving solved solution minimum required needed takes took complete "
        "completed finished task problem puzzle case test hanoi process elapsed seconds "
        "都 移动了 共 一共 总共 总 合计 需要 全部 所有 完成 如下 以下 最少 汉诺塔 九连环 问题 耗时 用时");
    return words;
}

} // namespace

const Lexicon& towerLexicon() {
    static const Lexicon lexicon = [] {
        Lexicon words = sharedWords();
        add(words, Kind::Disc,
            "disk disc plate dish ring block piece sheet size 盘 盘子 圆盘 圆片 碟 碟子 盘片 金片 圆环");
        add(words, Kind::Discs,
            "disks discs plates dishes rings blocks pieces levels layers 层 阶");
        add(words, Kind::Peg,
            "peg rod tower pole pillar post stack needle column pin stick 柱 柱子 塔 杆 座 针 塔座");
        add(words, Kind::From, "from off 从 由 自 来自");
        add(words, Kind::To, "to onto into on 到 至 往 向 给 放入 移入 放在");
        add(words, Kind::Via, "via using through with 借助 经过 通过 经由 利用 经");
        for (const QString& name : knownPegNames())
            words.insert(name, Kind::Name);
        return words;
    }();
    return lexicon;
}

const Lexicon& ringLexicon() {
    static const Lexicon lexicon = [] {
        Lexicon words = sharedWords();
        add(words, Kind::Disc, "ring rings 环");
        add(words, Kind::Discs, "连环");
        add(words, Kind::Word, "架上 框上 杆上 柄上 剑上");
        add(words, Kind::On, "on up in u onto install insert attach mount add 上 装 套 挂 穿");
        add(words, Kind::Off, "off down out d remove removed detach unmount 下 卸 拆 解下 取 摘");
        return words;
    }();
    return lexicon;
}

} // namespace hanoi::check
