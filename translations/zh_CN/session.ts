<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>First go back to where you left the method&apos;s way.</source>
        <translation>先退回去，回到和参考解法开始不一样的那一步。</translation>
    </message>
    <message>
        <source>Nothing has to be cleared first: look for the last one that is out of place.</source>
        <translation>现在不用先腾地方。找一找：还没到位的，哪个编号最大？</translation>
    </message>
    <message>
        <source>What must happen before %1 can move?</source>
        <translation>想一想：%1怎样才能动？</translation>
    </message>
    <message>
        <source>The next to move: %1.</source>
        <translation>下一步要动的是：%1。</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>现在%1。</translation>
    </message>
    <message>
        <source>The tower is whole, but it stands on %1. It counts only on the target, %2.</source>
        <translation>整座塔移到了 %1 柱，可目标柱是 %2，移到那里才算完成。</translation>
    </message>
    <message numerus="yes">
        <source>Not finished: the pair(s) %1 lie upside down.</source>
        <translation>
            <numerusform>还没完成：%1 号盘上下颠倒了。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the method&apos;s move, but it may be just as good.</source>
        <translation>这一步和参考解法不同，但也可能一样好。</translation>
    </message>
    <message>
        <source>Make the board match the goal.</source>
        <translation>照着目标图，摆成一样的局面。</translation>
    </message>
    <message>
        <source>That move is not allowed. Why not?</source>
        <translation>不能这样走。想一想，为什么？</translation>
    </message>
    <message>
        <source>✓ optimal</source>
        <translation>✓ 最优</translation>
    </message>
    <message>
        <source>by the method</source>
        <translation>参考解法</translation>
    </message>
    <message>
        <source>your own way</source>
        <translation>自己的走法</translation>
    </message>
    <message>
        <source>The goal is already reached, so no move is needed.</source>
        <translation>已经是目标的样子，一步也不用走。</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>完成了，共 %1。</translation>
    </message>
    <message>
        <source>Solved in %1. The known method takes %2.</source>
        <translation>完成了，共 %1。参考解法要 %2 步。</translation>
    </message>
    <message>
        <source>Solved in %1, the fewest possible!</source>
        <translation>完成了！只用 %1，不可能更少了。</translation>
    </message>
    <message>
        <source>Solved in %1. It can be done in %2, which is %3 fewer.</source>
        <translation>完成了，共 %1。最少只要 %2 步，还能省 %3 步。</translation>
    </message>
    <message>
        <source>That is allowed, but it is a detour: it adds %1.</source>
        <translation>这一步符合规则，但绕路了：要多走 %1。</translation>
    </message>
    <message>
        <source>Move %1 was %2.</source>
        <translation>第 %1 步走的是“%2”。</translation>
    </message>
    <message>
        <source>There is not enough memory to finish this.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>Searching for the shortest way…</source>
        <translation>正在搜索最短的走法……</translation>
    </message>
    <message>
        <source>This could not be finished: %1</source>
        <translation>没能完成：%1</translation>
    </message>
    <message>
        <source>Good: that move wastes nothing.</source>
        <translation>好！这一步没有浪费。</translation>
    </message>
    <message>
        <source>Try another move here, not %1.</source>
        <translation>这一步别走“%1”，换个走法试试。</translation>
    </message>
    <message>
        <source>part of a detour</source>
        <translation>绕路</translation>
    </message>
    <message>
        <source>That move follows the method.</source>
        <translation>这一步和参考解法一样。</translation>
    </message>
</context>
</TS>
