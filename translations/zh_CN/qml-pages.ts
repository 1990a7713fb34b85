<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ComparePage</name>
    <message>
        <source>Compare methods</source>
        <comment>title</comment>
        <translation>比较解法</translation>
    </message>
    <message>
        <source>Moves against discs (* best known, not proven)</source>
        <translation>步数随圆盘数增长（* 已知最少，尚未证明）</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Swap the two boards</source>
        <translation>左右互换</translation>
    </message>
    <message>
        <source>See its tree</source>
        <translation>看它的递归树</translation>
    </message>
</context>
<context>
    <name>DeskPanes</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>One size up</source>
        <translation>加大难度</translation>
    </message>
</context>
<context>
    <name>GoToButton</name>
    <message>
        <source>Go to…</source>
        <translation>跳到…</translation>
    </message>
    <message>
        <source>Go to move</source>
        <comment>title</comment>
        <translation>跳到第几步</translation>
    </message>
    <message>
        <source>From 0 to %1</source>
        <translation>0 到 %1</translation>
    </message>
</context>
<context>
    <name>GuideBar</name>
    <message>
        <source>Match my toy again</source>
        <translation>重新对照实物</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Take all off</source>
        <translation>全部取下</translation>
    </message>
    <message>
        <source>Put all on</source>
        <translation>全部套上</translation>
    </message>
    <message>
        <source>Lead me from here</source>
        <translation>从这里带我走</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>快一点</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>每步 %1 秒</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>慢一点</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next (space)</source>
        <translation>下一步（空格）</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>I am stuck</source>
        <comment>title</comment>
        <translation>我卡住了</translation>
    </message>
    <message>
        <source>Tap the rings until the picture matches your toy. Ring 1 is the one at the tip.</source>
        <comment>prose</comment>
        <translation>点击上面的环，让画面和你手里的九连环一样。离手柄最远的是第 1 环。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>接下来</translation>
    </message>
</context>
<context>
    <name>PlayBar</name>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Back to first detour</source>
        <translation>回到走偏处</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show me from here</source>
        <translation>从这里演示给我看</translation>
    </message>
    <message>
        <source>Stop the replay</source>
        <translation>停止回放</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人比赛</translation>
    </message>
</context>
<context>
    <name>PlayPauseButton</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>SpeedButton</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>title</comment>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>SplitsPane</name>
    <message>
        <source>Total moves if k discs are parked first: pick a k</source>
        <translation>先暂放 k 个圆盘的总步数：选一个 k 试试</translation>
    </message>
</context>
<context>
    <name>StagesSheet</name>
    <message>
        <source>Stages</source>
        <comment>title</comment>
        <translation>分阶段</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳到</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1, backwards</source>
        <translation>%1（后退）</translation>
    </message>
</context>
<context>
    <name>TableProgress</name>
    <message>
        <source>Working out exact distances…</source>
        <comment>prose</comment>
        <translation>正在计算精确步数……</translation>
    </message>
</context>
<context>
    <name>WatchBar</name>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>In</source>
        <translation>步入</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>步过</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>步出</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>分阶段</translation>
    </message>
    <message>
        <source>Let me try from here</source>
        <translation>从这里让我试试</translation>
    </message>
    <message>
        <source>Try here</source>
        <translation>我来试</translation>
    </message>
</context>
</TS>
