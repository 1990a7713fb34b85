<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CheckEntry</name>
    <message>
        <source>Check a list of moves</source>
        <comment>title</comment>
        <translation>检查走法</translation>
    </message>
    <message>
        <source>Where does it go wrong?</source>
        <comment>title</comment>
        <translation>错在哪一步？</translation>
    </message>
    <message>
        <source>A whole class</source>
        <comment>title</comment>
        <translation>批改全班作业</translation>
    </message>
    <message>
        <source>Drop a folder of outputs or saved attempts here, for a table of marks and the commonest mistakes.</source>
        <comment>prose</comment>
        <translation>把装有程序输出或练习存档的文件夹拖到这里，就能得到成绩表和最常见的错误。</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Check this list</source>
        <translation>检查这份清单</translation>
    </message>
    <message>
        <source>Paste and check</source>
        <translation>粘贴并检查</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空清单</translation>
    </message>
    <message>
        <source>Puzzle and goal…</source>
        <translation>题目和目标…</translation>
    </message>
    <message>
        <source>Give it what your program printed, or what you wrote. It replays to the first mistake and looks for the bug. Try an example:</source>
        <comment>prose</comment>
        <translation>程序的输出、手写的解法都可以。这里会回放到第一处错误，并查找递归错在哪里。先试一个例子：</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Open a move list</source>
        <translation>打开走法清单</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Choose the class&apos;s folder</source>
        <translation>选择全班作业所在的文件夹</translation>
    </message>
</context>
<context>
    <name>CheckProgress</name>
    <message>
        <source>Checking…</source>
        <comment>title</comment>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>CheckSetupSheet</name>
    <message>
        <source>How to read and judge</source>
        <comment>title</comment>
        <translation>怎样读、按什么判</translation>
    </message>
    <message>
        <source>Read it as at first</source>
        <translation>恢复自动识别</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>check</comment>
        <translation>规模</translation>
    </message>
    <message>
        <source>As the list shows</source>
        <translation>按清单推断</translation>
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
        <source>Peg names</source>
        <comment>check</comment>
        <translation>柱子名称</translation>
    </message>
    <message>
        <source>As the list writes them, from left to right</source>
        <translation>照清单里的写法，从左到右填写</translation>
    </message>
    <message>
        <source>Use these names</source>
        <translation>使用这些名称</translation>
    </message>
</context>
<context>
    <name>CheckedListView</name>
    <message>
        <source>Check</source>
        <comment>title</comment>
        <translation>检查</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Your list</source>
        <comment>title</comment>
        <translation>你的清单</translation>
    </message>
    <message>
        <source>Correct the reading…</source>
        <translation>更正读法…</translation>
    </message>
    <message>
        <source>Run %1/%2</source>
        <translation>第 %1/%2 组</translation>
    </message>
</context>
<context>
    <name>ClassView</name>
    <message>
        <source>Another list</source>
        <translation>换一份</translation>
    </message>
    <message>
        <source>Export for Excel…</source>
        <translation>导出 Excel 表格…</translation>
    </message>
    <message>
        <source>Puzzle and goal…</source>
        <translation>题目和目标…</translation>
    </message>
    <message>
        <source>Export the marks</source>
        <translation>导出成绩</translation>
    </message>
    <message>
        <source>Class marks</source>
        <comment>title</comment>
        <translation>全班成绩</translation>
    </message>
</context>
<context>
    <name>LineList</name>
    <message>
        <source>wrong</source>
        <comment>a line</comment>
        <translation>有错</translation>
    </message>
    <message>
        <source>detour</source>
        <comment>a line</comment>
        <translation>弯路</translation>
    </message>
    <message>
        <source>skipped</source>
        <comment>a line</comment>
        <translation>已跳过</translation>
    </message>
</context>
<context>
    <name>ListEditor</name>
    <message>
        <source>Type, paste or drop the moves</source>
        <comment>title</comment>
        <translation>输入、粘贴或拖入走法</translation>
    </message>
</context>
<context>
    <name>MarksTable</name>
    <message>
        <source>Sort by: %1</source>
        <translation>排序依据：%1</translation>
    </message>
    <message>
        <source>File</source>
        <comment>column</comment>
        <translation>文件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <comment>column</comment>
        <translation>结论</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>column</comment>
        <translation>步数</translation>
    </message>
    <message>
        <source>First fault</source>
        <comment>column</comment>
        <translation>首处错误</translation>
    </message>
</context>
<context>
    <name>MistakeGroups</name>
    <message>
        <source>Commonest mistakes</source>
        <comment>title</comment>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>No list that could be read has a mistake.</source>
        <comment>prose</comment>
        <translation>能读出的清单都没有错误。</translation>
    </message>
    <message>
        <source>1 list</source>
        <translation>1 份</translation>
    </message>
    <message>
        <source>%1 lists</source>
        <translation>%1 份</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>The class</source>
        <translation>返回全班</translation>
    </message>
    <message>
        <source>Another list</source>
        <translation>换一份</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>出错处</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>该怎么走</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Open in Build</source>
        <translation>到“搭建递归”里看</translation>
    </message>
</context>
</TS>
