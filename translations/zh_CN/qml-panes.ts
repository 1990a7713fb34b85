<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BoardPane</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>BoardTools</name>
    <message>
        <source>Whole puzzle</source>
        <translation>完整题目</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>显示编号</translation>
    </message>
    <message>
        <source>1 &amp; 2 as one</source>
        <translation>双环同动</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右翻转</translation>
    </message>
</context>
<context>
    <name>CodeForms</name>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
</context>
<context>
    <name>CodePane</name>
    <message>
        <source>Code</source>
        <comment>title</comment>
        <translation>程序</translation>
    </message>
</context>
<context>
    <name>DistancePane</name>
    <message>
        <source>Moves to go</source>
        <comment>title</comment>
        <translation>离终点还有几步</translation>
    </message>
    <message>
        <source>Moves to go, at most</source>
        <comment>title</comment>
        <translation>至多还有几步</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Hidden until you finish.</source>
        <comment>prose</comment>
        <translation>完成后再揭晓。</translation>
    </message>
</context>
<context>
    <name>GoalPicture</name>
    <message>
        <source>Goal</source>
        <comment>title</comment>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>GrayPane</name>
    <message>
        <source>Gray code</source>
        <comment>title</comment>
        <translation>格雷码</translation>
    </message>
    <message>
        <source>Type a step</source>
        <translation>输入步数</translation>
    </message>
    <message>
        <source>The position after a step</source>
        <comment>title</comment>
        <translation>某一步之后的局面</translation>
    </message>
    <message>
        <source>Single moves from all off, from 0 to 2⁶⁴ − 1</source>
        <comment>prose</comment>
        <translation>从全下开始逐环套上的步数，0 到 2⁶⁴ − 1</translation>
    </message>
</context>
<context>
    <name>MovesPane</name>
    <message>
        <source>My moves</source>
        <comment>title</comment>
        <translation>我的走法</translation>
    </message>
    <message>
        <source>Each move you make is listed here.</source>
        <comment>prose</comment>
        <translation>你走的每一步都会记在这里。</translation>
    </message>
</context>
<context>
    <name>RingLine</name>
    <message>
        <source>all off</source>
        <translation>全下</translation>
    </message>
    <message>
        <source>all on</source>
        <translation>全上</translation>
    </message>
</context>
<context>
    <name>StackPane</name>
    <message>
        <source>Call stack</source>
        <comment>title</comment>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>%1 deep</source>
        <translation>%1 层</translation>
    </message>
</context>
<context>
    <name>SummaryPane</name>
    <message>
        <source>Perfect!</source>
        <comment>title</comment>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <comment>title</comment>
        <translation>完成了！</translation>
    </message>
    <message>
        <source>your moves</source>
        <comment>prose</comment>
        <translation>你的步数</translation>
    </message>
    <message>
        <source>the fewest</source>
        <comment>prose</comment>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>by the method</source>
        <comment>prose</comment>
        <translation>已知解法</translation>
    </message>
    <message>
        <source>detours</source>
        <comment>prose</comment>
        <translation>绕路次数</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>prose</comment>
        <translation>提示次数</translation>
    </message>
</context>
<context>
    <name>TreeBox</name>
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
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Fold</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Unfold the plan</source>
        <translation>展开走法</translation>
    </message>
</context>
</TS>
