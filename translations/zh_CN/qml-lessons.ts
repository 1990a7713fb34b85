<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>LessonsButton</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
</context>
</TS>
