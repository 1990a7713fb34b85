<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>hanoilab</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Hanoi Lab</name>
  <name xml:lang="zh_CN">汉诺塔实验室</name>
  <summary>Learn recursion with the Tower of Hanoi and the Nine Linked Rings</summary>
  <summary xml:lang="zh_CN">用汉诺塔和九连环学习递归</summary>
  <description>
    <p>
      Hanoi Lab shows a recursion as it runs: the board, the tree of calls, the code and the stack
      move as one, and every step can be taken back. Students solve the puzzles by hand and build
      the recursion themselves; teachers present lessons, mark move lists and print worksheets.
    </p>
    <p xml:lang="zh_CN">汉诺塔实验室把递归的过程摆在眼前：圆盘、递归树、程序和调用栈同步变化，每一步都能退回。学生可以动手解题、自己搭建递归；教师可以用它上课、批改作业、打印学习单。</p>
    <p>It speaks Chinese, English or both at once, and needs no network, account or graphics card.</p>
    <p xml:lang="zh_CN">界面可用中文、英文或中英对照，无需联网、账号和独立显卡。</p>
  </description>
  <launchable type="desktop-id">hanoilab.desktop</launchable>
  <icon type="stock">hanoilab</icon>
  <categories>
    <category>Education</category>
    <category>Math</category>
    <category>ComputerScience</category>
  </categories>
  <provides>
    <binary>hanoilab</binary>
    <binary>hanoilab-cli</binary>
    <mediatype>application/x-hanoilab-attempt</mediatype>
    <mediatype>application/x-hanoilab-lesson</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
