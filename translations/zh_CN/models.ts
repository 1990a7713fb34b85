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
        <translation>“%1”获胜：%2 步对 %3 步。</translation>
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
        <translation>距全部取下</translation>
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
    <message>
        <source>Build runs at most %1 discs, so that is what it shows.</source>
        <translation>搭建递归最多运行 %1 个圆盘，已按这个数量显示。</translation>
    </message>
    <message>
        <source>Bug %1 of %2: one part of this program is wrong. Run it, then mend it.</source>
        <translation>找错 %1/%2：这个程序有一处是错的。先运行，再把它改对。</translation>
    </message>
    <message>
        <source>Build runs from 1 to %1 discs.</source>
        <translation>搭建递归可以运行 1 到 %1 个圆盘。</translation>
    </message>
    <message>
        <source>The whole program is on the clipboard.</source>
        <translation>完整的程序已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Move %1 is refused</source>
        <translation>第 %1 步不合规则</translation>
    </message>
    <message>
        <source>To move n discs from source via spare to target:
if {0}
if {0}, just move it and return
if {0}, return
{0}
move n − 1 from {1} via {2} to {3}
move n − 1 from {4} via {5} to {6}
move disc n from {7} to {8} {9}
Start: move %1 from {10} via {11} to {12}</source>
        <translation>把 n 个圆盘从起始柱借助辅助柱移到目标柱：
如果{0}
如果{0}，直接移过去，然后返回
如果{0}，返回
{0}
把 n − 1 个从{1}借助{2}移到{3}
把 n − 1 个从{4}借助{5}移到{6}
把 n 号盘从{7}移到{8}{9}
开始：把 %1 个从{10}借助{11}移到{12}</translation>
    </message>
    <message>
        <source>no base case</source>
        <translation>没有终止条件</translation>
    </message>
    <message>
        <source>source</source>
        <translation>起始柱</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>辅助柱</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标柱</translation>
    </message>
    <message>
        <source>When is the problem so small that no further call is needed?</source>
        <translation>问题小到什么程度，就不必再调用自己了？</translation>
    </message>
    <message>
        <source>Does disc n move before the two calls, between them or after them?</source>
        <translation>n 号盘在两次调用之前、之间，还是之后移动？</translation>
    </message>
    <message>
        <source>Which peg does disc n leave?</source>
        <translation>n 号盘从哪根柱子出发？</translation>
    </message>
    <message>
        <source>Which peg does disc n go to?</source>
        <translation>n 号盘移到哪根柱子？</translation>
    </message>
    <message>
        <source>The top call</source>
        <translation>最外层调用</translation>
    </message>
    <message>
        <source>The second call</source>
        <translation>第二次调用</translation>
    </message>
    <message>
        <source>The first call</source>
        <translation>第一次调用</translation>
    </message>
    <message>
        <source>%1: where do its discs start?</source>
        <translation>%1：圆盘从哪根柱子出发？</translation>
    </message>
    <message>
        <source>%1: which peg helps?</source>
        <translation>%1：借助哪根柱子？</translation>
    </message>
    <message>
        <source>%1: where must its discs go?</source>
        <translation>%1：圆盘要移到哪根柱子？</translation>
    </message>
    <message>
        <source>Run your program, or step through it. Tap any blank to change it.</source>
        <translation>运行你的程序，或者一步一步地走。点任何一个空都可以修改。</translation>
    </message>
    <message>
        <source>%1 says: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 means disc %2, but the top disc of %3 is disc %4, so that one moves.</source>
        <translation>%1 想移 %2 号盘，可 %3 最上面是 %4 号盘，移走的就是它。</translation>
    </message>
    <message>
        <source>%1 returns to %2.</source>
        <translation>%1 返回到 %2。</translation>
    </message>
    <message>
        <source>%1 calls %2, and waits for it.</source>
        <translation>%1 调用 %2，并等它返回。</translation>
    </message>
    <message>
        <source>%1 tries %2.</source>
        <translation>%1 想走 %2。</translation>
    </message>
    <message>
        <source>That move is not allowed. Why not?</source>
        <translation>不能这样走。为什么呢？</translation>
    </message>
    <message>
        <source>n = 0, −1, −2… With no base case every call makes another, so none ever returns and the stack overflows.</source>
        <translation>n = 0，−1，−2……没有终止条件，每次调用都再调用一次，永远不会返回，直到栈溢出。</translation>
    </message>
    <message>
        <source>Every move was legal, but the tower stands on %1, not on %2.</source>
        <translation>每一步都合规则，可是塔到了 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>Every move was legal, but the program has ended without the tower on %1.</source>
        <translation>每一步都合规则，可是程序结束了，塔还没有移到 %1。</translation>
    </message>
    <message>
        <source>Solved in %1. Your program is right for any number of discs!</source>
        <translation>用 %1完成。不论有多少个圆盘，你的程序都是对的！</translation>
    </message>
    <message>
        <source>It works at this size, but only by luck. Try it with %1.</source>
        <translation>这次成功只是碰巧。换成 %1再试试。</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>player</comment>
        <translation>左边</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>player</comment>
        <translation>右边</translation>
    </message>
    <message>
        <source>Not finished after %1.</source>
        <translation>走了 %1，还没完成。</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>完成了，共 %1。</translation>
    </message>
    <message>
        <source>First detour: move %1.</source>
        <translation>从第 %1 步开始绕路。</translation>
    </message>
    <message>
        <source>They first differ at move %1: %2 on the left, %3 on the right.</source>
        <translation>两人在第 %1 步分开：左边走 %2，右边走 %3。</translation>
    </message>
    <message>
        <source>As far as both went, they made the same moves.</source>
        <translation>在两人都走到的地方，走法完全一样。</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <comment>primary</comment>
        <translation>
            <numerusform>%1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>From point</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>线段数</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>a row of totals</comment>
        <translation>步数</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1（可略）</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>请输入一个整数。</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>%1 min, optional</source>
        <translation>%1 分钟，可略</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1–%2 min</source>
        <translation>%1–%2 分钟</translation>
    </message>
    <message>
        <source>Open Build</source>
        <translation>去搭建递归</translation>
    </message>
    <message>
        <source>Open Check</source>
        <translation>去检查</translation>
    </message>
    <message>
        <source>Open Compare</source>
        <translation>去比较</translation>
    </message>
    <message>
        <source>Continue at page %1</source>
        <translation>从第 %1 页继续</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>继续 %1</translation>
    </message>
    <message>
        <source>The lesson %1 cannot be opened.</source>
        <translation>无法打开课程 %1。</translation>
    </message>
    <message>
        <source>The handout is saved as %1.</source>
        <translation>讲义已保存为 %1。</translation>
    </message>
    <message>
        <source>ring</source>
        <comment>a part of the toy</comment>
        <translation>环</translation>
    </message>
    <message>
        <source>loop</source>
        <comment>a part of the toy</comment>
        <translation>框架</translation>
    </message>
    <message>
        <source>handle</source>
        <comment>a part of the toy</comment>
        <translation>柄</translation>
    </message>
    <message>
        <source>post</source>
        <comment>a part of the toy</comment>
        <translation>连接杆</translation>
    </message>
    <message>
        <source>base plate</source>
        <comment>a part of the toy</comment>
        <translation>底板</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>of a game</comment>
        <translation>个数</translation>
    </message>
    <message>
        <source>Our best</source>
        <translation>最少次数</translation>
    </message>
    <message>
        <source>(before)</source>
        <translation>（调用之前）</translation>
    </message>
    <message>
        <source>(between)</source>
        <translation>（调用之间）</translation>
    </message>
    <message>
        <source>(after)</source>
        <translation>（调用之后）</translation>
    </message>
    <message>
        <source>(when?)</source>
        <translation>（何时？）</translation>
    </message>
</context>
</TS>
