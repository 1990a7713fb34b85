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
    <message>
        <source>There is not enough memory to check this.</source>
        <translation>内存不足，无法检查。</translation>
    </message>
    <message>
        <source>Only a file or a folder on this computer can be checked.</source>
        <translation>只能检查这台电脑上的文件或文件夹。</translation>
    </message>
    <message>
        <source>There is no text on the clipboard. Copy the moves first.</source>
        <translation>剪贴板里没有文字，请先复制走法。</translation>
    </message>
    <message>
        <source>The folder %1 has no files to check.</source>
        <translation>文件夹 %1 里没有可检查的文件。</translation>
    </message>
    <message>
        <source>marks</source>
        <comment>a file name</comment>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>any size</source>
        <translation>规模不限</translation>
    </message>
    <message>
        <source>Give %1 different names, from left to right.</source>
        <translation>请从左到右给出 %1 个不同的名称。</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <comment>check</comment>
        <translation>题目</translation>
    </message>
    <message>
        <source>Pegs</source>
        <comment>check</comment>
        <translation>柱数</translation>
    </message>
    <message>
        <source>All off</source>
        <comment>check</comment>
        <translation>全部在下</translation>
    </message>
    <message>
        <source>All on</source>
        <comment>check</comment>
        <translation>全部在上</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>check</comment>
        <translation>起始</translation>
    </message>
    <message>
        <source>Goal</source>
        <comment>check</comment>
        <translation>目标</translation>
    </message>
    <message>
        <source>A move is</source>
        <translation>每一步是</translation>
    </message>
    <message>
        <source>A disc and a peg</source>
        <translation>盘号和目标柱</translation>
    </message>
    <message>
        <source>Two pegs</source>
        <translation>两根柱子</translation>
    </message>
    <message>
        <source>First comes</source>
        <translation>先写的是</translation>
    </message>
    <message>
        <source>Where from</source>
        <translation>从哪里来</translation>
    </message>
    <message>
        <source>Where to</source>
        <translation>到哪里去</translation>
    </message>
    <message>
        <source>Ring 1 is</source>
        <translation>第 1 环是</translation>
    </message>
    <message>
        <source>The first bit</source>
        <translation>第一位</translation>
    </message>
    <message>
        <source>The last bit</source>
        <translation>最后一位</translation>
    </message>
    <message>
        <source>Line %1</source>
        <comment>check</comment>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>A move</source>
        <translation>是一步</translation>
    </message>
    <message>
        <source>Not a move</source>
        <translation>不是一步</translation>
    </message>
    <message>
        <source>Disc numbers</source>
        <translation>盘号</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>要核对</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>不核对</translation>
    </message>
    <message>
        <source>Smallest is 1</source>
        <translation>最小的是 1</translation>
    </message>
    <message>
        <source>Smallest is 0</source>
        <translation>最小的是 0</translation>
    </message>
    <message>
        <source>Largest is 1</source>
        <translation>最大的是 1</translation>
    </message>
    <message>
        <source>Largest is 0</source>
        <translation>最大的是 0</translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation>编号方式</translation>
    </message>
    <message>
        <source>%1 (run %2)</source>
        <translation>%1（第 %2 组）</translation>
    </message>
    <message>
        <source>%1 of %2 optimal</source>
        <translation>共 %2 份，%1 份最优</translation>
    </message>
    <message>
        <source>How many discs? %1</source>
        <translation>请输入圆盘个数：%1</translation>
    </message>
    <message>
        <source>A program with a bug</source>
        <translation>有错的程序</translation>
    </message>
    <message>
        <source>A detour on paper</source>
        <translation>绕了弯路的手写解法</translation>
    </message>
    <message>
        <source>Four rings, all correct</source>
        <translation>正确的四连环解法</translation>
    </message>
    <message>
        <source>%1 lines hold no move and were skipped.</source>
        <translation>有 %1 行不含走法，已跳过。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped: line(s) %1.</source>
        <translation>
            <numerusform>已跳过第 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <comment>a list</comment>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>The best move here: %1.</source>
        <translation>这里最好的一步是：%1。</translation>
    </message>
    <message>
        <source>%1, %2: %3 made, on %4.</source>
        <translation>%1，%2：已走 %3，时间 %4。</translation>
    </message>
    <message>
        <source>Your moves are not being saved automatically.</source>
        <translation>目前无法自动保存你走的步。</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>未能打开 %1。</translation>
    </message>
    <message>
        <source>%1 was handed in by a student, so choose another name.</source>
        <translation>%1 是学生的作业，请换一个文件名。</translation>
    </message>
    <message>
        <source>Move disk %1 from %2 to %3</source>
        <translation>把 %1 号盘从 %2 移到 %3</translation>
    </message>
    <message>
        <source>Nothing was saved: choose a folder on this computer and give the file a name.</source>
        <translation>没有保存：请选择这台电脑上的文件夹，并填写文件名。</translation>
    </message>
    <message>
        <source>There is not enough memory to draw this.</source>
        <translation>内存不足，无法绘制。</translation>
    </message>
    <message>
        <source>The shortest way is still being worked out. Try again in a moment.</source>
        <translation>还在计算最短的走法，请稍后再试。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
</context>
</TS>
