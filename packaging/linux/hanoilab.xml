<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hanoilab-attempt">
    <comment>Hanoi Lab attempt</comment>
    <comment xml:lang="zh_CN">汉诺塔实验室的练习记录</comment>
    <sub-class-of type="application/json"/>
    <icon name="hanoilab"/>
    <glob pattern="*.hanoi"/>
  </mime-type>
  <mime-type type="application/x-hanoilab-lesson">
    <comment>Hanoi Lab lesson</comment>
    <comment xml:lang="zh_CN">汉诺塔实验室的课程</comment>
    <sub-class-of type="application/json"/>
    <icon name="hanoilab"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
