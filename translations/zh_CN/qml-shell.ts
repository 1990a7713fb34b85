<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AttemptActions</name>
    <message>
        <source>Your name (optional)</source>
        <translation>姓名（可不填）</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>From 0 to %1</source>
        <translation>0 到 %1</translation>
    </message>
    <message>
        <source>Saved attempts</source>
        <translation>保存的练习</translation>
    </message>
    <message>
        <source>Save the attempt</source>
        <translation>保存练习</translation>
    </message>
    <message>
        <source>Open an attempt</source>
        <translation>打开练习</translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Random position</source>
        <translation>随机局面</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <comment>title</comment>
        <translation>起点和目标</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>就这样</translation>
    </message>
    <message>
        <source>The usual ones</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>title</comment>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <comment>title</comment>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>FilesSheet</name>
    <message>
        <source>Print and save</source>
        <comment>title</comment>
        <translation>打印与保存</translation>
    </message>
    <message>
        <source>Save for printing</source>
        <translation>保存为可打印的文件</translation>
    </message>
    <message>
        <source>A picture or a sheet of this puzzle</source>
        <comment>title</comment>
        <translation>把这道题存成图片或学习单</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>The tree</source>
        <translation>递归树</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>分步图</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>学习单</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Your moves in Play</source>
        <comment>title</comment>
        <translation>我的练习</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>局面地图</translation>
    </message>
    <message>
        <source>Primary sheet</source>
        <translation>小学学习单</translation>
    </message>
    <message>
        <source>Cut-outs</source>
        <translation>纸质学具</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Hanoi Lab</source>
        <comment>title</comment>
        <translation>汉诺塔实验室</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>回到课程</translation>
    </message>
</context>
<context>
    <name>MenuSheet</name>
    <message>
        <source>Modes and puzzles</source>
        <translation>模式和玩法</translation>
    </message>
    <message>
        <source>Choose a puzzle to play it freely.</source>
        <translation>选一种玩法，自己动手玩。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>柱数</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>解法</translation>
    </message>
</context>
<context>
    <name>MoreSheet</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>投影到</translation>
    </message>
    <message>
        <source>This monitor</source>
        <translation>当前显示器</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>找回来</translation>
    </message>
</context>
<context>
    <name>RecentSheet</name>
    <message>
        <source>Recent work</source>
        <comment>title</comment>
        <translation>最近的记录</translation>
    </message>
    <message>
        <source>Tap one to go on with it. What you have in hand is kept in turn.</source>
        <comment>prose</comment>
        <translation>点一条记录，就能接着做。现在正在做的也会存到这里，不会丢。</translation>
    </message>
    <message>
        <source>Nothing yet. A game, a typed list or a program is kept here when something else takes its place.</source>
        <comment>prose</comment>
        <translation>还没有记录。换做别的内容时，没玩完的游戏、输入的步骤和填写的程序会自动存到这里。</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>不要了</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>Continue where you left off?</source>
        <comment>title</comment>
        <translation>要接着上次的练习做吗？</translation>
    </message>
    <message>
        <source>Earlier work cannot be opened</source>
        <comment>title</comment>
        <translation>上次的练习无法打开</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>接着做</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再说</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>存入记录</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>不要了</translation>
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
        <source>Anywhere</source>
        <comment>title</comment>
        <translation>通用</translation>
    </message>
</context>
</TS>
