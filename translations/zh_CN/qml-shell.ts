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
        <translation>就用这个</translation>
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
        <translation>保存以便打印</translation>
    </message>
    <message>
        <source>A picture or a sheet of this puzzle</source>
        <comment>title</comment>
        <translation>这道题的图片或讲义</translation>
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
        <translation>练习单</translation>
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
        <translation>动手时的走法</translation>
    </message>
</context>
<context>
    <name>GallerySheet</name>
    <message>
        <source>Choose a puzzle</source>
        <comment>title</comment>
        <translation>选择题目</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Start and goal…</source>
        <translation>自定起点和目标…</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>柱数</translation>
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
    <name>OptionsSheet</name>
    <message>
        <source>Options</source>
        <comment>title</comment>
        <translation>设置</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Panes</source>
        <comment>title</comment>
        <translation>窗格</translation>
    </message>
    <message>
        <source>Recursion tree</source>
        <translation>递归树</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>My moves</source>
        <translation>我的走法</translation>
    </message>
    <message>
        <source>Plot of moves to go</source>
        <translation>剩余步数图</translation>
    </message>
    <message>
        <source>Gray code</source>
        <translation>格雷码</translation>
    </message>
    <message>
        <source>Show in Play</source>
        <comment>title</comment>
        <translation>动手时显示</translation>
    </message>
    <message>
        <source>Counts and marks</source>
        <translation>步数与评判</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Why a move is refused</source>
        <translation>不能走的原因</translation>
    </message>
    <message>
        <source>Rings that can move</source>
        <translation>能动的环</translation>
    </message>
    <message>
        <source>Board</source>
        <comment>title</comment>
        <translation>画面</translation>
    </message>
    <message>
        <source>Number the twin discs</source>
        <translation>白银塔显示编号</translation>
    </message>
    <message>
        <source>Rings as beads</source>
        <translation>用珠子表示环</translation>
    </message>
    <message>
        <source>Ring 1 on the right</source>
        <translation>第 1 环在右边</translation>
    </message>
    <message>
        <source>Rings in slow motion</source>
        <translation>九连环慢动作</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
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
    <name>PresentingCorner</name>
    <message>
        <source>More controls</source>
        <translation>更多按钮</translation>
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
        <translation>点一条就能接着做。手头正在做的也会存到这里。</translation>
    </message>
    <message>
        <source>Nothing yet. A game, a typed list or a program is kept here when something else takes its place.</source>
        <comment>prose</comment>
        <translation>还没有记录。走到一半的游戏、输入的步骤或填写的程序被别的内容替换时，会存到这里。</translation>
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
        <source>Older ones: %1</source>
        <translation>更早的还有 %1 份</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>先收起来</translation>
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
