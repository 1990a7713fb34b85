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
        <translation>再走 %1 步就够</translation>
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
        <translation>%1 柱，从下到上：%2</translation>
    </message>
    <message>
        <source>%1 on %2 pegs</source>
        <translation>%1，%2 根柱子</translation>
    </message>
    <message>
        <source>A tie: both take %1.</source>
        <translation>平局：两边都用了 %1。</translation>
    </message>
    <message>
        <source>%1 wins: %2 against %3.</source>
        <translation>“%1”获胜：%2 步对 %3 步。</translation>
    </message>
    <message>
        <source>part of the way</source>
        <translation>只练其中一段</translation>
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
        <source>The shortest way from here</source>
        <translation>接下来的最短走法</translation>
    </message>
    <message>
        <source>A way from here</source>
        <translation>接下来可以这样走</translation>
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
        <translation>第 %1～%2 步</translation>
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
        <source>The clipboard holds no text.</source>
        <translation>剪贴板里没有文字。</translation>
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
        <source>Only a file or a folder on this computer can be checked.</source>
        <translation>只能检查这台电脑上的文件或文件夹。</translation>
    </message>
    <message>
        <source>There is no text on the clipboard. Copy the moves first.</source>
        <translation>剪贴板里没有文字，请先复制步骤。</translation>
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
        <translation>自动识别个数</translation>
    </message>
    <message>
        <source>Give %1 different names, from left to right.</source>
        <translation>请按从左到右的顺序，填写 %1 个不同的名称。</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <comment>check</comment>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Pegs</source>
        <comment>check</comment>
        <translation>柱数</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>check</comment>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <comment>check</comment>
        <translation>目标</translation>
    </message>
    <message>
        <source>A move is</source>
        <translation>每步写的是</translation>
    </message>
    <message>
        <source>A disc and a peg</source>
        <translation>盘号和去向</translation>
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
        <translation>从哪根移出</translation>
    </message>
    <message>
        <source>Where to</source>
        <translation>移到哪根</translation>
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
        <translation>算一步</translation>
    </message>
    <message>
        <source>Not a move</source>
        <translation>不算一步</translation>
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
        <translation>盘号顺序</translation>
    </message>
    <message>
        <source>%1 (run %2)</source>
        <translation>%1（第 %2 次运行）</translation>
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
        <translation>绕了路的手写步骤</translation>
    </message>
    <message>
        <source>Four rings, all correct</source>
        <translation>正确的四连环解法</translation>
    </message>
    <message>
        <source>%1 lines hold no move and were skipped.</source>
        <translation>有 %1 行不是步骤，已跳过。</translation>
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
        <translation>这一步的最优走法：%1。</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>未能打开 %1。</translation>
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
        <source>The shortest way is still being worked out. Try again in a moment.</source>
        <translation>还在计算最短的走法，请稍后再试。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Build runs at most %1 discs, so that is what it shows.</source>
        <translation>“搭建递归”最多支持 %1 个圆盘，已自动减少。</translation>
    </message>
    <message>
        <source>Bug %1 of %2: one part of this program is wrong. Run it, then mend it.</source>
        <translation>找错 %1/%2：这个程序有一处错误。先运行看看，再把它改对。</translation>
    </message>
    <message>
        <source>Build runs from 1 to %1 discs.</source>
        <translation>“搭建递归”支持 1 到 %1 个圆盘。</translation>
    </message>
    <message>
        <source>The whole program is on the clipboard.</source>
        <translation>完整的程序已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Move %1 is refused</source>
        <translation>第 %1 步违反规则</translation>
    </message>
    <message>
        <source>Run your program, or step through it. Tap any blank to change it.</source>
        <translation>可以直接运行，也可以一步一步看。想改哪个空，就点哪个空。</translation>
    </message>
    <message>
        <source>Solved in %1. Your program is right for any number of discs!</source>
        <translation>完成了，共 %1。不管有多少个圆盘，你的程序都是对的！</translation>
    </message>
    <message>
        <source>It works at this size, but only by luck. Try it with %1.</source>
        <translation>这次只是碰巧对了。换成 %1再试试。</translation>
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
        <source>As far as both went, they made the same moves.</source>
        <translation>比较两人都已走完的那几步，走法完全一样。</translation>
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
        <translation>%1 分钟，选讲</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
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
        <translation>去比较解法</translation>
    </message>
    <message>
        <source>Continue at page %1</source>
        <translation>从第 %1 页继续</translation>
    </message>
    <message>
        <source>The lesson %1 cannot be opened.</source>
        <translation>无法打开课程 %1。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>%1, backwards</source>
        <translation>%1（后退）</translation>
    </message>
    <message>
        <source>go back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>go to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>the same, backwards</source>
        <translation>同上，但往回退</translation>
    </message>
    <message>
        <source>make one move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>In</source>
        <translation>步入</translation>
    </message>
    <message>
        <source>step into a call</source>
        <translation>进入一次调用</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>步过</translation>
    </message>
    <message>
        <source>run a call as a whole</source>
        <translation>一次执行完整个调用</translation>
    </message>
    <message>
        <source>run until the call returns</source>
        <translation>执行到这次调用返回</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>跳到…</translation>
    </message>
    <message>
        <source>go to a move</source>
        <translation>跳到某一步</translation>
    </message>
    <message>
        <source>Whole puzzle</source>
        <translation>回到整道题</translation>
    </message>
    <message>
        <source>fill the blank</source>
        <translation>填这个空</translation>
    </message>
    <message>
        <source>the next blank</source>
        <translation>下一个空</translation>
    </message>
    <message>
        <source>the blank before</source>
        <translation>上一个空</translation>
    </message>
    <message>
        <source>go between the blanks and the run</source>
        <translation>在填空区和运行区之间切换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Empty the blanks</source>
        <translation>清空重填</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>找错</translation>
    </message>
    <message>
        <source>Run to the end</source>
        <translation>运行到底</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Your program, with %1 of %2 blanks filled</source>
        <translation>你的程序：%2 个空已填 %1 个</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>搭建递归</translation>
    </message>
    <message>
        <source>Check this list</source>
        <translation>检查这些步骤</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空步骤</translation>
    </message>
    <message>
        <source>Paste and check</source>
        <translation>粘贴并检查</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Another list</source>
        <translation>换一份</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>全班成绩</translation>
    </message>
    <message>
        <source>leave this list</source>
        <translation>退出这份步骤</translation>
    </message>
    <message>
        <source>Open in Build</source>
        <translation>去“搭建递归”看</translation>
    </message>
    <message>
        <source>the next row</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>the row before</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>replay that list</source>
        <translation>回放这份步骤</translation>
    </message>
    <message>
        <source>Export for Excel…</source>
        <translation>导出 Excel 表格…</translation>
    </message>
    <message>
        <source>Your corrections to the class %1</source>
        <translation>“%1”的作业：你调整过的识别方式</translation>
    </message>
    <message>
        <source>The folder %1 is no longer there.</source>
        <translation>找不到文件夹 %1。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Run %1/%2</source>
        <translation>第 %1/%2 次运行</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错在哪里</translation>
    </message>
    <message>
        <source>go to the mistake</source>
        <translation>跳到出错的地方</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>该怎么走</translation>
    </message>
    <message>
        <source>Your list: %1</source>
        <translation>你输入的步骤：%1</translation>
    </message>
    <message>
        <source>Swap the two boards</source>
        <translation>左右互换</translation>
    </message>
    <message>
        <source>See its tree</source>
        <translation>看它的递归树</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较解法</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人比赛</translation>
    </message>
    <message>
        <source>Back to the boards</source>
        <translation>回去接着玩</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>单人玩</translation>
    </message>
    <message>
        <source>%1: a peg or a ring</source>
        <translation>%1：选柱子或环</translation>
    </message>
    <message>
        <source>%1: undo</source>
        <translation>%1：撤销</translation>
    </message>
    <message>
        <source>%1, %2: %3 on the left, %4 on the right</source>
        <translation>%1，%2：左边 %3，右边 %4</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>我卡住了</translation>
    </message>
    <message>
        <source>turn a ring</source>
        <translation>取下或套上一个环</translation>
    </message>
    <message>
        <source>Lead me from here</source>
        <translation>从这一步开始教我</translation>
    </message>
    <message>
        <source>Next (space)</source>
        <translation>下一步（空格）</translation>
    </message>
    <message>
        <source>the next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>快一点</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>慢一点</translation>
    </message>
    <message>
        <source>%1: a copy of your toy</source>
        <translation>%1：已照你手里的九连环摆好</translation>
    </message>
    <message>
        <source>%1: led to move %2 of %3</source>
        <translation>%1：跟着走到了第 %2 步，共 %3 步</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>the next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>the lesson before</source>
        <translation>上一课</translation>
    </message>
    <message>
        <source>open that lesson</source>
        <translation>打开这一课</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>in a lesson</comment>
        <translation>后退</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束本课</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>教学提示</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Type the answer</source>
        <comment>title</comment>
        <translation>填写答案</translation>
    </message>
    <message>
        <source>choose an answer</source>
        <translation>选一个答案</translation>
    </message>
    <message>
        <source>play the board; undo</source>
        <translation>移动圆盘或环；撤销</translation>
    </message>
    <message>
        <source>Watch this</source>
        <translation>看解法</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>动手玩</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课程</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>动手玩</translation>
    </message>
    <message>
        <source>take from a peg, put on a peg</source>
        <translation>选柱子：先拿起，再放下</translation>
    </message>
    <message>
        <source>a ring; rings 1 and 2 together</source>
        <translation>上、下某一环；第 1、2 环一起动</translation>
    </message>
    <message>
        <source>put it back</source>
        <translation>放回原处</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Back to first detour</source>
        <translation>回到绕路前</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show me from here</source>
        <translation>从这一步开始教我</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Stop the replay</source>
        <translation>停止回放</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>One size up</source>
        <translation>加大难度</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看解法</translation>
    </message>
    <message>
        <source>Let me try from here</source>
        <translation>接下来我自己走</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>full stop</source>
        <translation>句号</translation>
    </message>
    <message>
        <source>While presenting: %1</source>
        <translation>上课时：%1</translation>
    </message>
    <message>
        <source>This work was kept by a newer Hanoi Lab.</source>
        <translation>这份记录是更新版本的汉诺塔实验室保存的。</translation>
    </message>
    <message>
        <source>Your work is not being saved automatically.</source>
        <translation>目前无法自动保存你的进度。</translation>
    </message>
    <message>
        <source>Kept in Recent work: %1</source>
        <translation>已存入“最近的记录”：%1</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>present, or leave</source>
        <translation>开始上课或退出全屏</translation>
    </message>
    <message>
        <source>blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>One size down</source>
        <translation>减少一个</translation>
    </message>
    <message>
        <source>One size up</source>
        <comment>the plus button</comment>
        <translation>增加一个</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>change the language</source>
        <translation>切换语言</translation>
    </message>
    <message>
        <source>Recent work</source>
        <translation>最近的记录</translation>
    </message>
    <message>
        <source>Print and save</source>
        <translation>打印与保存</translation>
    </message>
    <message>
        <source>Save my moves…</source>
        <translation>保存我的练习…</translation>
    </message>
    <message>
        <source>Open saved moves…</source>
        <translation>打开保存的练习…</translation>
    </message>
    <message>
        <source>the next control</source>
        <translation>下一个按钮</translation>
    </message>
    <message>
        <source>in the tree: pick a call, go to it</source>
        <translation>在递归树中选一个调用，并跳到那里</translation>
    </message>
    <message>
        <source>Keyboard…</source>
        <translation>快捷键…</translation>
    </message>
    <message>
        <source>this sheet</source>
        <translation>打开这张快捷键表</translation>
    </message>
    <message>
        <source>By move</source>
        <translation>逐步</translation>
    </message>
    <message>
        <source>By call</source>
        <translation>按调用</translation>
    </message>
    <message>
        <source>Whole calls</source>
        <translation>整个调用</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish this call</source>
        <translation>执行完这次调用</translation>
    </message>
    <message>
        <source>Stages…</source>
        <translation>分阶段…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>解题思路</translation>
    </message>
    <message>
        <source>My moves</source>
        <translation>我的走法</translation>
    </message>
    <message>
        <source>Plot of moves to go</source>
        <translation>剩余步数图</translation>
    </message>
    <message>
        <source>Counts and marks</source>
        <translation>步数与点评</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Why a move is refused</source>
        <translation>说明为什么不能走</translation>
    </message>
    <message>
        <source>Rings that can move</source>
        <translation>标出能动的环</translation>
    </message>
    <message>
        <source>Number the twin discs</source>
        <translation>给同样大的圆盘编号</translation>
    </message>
    <message>
        <source>Rings as beads</source>
        <translation>用珠子表示环</translation>
    </message>
    <message>
        <source>Ring 1 on the right</source>
        <translation>第 1 环在右边</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Pegs as ① ② ③</source>
        <translation>柱子标为 ①②③</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字描述</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Rings 1 and 2 as one move</source>
        <translation>第 1、2 环一起动算一步</translation>
    </message>
    <message>
        <source>Discs: %1</source>
        <translation>圆盘个数：%1</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>窗格</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>辅导</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>学具</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Modes and puzzles</source>
        <translation>模式和玩法</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Start and goal…</source>
        <translation>自定起点和目标…</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>before a long number</comment>
        <translation>步数</translation>
    </message>
    <message>
        <source>done</source>
        <comment>a call</comment>
        <translation>已完成</translation>
    </message>
    <message>
        <source>waiting</source>
        <comment>a call</comment>
        <translation>等待中</translation>
    </message>
    <message>
        <source>running now</source>
        <comment>a call</comment>
        <translation>正在执行</translation>
    </message>
    <message>
        <source>line %1</source>
        <comment>in a narrow stack</comment>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>runs</source>
        <comment>a frame</comment>
        <translation>执行</translation>
    </message>
    <message>
        <source>waits</source>
        <comment>a frame</comment>
        <translation>等待</translation>
    </message>
    <message>
        <source>runs line %1</source>
        <translation>执行第 %1 行</translation>
    </message>
    <message>
        <source>waits at line %1</source>
        <translation>在第 %1 行等待</translation>
    </message>
    <message>
        <source>By line</source>
        <translation>逐行</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a stride</comment>
        <translation>一行</translation>
    </message>
    <message>
        <source>run one line</source>
        <translation>执行一行</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Grow the tree call by call</source>
        <translation>边调用边画递归树</translation>
    </message>
    <message>
        <source>%1 meets the test of the base case, and returns.</source>
        <translation>%1 满足终止条件，返回。</translation>
    </message>
    <message>
        <source>%1 does not meet the test of the base case, and goes on.</source>
        <translation>%1 不满足终止条件，继续往下执行。</translation>
    </message>
    <message>
        <source>The calls never stop, so the stack overflows.</source>
        <translation>调用一层套一层，停不下来，最后导致栈溢出。</translation>
    </message>
    <message>
        <source>The tower stands on %1, not on %2.</source>
        <translation>塔移到了 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>The program has ended without the tower on %1.</source>
        <translation>程序结束了，塔却没有移到 %1。</translation>
    </message>
    <message>
        <source>The marked call is the first to go wrong. Why?</source>
        <translation>最先出错的是标出的那次调用。想一想，错在哪里？</translation>
    </message>
    <message>
        <source>returned</source>
        <comment>a call</comment>
        <translation>已返回</translation>
    </message>
    <message>
        <source>about to be called</source>
        <translation>即将调用</translation>
    </message>
    <message>
        <source>the first call that went wrong</source>
        <translation>第一个出错的调用</translation>
    </message>
    <message>
        <source>Map of positions</source>
        <translation>局面地图</translation>
    </message>
    <message>
        <source>Explain detours at once</source>
        <translation>一绕路就讲</translation>
    </message>
    <message>
        <source>When I ask</source>
        <translation>我问了再讲</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>完成后再讲</translation>
    </message>
    <message>
        <source>Next detour</source>
        <translation>下一处绕路</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>回到游戏</translation>
    </message>
    <message>
        <source>Review my moves</source>
        <translation>回顾我的走法</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Let me go on</source>
        <translation>我来接着走</translation>
    </message>
    <message>
        <source>Back to where I was</source>
        <translation>回到我的那一步</translation>
    </message>
    <message>
        <source>See the recursion</source>
        <translation>看递归过程</translation>
    </message>
    <message>
        <source>Your way</source>
        <translation>你的走法</translation>
    </message>
    <message>
        <source>The known way</source>
        <translation>参考解法</translation>
    </message>
    <message>
        <source>A best way</source>
        <translation>最短走法</translation>
    </message>
    <message>
        <source>A curve shows where you left the known way. Yours may be just as good.</source>
        <translation>曲线表示你和参考解法走得不一样，你的走法也可能一样好。</translation>
    </message>
    <message>
        <source>You kept to this way all along.</source>
        <translation>你每一步都和它走得一样。</translation>
    </message>
    <message>
        <source>A green curve is your own way, and just as short.</source>
        <translation>绿色曲线是你自己的走法，步数一样少。</translation>
    </message>
    <message>
        <source>A curve shows where you left the best way.</source>
        <translation>曲线表示你在这里偏离了最短走法。</translation>
    </message>
    <message>
        <source>A tick marks a task that you did without waste.</source>
        <translation>打了钩的小任务，你一步也没有浪费。</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>还没准备好</translation>
    </message>
    <message>
        <source>End the race</source>
        <translation>结束比赛</translation>
    </message>
    <message>
        <source>Let them play on</source>
        <translation>继续比赛</translation>
    </message>
    <message>
        <source>Next pair</source>
        <translation>下一组</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>再比一局</translation>
    </message>
    <message>
        <source>Compare the ways</source>
        <translation>对比走法</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>返回比赛结果</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>最少还要 %1 步</translation>
    </message>
    <message>
        <source>at most %1 to go</source>
        <translation>再走 %1 步就够</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>获胜！</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>players</comment>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>No. %1</source>
        <comment>a pupil</comment>
        <translation>%1 号同学</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>a team</comment>
        <translation>熊猫队</translation>
    </message>
    <message>
        <source>Tiger</source>
        <comment>a team</comment>
        <translation>老虎队</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>a team</comment>
        <translation>兔子队</translation>
    </message>
    <message>
        <source>Monkey</source>
        <comment>a team</comment>
        <translation>猴子队</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <comment>a team</comment>
        <translation>海豚队</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>a team</comment>
        <translation>飞龙队</translation>
    </message>
    <message>
        <source>Fewer moves win. With equal moves, the quicker wins.</source>
        <translation>步数少的获胜；步数相同，用时短的获胜。</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>预备……</translation>
    </message>
    <message>
        <source>Go!</source>
        <comment>race</comment>
        <translation>开始！</translation>
    </message>
    <message>
        <source>The clock is not running. Start the race to begin afresh, with times.</source>
        <translation>现在还没有计时。点“开始比赛”，两人就从头走起，同时开始计时。</translation>
    </message>
    <message>
        <source>Tap a name to change it.</source>
        <translation>点一下名字可以修改。</translation>
    </message>
    <message>
        <source>%1 has finished in %2. It is not over: %3 wins by taking fewer.</source>
        <translation>%1完成了，用了 %2。比赛还没结束：%3只要步数更少，就能获胜。</translation>
    </message>
    <message>
        <source>%1 wins, with %2 against %3!</source>
        <translation>%1获胜！只用了 %2，对手用了 %3 步。</translation>
    </message>
    <message>
        <source>%1 wins on time! Both took %2.</source>
        <translation>两人都走了 %2，%1用时更短，获胜！</translation>
    </message>
    <message>
        <source>%1 wins: first to finish, and %2 cannot be beaten!</source>
        <translation>%1获胜！率先完成，而且只用了 %2，不可能更少了。</translation>
    </message>
    <message>
        <source>%1 wins with %2! %3 did not finish.</source>
        <translation>%1获胜，用了 %2！%3没有完成。</translation>
    </message>
    <message>
        <source>A tie: both took %1, in the same time.</source>
        <translation>平局：两人都用了 %1，用时也一样。</translation>
    </message>
    <message>
        <source>Neither finished, so this race has no winner.</source>
        <translation>两人都没有完成，这一局不分胜负。</translation>
    </message>
    <message>
        <source>They first differ at move %1: %2 played %3, and %4 played %5.</source>
        <translation>两人从第 %1 步起走法不同：%2走的是“%3”，%4走的是“%5”。</translation>
    </message>
    <message>
        <source>I am lost</source>
        <translation>我跟不上了</translation>
    </message>
    <message>
        <source>copy the toy again</source>
        <translation>重新对照手里的九连环</translation>
    </message>
    <message>
        <source>Goal: all rings on</source>
        <translation>目标：全部套上</translation>
    </message>
    <message>
        <source>Goal: all rings off</source>
        <translation>目标：全部取下</translation>
    </message>
    <message>
        <source>No harm done. Tap the rings that differ from your toy.</source>
        <translation>没关系。哪个环和你手里的不一样，就点哪个。</translation>
    </message>
    <message>
        <source>Tap the rings until the picture matches your toy.</source>
        <translation>照着你手里的九连环，点击图中的环，把它们摆成一样。</translation>
    </message>
    <message>
        <source>Ring 1 is the one at the tip.</source>
        <translation>离柄最远的是第 1 环。</translation>
    </message>
    <message>
        <source>Lift rings 1 and 2 together over the tip of the loop, and drop them edgewise between the rails.</source>
        <translation>同时提起第 1、2 环，让它们绕过框架前端，再侧过来从框架中间放下去。</translation>
    </message>
    <message>
        <source>Bring rings 1 and 2 up together between the rails, and slip them over the tip of the loop.</source>
        <translation>把第 1、2 环一起从框架中间穿上来，再从前端套到框架上。</translation>
    </message>
    <message>
        <source>Lift ring 1 over the tip of the loop, and drop it edgewise between the rails.</source>
        <translation>提起第 1 环，让它绕过框架前端，再侧过来从框架中间放下去。</translation>
    </message>
    <message>
        <source>Bring ring 1 up edgewise between the rails, and slip it over the tip of the loop.</source>
        <translation>把第 1 环侧过来，从框架中间穿上来，再从前端套到框架上。</translation>
    </message>
    <message>
        <source>Draw the loop back, lift ring %1 over its tip, and drop it edgewise between the rails. Ring %2 stays on.</source>
        <translation>把框架往后拉，提起第 %1 环，让它绕过前端，再侧过来从框架中间放下去。第 %2 环留在框架上。</translation>
    </message>
    <message>
        <source>Bring ring %1 up between the rails, draw the loop back, and slip the ring over its tip. Ring %2 stays on.</source>
        <translation>把第 %1 环从框架中间穿上来，往后拉框架，再把它从前端套上去。第 %2 环留在框架上。</translation>
    </message>
    <message>
        <source>Now ring %1 comes off</source>
        <translation>现在取下第 %1 环</translation>
    </message>
    <message>
        <source>Now ring %1 goes on</source>
        <translation>现在套上第 %1 环</translation>
    </message>
    <message>
        <source>%2 moves to get ring %1 off</source>
        <translation>再走 %2 步，就能取下第 %1 环</translation>
    </message>
    <message>
        <source>%2 moves to get ring %1 on</source>
        <translation>再走 %2 步，就能套上第 %1 环</translation>
    </message>
    <message>
        <source>It will not have to move again.</source>
        <translation>这个环以后不用再动了。</translation>
    </message>
    <message>
        <source>Ring %1 can move only while ring %2 is on.</source>
        <translation>第 %2 环在框架上，第 %1 环才能动。</translation>
    </message>
    <message>
        <source>Ring %1 cannot move while ring %2 is on.</source>
        <translation>第 %2 环不取下，第 %1 环就动不了。</translation>
    </message>
    <message>
        <source>Going back on is no mistake.</source>
        <translation>套回去不是走错了。</translation>
    </message>
    <message>
        <source>Coming off is no mistake.</source>
        <translation>先取下来不是走错了。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <comment>on the map</comment>
        <translation>局面 %1</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关&#x3000;%2</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>一次答对</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <comment>a star</comment>
        <translation>次数最少</translation>
    </message>
    <message numerus="yes">
        <source>%1 wrong answer(s)</source>
        <translation>
            <numerusform>答错 %1 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) too many</source>
        <translation>
            <numerusform>多移了 %1 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hint(s) used</source>
        <comment>a star</comment>
        <translation>
            <numerusform>用了 %1 次提示</numerusform>
        </translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>过关啦！</translation>
    </message>
    <message>
        <source>No hints</source>
        <comment>a star</comment>
        <translation>没用提示</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <comment>a level</comment>
        <translation>已移 %1 次</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Play level %1</source>
        <translation>开始第 %1 关</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>换人</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>选关</translation>
    </message>
    <message>
        <source>a peg&apos;s letter, or a ring&apos;s number</source>
        <translation>柱子的字母，或环的编号</translation>
    </message>
    <message>
        <source>This one is wasted</source>
        <translation>这次白移了</translation>
    </message>
    <message>
        <source>One more</source>
        <comment>a level&apos;s next round</comment>
        <translation>下一题</translation>
    </message>
    <message numerus="yes">
        <source>Level %1: %2, %3 star(s)</source>
        <translation>
            <numerusform>第 %1 关，%2，%3 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done! Now for one more.</source>
        <translation>真棒！再来一题。</translation>
    </message>
    <message numerus="yes">
        <source>Can you do it in %1 move(s)?</source>
        <translation>
            <numerusform>你能只移 %1 次就完成吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Small tower, big disc, small tower: the fewest moves are %1 = %2.</source>
        <translation>先移小塔，再移最大的，最后再移小塔：最少 %1 = %2 次。</translation>
    </message>
    <message>
        <source>The big disc cannot go on top of the small tower.</source>
        <translation>大圆盘不能压在小塔上。</translation>
    </message>
    <message>
        <source>Move the big disc to %1.</source>
        <translation>把大圆盘移到 %1。</translation>
    </message>
    <message>
        <source>Move the small tower to %1.</source>
        <translation>把小塔移到 %1。</translation>
    </message>
    <message>
        <source>That is the long way round. The big disc must reach the flag first, and then the small tower.</source>
        <translation>这样就绕路啦。要让大圆盘先到小旗那里，小塔再过去。</translation>
    </message>
    <message>
        <source>The big disc needs only one move. Now for the small tower!</source>
        <translation>大圆盘只要移一次。现在轮到小塔啦！</translation>
    </message>
    <message>
        <source>One disc at a time, the small tower takes %1 moves. Now the big disc can go!</source>
        <translation>小塔要是一个一个移，得移 %1 次。现在大圆盘能走啦！</translation>
    </message>
    <message>
        <source>Disc %1 must go to %2</source>
        <translation>%1 号盘要去 %2</translation>
    </message>
    <message>
        <source>%1, so %2 goes to %3</source>
        <translation>%1，%2 号盘就得先去 %3</translation>
    </message>
    <message>
        <source>%1. Where must disc %2 wait?</source>
        <translation>%1。那么 %2 号盘该先去哪儿？</translation>
    </message>
    <message>
        <source>Yes! %1.</source>
        <translation>对啦！%1。</translation>
    </message>
    <message>
        <source>Disc %1 did not need to go from %2 to %3.</source>
        <translation>%1 号盘其实不用从 %2 移到 %3。</translation>
    </message>
    <message>
        <source>Yes! Before that move there were %1 to go, and after it there were %2.</source>
        <translation>找到啦！移之前还差 %1 次，移完还差 %2 次，这一次白移了。</translation>
    </message>
    <message>
        <source>That one helped: before it there were %1 to go, and after it only %2.</source>
        <translation>这一次是有用的：移之前还差 %1 次，移完只差 %2 次了。</translation>
    </message>
    <message>
        <source>%1 take at least %2 moves. How many do %3 take?</source>
        <translation>%1最少要移 %2 次。%3最少要移多少次？</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <translation>%1 等于多少？</translation>
    </message>
    <message>
        <source>Yes! %1 = %2. Count along!</source>
        <translation>对啦！%1 = %2。一起数一数！</translation>
    </message>
    <message>
        <source>%1 is too many. The small tower takes only %2 each time.</source>
        <translation>用不了 %1 次。小塔搬一遍只要 %2 次。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>从头上课</translation>
    </message>
    <message>
        <source>Open the levels</source>
        <translation>去闯关</translation>
    </message>
    <message>
        <source>Type a whole number up to %1.</source>
        <translation>请输入不超过 %1 的整数。</translation>
    </message>
    <message>
        <source>Save the pupils&apos; sheet…</source>
        <translation>保存学习单…</translation>
    </message>
    <message>
        <source>Save the teacher&apos;s plan…</source>
        <translation>保存教案…</translation>
    </message>
    <message>
        <source>Saved as %1, with the answers beside it in %2</source>
        <translation>学习单已保存为 %1，答案另存在同一文件夹的 %2 中</translation>
    </message>
    <message>
        <source>Change the task…</source>
        <translation>修改题目…</translation>
    </message>
    <message>
        <source>Correct this list only…</source>
        <translation>只调整这一份…</translation>
    </message>
    <message>
        <source>Task and reading…</source>
        <translation>题目和识别方式…</translation>
    </message>
    <message>
        <source>Change the class&apos;s task…</source>
        <translation>修改全班的题目…</translation>
    </message>
    <message>
        <source>Yes, mark again</source>
        <translation>是，重新批改</translation>
    </message>
    <message>
        <source>No</source>
        <comment>was that the task?</comment>
        <translation>不是</translation>
    </message>
    <message>
        <source>Check as that puzzle</source>
        <translation>按那种玩法检查</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>How to read and judge</source>
        <translation>识别方式与评判标准</translation>
    </message>
    <message>
        <source>A change here marks every list again.</source>
        <translation>在这里修改，会重新批改全班的作业。</translation>
    </message>
    <message>
        <source>What you corrected in single lists is kept.</source>
        <translation>单独调整过的内容会保留。</translation>
    </message>
    <message>
        <source>The class&apos;s task</source>
        <translation>全班的题目</translation>
    </message>
    <message>
        <source>Correct one list</source>
        <translation>单独调整一份作业</translation>
    </message>
    <message>
        <source>A change here is for %1 only. The rest of the class keeps its marks.</source>
        <translation>这里的修改只用于 %1，其他同学的成绩不变。</translation>
    </message>
    <message>
        <source>As the list shows</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Any other peg</source>
        <translation>任意另一根柱</translation>
    </message>
    <message>
        <source>%1, or as the list says</source>
        <translation>%1（另有写明的除外）</translation>
    </message>
    <message>
        <source>%1, on %2 pegs</source>
        <translation>%1（%2 根柱）</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>check</comment>
        <translation>个数</translation>
    </message>
    <message>
        <source>Tap to see why</source>
        <translation>点开查看原因</translation>
    </message>
    <message>
        <source>Right for another puzzle</source>
        <translation>是另一种玩法的解</translation>
    </message>
    <message>
        <source>Ends on peg %1</source>
        <translation>移到了 %1 柱</translation>
    </message>
    <message>
        <source>Corrected by you</source>
        <translation>已单独调整</translation>
    </message>
    <message>
        <source>Corrected by you to: %1</source>
        <translation>已单独调整为：%1</translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation>%1（演示）</translation>
    </message>
    <message>
        <source>open that lesson, and present it</source>
        <translation>打开这节课，开始上课</translation>
    </message>
    <message>
        <source>Already at the goal</source>
        <translation>一开始就已经完成了</translation>
    </message>
    <message>
        <source>Fewest: %1</source>
        <translation>最少 %1 步</translation>
    </message>
    <message>
        <source>This method: %1</source>
        <translation>这种解法要 %1 步</translation>
    </message>
    <message>
        <source>Tap the rings to set the start</source>
        <translation>点一点环，摆出开局</translation>
    </message>
    <message>
        <source>Drag the tower to its starting peg</source>
        <translation>把整座塔拖到起始柱</translation>
    </message>
    <message>
        <source>Drag to set the start</source>
        <translation>拖一拖，摆出开局</translation>
    </message>
    <message>
        <source>Your changes are not saved. &quot;Save as a file…&quot;, behind ⋯, can put the lesson elsewhere.</source>
        <translation>改动没能保存。可以用 ⋯ 里的“存成文件带走…”存到别处。</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>This page is skipped: it is neither shown in class nor printed.</source>
        <translation>这一页已跳过：上课时不出现，也不打印。</translation>
    </message>
    <message>
        <source>Teach it</source>
        <translation>不跳过了</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <comment>a flaw</comment>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>去看看</translation>
    </message>
    <message>
        <source>Shorten it</source>
        <translation>去改短</translation>
    </message>
    <message>
        <source>Keep it as plain words</source>
        <translation>改成普通文字</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>去掉它</translation>
    </message>
    <message>
        <source>That picture is not on this computer. Copy it, and paste it here.</source>
        <translation>这张图片不在这台电脑上。请先复制，再粘贴到这里。</translation>
    </message>
    <message>
        <source>The picture %1 cannot be used.</source>
        <translation>图片 %1 用不了。</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>剪贴板里没有图片。</translation>
    </message>
    <message>
        <source>That is far too long to paste: this text has room for %1 characters.</source>
        <translation>要粘贴的内容太长了：这里最多写 %1 个字。</translation>
    </message>
    <message numerus="yes">
        <source>This is %1 character(s) too long.</source>
        <translation>
            <numerusform>太长了，要再删 %1 个字。</numerusform>
        </translation>
    </message>
    <message>
        <source>A count of moves…</source>
        <translation>插入最少步数…</translation>
    </message>
    <message>
        <source>Another line</source>
        <translation>加一行</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>删除这一行</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>删除这道题</translation>
    </message>
    <message>
        <source>Remove the sentence</source>
        <translation>删除这句话</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Another choice</source>
        <translation>加一个选项</translation>
    </message>
    <message>
        <source>Remove the choice</source>
        <translation>删除选项</translation>
    </message>
    <message>
        <source>Change the answer…</source>
        <translation>改答案…</translation>
    </message>
    <message>
        <source>Open a picture…</source>
        <translation>换一张图片…</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>粘贴图片</translation>
    </message>
    <message>
        <source>Take it off the page</source>
        <translation>从本页去掉</translation>
    </message>
    <message>
        <source>A minute less</source>
        <translation>减 1 分钟</translation>
    </message>
    <message>
        <source>A minute more</source>
        <translation>加 1 分钟</translation>
    </message>
    <message>
        <source>Optional page</source>
        <translation>选讲</translation>
    </message>
    <message>
        <source>On the pupils&apos; sheet</source>
        <translation>印在学习单上</translation>
    </message>
    <message>
        <source>Primary: pegs ①②③</source>
        <translation>小学：柱子叫 ①②③</translation>
    </message>
    <message>
        <source>The pupils&apos; sheet has the pages&apos; questions</source>
        <translation>学习单改印各页的问题</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1（我的）</translation>
    </message>
    <message>
        <source>%1 (my copy %2)</source>
        <translation>%1（我的 %2）</translation>
    </message>
    <message>
        <source>This lesson is being edited in another window.</source>
        <translation>另一个窗口正在编辑这节课。</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课</translation>
    </message>
    <message>
        <source>My lesson %1</source>
        <translation>我的课 %1</translation>
    </message>
    <message>
        <source>The lesson cannot be taught until this is put right.</source>
        <translation>先把这一处改好，才能上这节课。</translation>
    </message>
    <message>
        <source>%1 could not be removed.</source>
        <translation>没能移除 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer among your lessons.</source>
        <translation>已从我的课里移除《%1》。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>editing</comment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Teach from the start</source>
        <translation>从头开始上课</translation>
    </message>
    <message>
        <source>the next sentence or page</source>
        <translation>下一句或下一页</translation>
    </message>
    <message>
        <source>the sentence or page before</source>
        <translation>上一句或上一页</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Title and plan</source>
        <translation>课名和教案</translation>
    </message>
    <message>
        <source>Delete this page</source>
        <translation>删除本页</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>存成文件带走…</translation>
    </message>
    <message>
        <source>A double click on a .lesson file now opens it here.</source>
        <translation>以后双击 .lesson 文件，就会用本程序打开。</translation>
    </message>
    <message>
        <source>Windows did not allow it. Use &quot;Open with&quot; on a .lesson file instead.</source>
        <translation>Windows 不允许这样设置。请在 .lesson 文件上选“打开方式”。</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>接着编辑</translation>
    </message>
    <message>
        <source>Needs mending</source>
        <translation>有地方要改</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Save both papers…</source>
        <translation>保存学习单和教案…</translation>
    </message>
    <message>
        <source>%1, but it cannot be taught until its faults are put right.</source>
        <translation>%1，不过要把有问题的地方改好，才能用它上课。</translation>
    </message>
    <message>
        <source>Fill the blanks</source>
        <translation>填空</translation>
    </message>
    <message>
        <source>My own program</source>
        <translation>我的程序</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a program</comment>
        <translation>运行</translation>
    </message>
    <message>
        <source>run the program</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>a program</comment>
        <translation>停止</translation>
    </message>
    <message>
        <source>Open…</source>
        <comment>a program</comment>
        <translation>打开…</translation>
    </message>
    <message>
        <source>open a program</source>
        <translation>打开程序</translation>
    </message>
    <message>
        <source>Save the program…</source>
        <translation>保存程序…</translation>
    </message>
    <message>
        <source>Size and input…</source>
        <translation>规模与输入…</translation>
    </message>
    <message>
        <source>The blanks in %1</source>
        <translation>把填空转成 %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a program</comment>
        <translation>编辑</translation>
    </message>
    <message>
        <source>edit the program</source>
        <translation>编辑程序</translation>
    </message>
    <message>
        <source>help with the fault, a step at a time</source>
        <translation>一步一步提示错在哪里</translation>
    </message>
    <message>
        <source>Which call?</source>
        <translation>哪次调用？</translation>
    </message>
    <message>
        <source>Which line?</source>
        <translation>哪一行？</translation>
    </message>
    <message>
        <source>What should it do?</source>
        <translation>应该怎么做？</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>试试 %1</translation>
    </message>
    <message>
        <source>Change the puzzle</source>
        <translation>换成那道题</translation>
    </message>
    <message>
        <source>My goal is %1</source>
        <translation>我的目标是 %1</translation>
    </message>
    <message numerus="yes">
        <source>Your %1 program, of %2 line(s)</source>
        <translation>
            <numerusform>你的 %1 程序，共 %2 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The first call to go wrong is %1. It is marked in the tree.</source>
        <translation>最先出错的调用是 %1，已在递归树中标出。</translation>
    </message>
    <message>
        <source>Write a program that reads the size and prints each move.</source>
        <translation>写一个程序：读入规模，输出每一步移动。</translation>
    </message>
    <message>
        <source>Your %1 program</source>
        <translation>你的 %1 程序</translation>
    </message>
    <message>
        <source>%1 is ready. Nothing runs until you press Run.</source>
        <translation>%1已就绪。点“运行”之前，不会执行任何代码。</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere, and has been read again.</source>
        <translation>%1 在别处被修改，已重新读入。</translation>
    </message>
    <message>
        <source>%1 runs line %2.</source>
        <translation>%1 执行第 %2 行。</translation>
    </message>
    <message>
        <source>This is the start. Step through your program, forwards or back.</source>
        <translation>这是开始的局面。可以向前或向后单步查看你的程序。</translation>
    </message>
    <message>
        <source>Your program is running.</source>
        <translation>你的程序正在运行。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The two methods race, and make one move each at a time.</source>
        <translation>两种解法比赛：同时走，每次各走一步。</translation>
    </message>
    <message>
        <source>Move %1 is illegal</source>
        <translation>第 %1 步违规</translation>
    </message>
    <message>
        <source>pupil-sheet</source>
        <comment>in a file&apos;s name</comment>
        <translation>学习单</translation>
    </message>
    <message>
        <source>lesson-plan</source>
        <comment>in a file&apos;s name</comment>
        <translation>教案</translation>
    </message>
    <message>
        <source>%1 is too few. The small tower alone takes %2 each time. What else moves?</source>
        <translation>%1 次不够。光是小塔，搬一遍就要 %2 次。还有谁要移动？</translation>
    </message>
</context>
</TS>
