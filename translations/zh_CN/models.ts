<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Phrase</name>
    <message>
        <source>%1 to go</source>
        <translation>最少还要 %1 步</translation>
    </message>
    <message>
        <source>at most %1 to go</source>
        <translation>至多还要 %1 步</translation>
    </message>
</context>
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>Peg %1: empty</source>
        <translation>%1 柱：空</translation>
    </message>
    <message>
        <source>Peg %1, from the bottom up: %2</source>
        <translation>%1 柱，自下而上：%2</translation>
    </message>
    <message>
        <source>%1 on %2 pegs</source>
        <translation>%1，%2 根柱</translation>
    </message>
    <message>
        <source>The two boards make one move each at a time. Which will finish first?</source>
        <translation>两边同时各走一步，哪一边先完成？</translation>
    </message>
    <message>
        <source>A tie: both take %1.</source>
        <translation>不分胜负：都是 %1。</translation>
    </message>
    <message>
        <source>%1 wins: %2 against %3.</source>
        <translation>%1 获胜：%2 步对 %3 步。</translation>
    </message>
    <message>
        <source>part of the way</source>
        <translation>其中的一段</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) made</source>
        <translation>
            <numerusform>已走 %1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1 步</translation>
    </message>
    <message>
        <source>there may be a shorter way</source>
        <translation>可能还有更短的走法</translation>
    </message>
    <message>
        <source>Searching for the shortest way…</source>
        <translation>正在搜索最短的走法……</translation>
    </message>
    <message>
        <source>The shortest way from here</source>
        <translation>从现在起，最快这样走</translation>
    </message>
    <message>
        <source>A way from here</source>
        <translation>从现在起，可以这样走</translation>
    </message>
    <message>
        <source>A shortest way, from a table</source>
        <translation>查表得到的最短走法</translation>
    </message>
    <message>
        <source>Recursion tree</source>
        <translation>递归树</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>moves %1–%2</source>
        <translation>第 %1–%2 步</translation>
    </message>
    <message>
        <source>Finish the rest</source>
        <translation>完成其余的环</translation>
    </message>
    <message>
        <source>From all off</source>
        <translation>距全下</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Gray code</source>
        <translation>格雷码</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>倒过来</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>还剩 %1</translation>
    </message>
    <message>
        <source>Tap a ring to take it off or put it on.</source>
        <translation>点一下某个环，就能把它取下或套上。</translation>
    </message>
    <message>
        <source>Drag any disc to any peg. The goal stays one whole tower.</source>
        <translation>把任意圆盘拖到任意一根柱上。目标始终是一座完整的塔。</translation>
    </message>
    <message>
        <source>Drag any disc to any peg. It slips in at its own size.</source>
        <translation>把任意圆盘拖到任意一根柱上，它会按大小自动就位。</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>剪贴板里没有文字。</translation>
    </message>
    <message>
        <source>Number of rings</source>
        <translation>环数</translation>
    </message>
    <message>
        <source>Number of pairs</source>
        <translation>圆盘对数</translation>
    </message>
    <message>
        <source>Number of discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to %1, so they last only until the window closes.</source>
        <translation>无法把设置保存到 %1，关闭窗口后将不再保留。</translation>
    </message>
    <message>
        <source>Ring %1: on</source>
        <translation>第 %1 环：在框架上</translation>
    </message>
    <message>
        <source>Ring %1: off</source>
        <translation>第 %1 环：已取下</translation>
    </message>
</context>
</TS>
