<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Dialogs</name>
    <message>
        <source>From 0 to %1</source>
        <translation>0 到 %1</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Hanoi Lab</source>
        <comment>title</comment>
        <translation>汉诺塔实验室</translation>
    </message>
</context>
<context>
    <name>NavigationBar</name>
    <message>
        <source>Watch</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>动手</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较解法</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>我卡住了</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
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
        <source>Options</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>搭建递归</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Print and save</source>
        <translation>打印与保存</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>PresentingCorner</name>
    <message>
        <source>More controls</source>
        <translation>更多按钮</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
</context>
<context>
    <name>ShortcutsSheet</name>
    <message>
        <source>Keyboard</source>
        <comment>title</comment>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>title</comment>
        <translation>演示</translation>
    </message>
    <message>
        <source>Space, P</source>
        <translation>空格、P</translation>
    </message>
    <message>
        <source>play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>go back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>move, step in, over, out</source>
        <translation>走一步、步入、步过、步出</translation>
    </message>
    <message>
        <source>the same, backwards</source>
        <translation>同上，反向</translation>
    </message>
    <message>
        <source>start, end, go to a move</source>
        <translation>开头、结尾、跳到某一步</translation>
    </message>
    <message>
        <source>Presenting</source>
        <comment>title</comment>
        <translation>投影</translation>
    </message>
    <message>
        <source>start, leave</source>
        <translation>开始、退出</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>B, full stop</source>
        <translation>B、句号</translation>
    </message>
    <message>
        <source>blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>title</comment>
        <translation>动手</translation>
    </message>
    <message>
        <source>take from a peg, put on a peg</source>
        <translation>从某柱拿起、放到某柱</translation>
    </message>
    <message>
        <source>a ring; rings 1 and 2 together</source>
        <translation>动某个环；第 1、2 环同动</translation>
    </message>
    <message>
        <source>put the disc back</source>
        <translation>放回圆盘</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <comment>title</comment>
        <translation>通用</translation>
    </message>
    <message>
        <source>the next control</source>
        <translation>下一个按钮</translation>
    </message>
    <message>
        <source>change the language</source>
        <translation>切换语言</translation>
    </message>
    <message>
        <source>this sheet</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>in the tree: pick a call, go to it</source>
        <translation>在树中：选一个调用，跳过去</translation>
    </message>
</context>
</TS>
