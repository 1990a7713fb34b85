<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>%1 was left as it is, so choose another name.</source>
        <translation>不能覆盖 %1，请换一个文件名。</translation>
    </message>
    <message>
        <source>A saved attempt holds at most %1 moves.</source>
        <translation>保存的练习最多只能有 %1 步。</translation>
    </message>
    <message>
        <source>The name is longer than %1 characters.</source>
        <translation>姓名超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or is not text.</source>
        <translation>“%1”缺失或不是文本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from 0 to %2.</source>
        <translation>“%1”必须是 0 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>In this puzzle a part must have the goal of the whole.</source>
        <translation>在这种玩法中，只练一段时，目标也必须和整道题相同。</translation>
    </message>
    <message>
        <source>%1 is not a number of moves.</source>
        <translation>%1 不是有效的步数。</translation>
    </message>
    <message>
        <source>Move %1, %2, is not a move of this puzzle.</source>
        <translation>第 %1 步（%2）不是这种玩法里的走法。</translation>
    </message>
    <message>
        <source>Its move %1 breaks the rules.</source>
        <translation>其中第 %1 步违反了规则。</translation>
    </message>
    <message>
        <source>The saved attempt is damaged.</source>
        <translation>保存的练习已损坏。</translation>
    </message>
    <message>
        <source>A saved attempt is at most %1 MB.</source>
        <translation>练习文件不能超过 %1 MB。</translation>
    </message>
    <message>
        <source>It is cut short or is not JSON, at line %1.</source>
        <translation>文件不完整或不是 JSON，问题在第 %1 行。</translation>
    </message>
    <message>
        <source>This is not an attempt saved by Hanoi Lab.</source>
        <translation>这不是汉诺塔实验室保存的练习。</translation>
    </message>
    <message>
        <source>It does not say its version.</source>
        <translation>文件没有注明格式版本。</translation>
    </message>
    <message>
        <source>It was saved by a newer Hanoi Lab, in format %1. This one reads up to format %2.</source>
        <translation>它由更新版本的汉诺塔实验室保存，格式版本为 %1；本程序最高只能读取版本 %2。</translation>
    </message>
    <message>
        <source>%1, %2: solved in %3</source>
        <translation>%1，%2：已完成，共 %3</translation>
    </message>
    <message>
        <source>%1, %2: %3 made</source>
        <translation>%1，%2：已走 %3</translation>
    </message>
    <message>
        <source>This work is damaged, so it cannot be opened.</source>
        <translation>这份记录已损坏，无法打开。</translation>
    </message>
    <message>
        <source>This work was kept by a newer Hanoi Lab.</source>
        <translation>这份记录是更新版本的汉诺塔实验室保存的。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hanoi Lab.</source>
        <translation>%1 是更新版本的汉诺塔实验室保存的。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>It is left as it is, so new stars last only until the window closes.</source>
        <translation>程序不会改动这个文件，所以新得的星星存不下来，关闭窗口后就没有了。</translation>
    </message>
    <message>
        <source>Your stars are not saved yet.</source>
        <translation>你的星星还没能保存下来。</translation>
    </message>
    <message>
        <source>Another window is writing in %1.</source>
        <translation>另一个窗口正在写入 %1。</translation>
    </message>
</context>
</TS>
