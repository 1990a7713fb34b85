<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>where to begin: %1</source>
        <translation>启动后进入哪个模式：%1</translation>
    </message>
    <message>
        <source>begin after move K</source>
        <translation>从走完第 K 步的局面开始</translation>
    </message>
    <message>
        <source>full screen, for projection</source>
        <translation>全屏投影，用于上课</translation>
    </message>
    <message>
        <source>the window&apos;s size</source>
        <translation>窗口大小</translation>
    </message>
    <message>
        <source>save a picture of the window and exit</source>
        <translation>保存窗口截图后退出</translation>
    </message>
    <message>
        <source>%1 is one argument too many.</source>
        <translation>多了一个参数%1。</translation>
    </message>
    <message>
        <source>from 800x600 to 7680x4320</source>
        <translation>800x600 到 7680x4320</translation>
    </message>
    <message>
        <source>a name that ends in .png</source>
        <translation>以 .png 结尾的文件名</translation>
    </message>
    <message>
        <source>Usage: hanoilab [FILE] [FLAGS]</source>
        <translation>用法：hanoilab [文件] [选项]</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>找不到文件 %1。</translation>
    </message>
    <message>
        <source>--lesson goes with neither a file nor another mode.</source>
        <translation>--lesson 不能与文件或其他模式同时使用。</translation>
    </message>
    <message>
        <source>from 1 to %1</source>
        <translation>1 到 %1</translation>
    </message>
    <message>
        <source>open a lesson: %1</source>
        <translation>打开一课：%1</translation>
    </message>
    <message>
        <source>at this page of the lesson, counted from 1</source>
        <translation>从这一课的第 N 页开始</translation>
    </message>
    <message>
        <source>how far a step goes in Watch: %1</source>
        <translation>“看解法”中每按一次前进多少：%1</translation>
    </message>
    <message>
        <source>%1 needs --lesson or a lesson file.</source>
        <translation>%1 要和 --lesson 或课程文件一起用。</translation>
    </message>
    <message>
        <source>open the lesson in the editor</source>
        <translation>用编辑器打开这节课</translation>
    </message>
</context>
</TS>
