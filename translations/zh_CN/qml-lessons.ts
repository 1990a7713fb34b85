<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>LessonBar</name>
    <message>
        <source>Pages</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>教学提示</translation>
    </message>
    <message>
        <source>Watch this</source>
        <translation>演示此题</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>动手做此题</translation>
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
</context>
<context>
    <name>LessonBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>LessonChoices</name>
    <message>
        <source>Type the answer</source>
        <comment>title</comment>
        <translation>填写答案</translation>
    </message>
</context>
<context>
    <name>LessonOverview</name>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Save a teacher&apos;s handout…</source>
        <translation>保存教师用讲义…</translation>
    </message>
</context>
<context>
    <name>LessonShelf</name>
    <message>
        <source>Hanoi Lab</source>
        <comment>title</comment>
        <translation>汉诺塔实验室</translation>
    </message>
    <message>
        <source>Pick a lesson, or just try a puzzle</source>
        <translation>选一课开始，或者直接动手玩一玩</translation>
    </message>
    <message>
        <source>Puzzles to play</source>
        <comment>title</comment>
        <translation>动手玩一玩</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>打开课程文件</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Your answer</source>
        <comment>title</comment>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <comment>title</comment>
        <translation>教学提示</translation>
    </message>
    <message>
        <source>Save the handout</source>
        <translation>保存讲义</translation>
    </message>
</context>
<context>
    <name>LessonsButton</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课程</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>For the teacher</source>
        <comment>title</comment>
        <translation>教学提示</translation>
    </message>
</context>
</TS>
