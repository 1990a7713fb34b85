<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AddSheet</name>
    <message>
        <source>A new page, after this one</source>
        <comment>title</comment>
        <translation>在这一页后面加一页</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>A page with the picture that I copied</source>
        <translation>用刚复制的图片加一页</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>A few lines</source>
        <translation>写几行要点</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Your PNG or JPEG</source>
        <translation>自己的照片或图</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>With choices</source>
        <translation>一道选择题</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>动手移一移</translation>
    </message>
    <message>
        <source>From any start</source>
        <translation>开局自己摆</translation>
    </message>
    <message>
        <source>A replay</source>
        <translation>演示解法</translation>
    </message>
    <message>
        <source>With its tree</source>
        <translation>配上递归树</translation>
    </message>
    <message>
        <source>Another lesson&apos;s</source>
        <translation>别的课里的</translation>
    </message>
    <message>
        <source>Bring a page in</source>
        <translation>取一页过来</translation>
    </message>
    <message>
        <source>Or on this page</source>
        <comment>title</comment>
        <translation>或者加在这一页上</translation>
    </message>
    <message>
        <source>A sentence</source>
        <translation>一句话</translation>
    </message>
    <message>
        <source>A question with choices</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>A question with a number</source>
        <translation>填数题</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>一副学具</translation>
    </message>
</context>
<context>
    <name>BoardSheet</name>
    <message>
        <source>Board</source>
        <translation>学具</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Pupils can play on it</source>
        <translation>让学生动手移</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>柱数</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>BuildPage</name>
    <message>
        <source>Number of discs</source>
        <comment>title</comment>
        <translation>圆盘个数</translation>
    </message>
    <message>
        <source>From 1 to %1</source>
        <translation>1 到 %1</translation>
    </message>
</context>
<context>
    <name>CheckEntry</name>
    <message>
        <source>Check a list of moves</source>
        <comment>title</comment>
        <translation>检查步骤</translation>
    </message>
    <message>
        <source>Where does it go wrong?</source>
        <comment>title</comment>
        <translation>错在哪一步？</translation>
    </message>
    <message>
        <source>Give it what your program printed, or what you wrote. It replays to the first mistake and looks for the bug. Try an example:</source>
        <comment>prose</comment>
        <translation>程序的输出、手写的步骤都能检查：回放到第一处错误，再帮你找出递归错在哪里。先看个例子：</translation>
    </message>
    <message>
        <source>A whole class</source>
        <comment>title</comment>
        <translation>批改全班作业</translation>
    </message>
    <message>
        <source>Drop a folder of outputs or saved attempts here, for a table of marks and the commonest mistakes.</source>
        <comment>prose</comment>
        <translation>把存放作业（程序输出或保存的练习）的文件夹拖到这里，就能得到成绩表，看到最常见的错误。</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Open a move list</source>
        <translation>打开步骤文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Choose the class&apos;s folder</source>
        <translation>选择全班作业所在的文件夹</translation>
    </message>
    <message>
        <source>Checking…</source>
        <comment>title</comment>
        <translation>正在检查…</translation>
    </message>
</context>
<context>
    <name>CheckSetupSheet</name>
    <message>
        <source>Size</source>
        <comment>check</comment>
        <translation>个数</translation>
    </message>
    <message>
        <source>As the list shows</source>
        <translation>自动识别</translation>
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
        <source>Use these names</source>
        <translation>使用这些名称</translation>
    </message>
    <message>
        <source>As the list writes them, from left to right</source>
        <translation>照步骤里的写法，从左到右填写</translation>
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
    <message>
        <source>Undo my corrections</source>
        <translation>撤销我的调整</translation>
    </message>
</context>
<context>
    <name>CheckedListView</name>
    <message>
        <source>Check</source>
        <comment>title</comment>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>ClassView</name>
    <message>
        <source>Class marks</source>
        <comment>title</comment>
        <translation>全班成绩</translation>
    </message>
    <message>
        <source>Export the marks</source>
        <translation>导出成绩</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Compare methods</source>
        <comment>title</comment>
        <translation>比较解法</translation>
    </message>
    <message>
        <source>Growth (* not proven)</source>
        <translation>步数增长（* 未证明最少）</translation>
    </message>
</context>
<context>
    <name>DistancePane</name>
    <message>
        <source>Moves to go</source>
        <comment>title</comment>
        <translation>离目标还有几步</translation>
    </message>
    <message>
        <source>Moves to go, at most</source>
        <comment>title</comment>
        <translation>再走几步就够</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Hidden until you finish.</source>
        <comment>prose</comment>
        <translation>完成后再揭晓。</translation>
    </message>
</context>
<context>
    <name>DraftPane</name>
    <message>
        <source>Code</source>
        <comment>title</comment>
        <translation>程序</translation>
    </message>
</context>
<context>
    <name>DuelPage</name>
    <message>
        <source>Moves to go</source>
        <comment>title</comment>
        <translation>离目标还有几步</translation>
    </message>
    <message>
        <source>Moves to go, at most</source>
        <comment>title</comment>
        <translation>再走几步就够</translation>
    </message>
</context>
<context>
    <name>DuelSide</name>
    <message>
        <source>Keys: %1</source>
        <translation>按键：%1</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>The right answer</source>
        <comment>title</comment>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>选一张图片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>EmptySource</name>
    <message>
        <source>Type, paste or drop your program here</source>
        <comment>prose</comment>
        <translation>在这里输入、粘贴或拖入你的程序</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Or start from the blanks, in</source>
        <comment>prose</comment>
        <translation>或者用填空的程序开头，语言选</translation>
    </message>
</context>
<context>
    <name>FigureSheet</name>
    <message>
        <source>The fewest moves, worked out for you</source>
        <comment>title</comment>
        <translation>最少步数，由程序来算</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This is the answer</source>
        <translation>用它作答案</translation>
    </message>
    <message>
        <source>Put it in the text</source>
        <translation>插入文中</translation>
    </message>
    <message>
        <source>Another number…</source>
        <translation>自己填一个数…</translation>
    </message>
</context>
<context>
    <name>GoalCard</name>
    <message>
        <source>Which is your goal?</source>
        <comment>title</comment>
        <translation>你想取下，还是套上？</translation>
    </message>
    <message>
        <source>All rings off</source>
        <translation>全部取下</translation>
    </message>
    <message>
        <source>All rings on</source>
        <translation>全部套上</translation>
    </message>
</context>
<context>
    <name>GuideBar</name>
    <message>
        <source>%1 s a move</source>
        <comment>prose</comment>
        <translation>每步 %1 秒</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>Then</source>
        <translation>接下来</translation>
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
        <source>Board</source>
        <translation>学具</translation>
    </message>
    <message>
        <source>Close-up of the ring passing between the rails</source>
        <translation>特写：环从框架中间穿过</translation>
    </message>
</context>
<context>
    <name>LessonBoard</name>
    <message>
        <source>Board</source>
        <translation>学具</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>跳到…</translation>
    </message>
</context>
<context>
    <name>LessonChoices</name>
    <message>
        <source>Type the answer</source>
        <comment>title</comment>
        <translation>填写答案</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <comment>title</comment>
        <translation>选项 %1</translation>
    </message>
</context>
<context>
    <name>LessonFileChooser</name>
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
    <name>LessonFileSaver</name>
    <message>
        <source>Save the lesson with its pictures</source>
        <translation>保存这节课和其中的图片</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>LessonOverview</name>
    <message>
        <source>Teach</source>
        <comment>a page</comment>
        <translation>要讲</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Tap to write the question</source>
        <comment>title</comment>
        <translation>点这里写问题</translation>
    </message>
    <message>
        <source>Tap to write a sentence</source>
        <comment>title</comment>
        <translation>点这里写一句话</translation>
    </message>
</context>
<context>
    <name>LessonPanes</name>
    <message>
        <source>Board</source>
        <translation>学具</translation>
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
        <source>Eight puzzles, with hints</source>
        <translation>八种玩法，随时有提示</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人比赛</translation>
    </message>
    <message>
        <source>Watch the recursion</source>
        <translation>看解法</translation>
    </message>
    <message>
        <source>Follow it call by call</source>
        <translation>一步一步看递归调用</translation>
    </message>
    <message>
        <source>Stuck on the rings?</source>
        <translation>九连环卡住了？</translation>
    </message>
    <message>
        <source>Copy your toy, and follow</source>
        <translation>照着实物摆，一步步跟着解</translation>
    </message>
    <message>
        <source>Primary lessons</source>
        <comment>title</comment>
        <translation>小学</translation>
    </message>
    <message>
        <source>Secondary and university</source>
        <comment>title</comment>
        <translation>中学、大学</translation>
    </message>
    <message>
        <source>Check moves</source>
        <translation>检查步骤</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>切换语言</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>动手玩</translation>
    </message>
    <message>
        <source>Build the recursion</source>
        <translation>搭建递归</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Start here, and win stars</source>
        <translation>从这里开始，一关一关赢星星</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>我的课</translation>
    </message>
    <message>
        <source>New, or open</source>
        <translation>新建或打开</translation>
    </message>
</context>
<context>
    <name>LessonTable</name>
    <message>
        <source>Our number</source>
        <comment>title</comment>
        <translation>我们的结果</translation>
    </message>
    <message>
        <source>Leave it empty to rub it out.</source>
        <comment>prose</comment>
        <translation>不填就是擦掉。</translation>
    </message>
</context>
<context>
    <name>LessonTimer</name>
    <message>
        <source>Time is up!</source>
        <comment>prose</comment>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>Pause the countdown</source>
        <translation>暂停计时</translation>
    </message>
    <message>
        <source>Start the countdown</source>
        <translation>开始计时</translation>
    </message>
    <message>
        <source>A minute</source>
        <translation>1 分钟</translation>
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
        <source>Show the note anyway</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>The class can see this screen.</source>
        <comment>prose</comment>
        <translation>注意：全班都能看到这个屏幕。</translation>
    </message>
    <message>
        <source>Save for printing</source>
        <translation>保存为可打印的文件</translation>
    </message>
</context>
<context>
    <name>LevelAnswers</name>
    <message>
        <source>not this one</source>
        <translation>不是这个</translation>
    </message>
</context>
<context>
    <name>LevelPage</name>
    <message>
        <source>Goal</source>
        <comment>title</comment>
        <translation>目标</translation>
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
        <translation>绕路</translation>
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
        <translation>在这里输入、粘贴或拖入步骤</translation>
    </message>
</context>
<context>
    <name>ListPane</name>
    <message>
        <source>Your list</source>
        <comment>title</comment>
        <translation>你的步骤</translation>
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
        <translation>第一处错误</translation>
    </message>
    <message>
        <source>Remark</source>
        <comment>column</comment>
        <translation>说明</translation>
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
        <translation>能识别的作业都没有错误。</translation>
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
    <name>NameCard</name>
    <message>
        <source>stars: %1</source>
        <translation>%1 颗星</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>Who plays on the left?</source>
        <comment>title</comment>
        <translation>左边是谁？</translation>
    </message>
    <message>
        <source>Who plays on the right?</source>
        <comment>title</comment>
        <translation>右边是谁？</translation>
    </message>
    <message>
        <source>A team</source>
        <comment>title</comment>
        <translation>选队名</translation>
    </message>
    <message>
        <source>A number in the class</source>
        <comment>title</comment>
        <translation>选学号</translation>
    </message>
    <message>
        <source>Or type a name</source>
        <comment>title</comment>
        <translation>或者输入名字</translation>
    </message>
</context>
<context>
    <name>NamesPage</name>
    <message>
        <source>Who is playing?</source>
        <comment>title</comment>
        <translation>谁来闯关？</translation>
    </message>
    <message>
        <source>Pick a name, and it keeps your stars.</source>
        <comment>title</comment>
        <translation>选一个名字，得到的星星就记在这个名字下。</translation>
    </message>
    <message>
        <source>Or type your name</source>
        <translation>也可以输入名字</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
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
<context>
    <name>OtherLessonSheet</name>
    <message>
        <source>A page from another lesson</source>
        <comment>title</comment>
        <translation>从别的课里取一页</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
</context>
<context>
    <name>OwnLessonsSheet</name>
    <message>
        <source>My lessons</source>
        <comment>title</comment>
        <translation>我的课</translation>
    </message>
    <message>
        <source>A new lesson</source>
        <translation>新建一节课</translation>
    </message>
    <message>
        <source>Open them by a double click</source>
        <translation>让课程文件能双击打开</translation>
    </message>
    <message>
        <source>To make a built-in lesson your own, open it and tap Edit. It is copied first.</source>
        <comment>prose</comment>
        <translation>想把自带的课改成自己的，打开它，点“编辑”。改的是副本，原来的课不变。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Remove from my lessons</source>
        <translation>从我的课里移除</translation>
    </message>
</context>
<context>
    <name>PagesSheet</name>
    <message>
        <source>Pages</source>
        <comment>title</comment>
        <translation>目录</translation>
    </message>
    <message>
        <source>Teach</source>
        <comment>a page</comment>
        <translation>要讲</translation>
    </message>
    <message>
        <source>Move it earlier</source>
        <translation>往前移</translation>
    </message>
    <message>
        <source>Move it later</source>
        <translation>往后移</translation>
    </message>
    <message>
        <source>Copy the page</source>
        <translation>复制这一页</translation>
    </message>
    <message>
        <source>Delete the page</source>
        <translation>删除这一页</translation>
    </message>
</context>
<context>
    <name>PaneSpot</name>
    <message>
        <source>Edit this part of the page</source>
        <translation>修改这一块</translation>
    </message>
</context>
<context>
    <name>PathPage</name>
    <message>
        <source>Levels</source>
        <comment>title</comment>
        <translation>闯关</translation>
    </message>
    <message>
        <source>stars: %1</source>
        <translation>%1 颗星</translation>
    </message>
</context>
<context>
    <name>ProgramPage</name>
    <message>
        <source>Running…</source>
        <comment>title</comment>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Run this program?</source>
        <comment>title</comment>
        <translation>运行这个程序吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>It runs on this computer with your own rights, just as in your editor, so it can read and change your files. Run only a program that you trust. It is stopped if it takes too much time or memory.</source>
        <comment>prose</comment>
        <translation>程序会以你的权限在这台电脑上运行，和在编程软件里运行一样，它可以读取和修改你的文件。请只运行你信任的程序。用时过长或占用内存过多时，程序会被终止。</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>打开程序</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>保存程序</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Your moves beside the best</source>
        <comment>title</comment>
        <translation>和最短走法比一比</translation>
    </message>
    <message>
        <source>Your path along the tree of a best way</source>
        <comment>title</comment>
        <translation>对照最短走法的递归树，看看你是怎么走的</translation>
    </message>
</context>
<context>
    <name>ScoreLine</name>
    <message>
        <source>Change the name: %1</source>
        <translation>修改名字：%1</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>用时：%1</translation>
    </message>
</context>
<context>
    <name>SizeStepper</name>
    <message>
        <source>One size down</source>
        <translation>减少一个</translation>
    </message>
    <message>
        <source>One size up</source>
        <translation>增加一个</translation>
    </message>
</context>
<context>
    <name>SourcePane</name>
    <message>
        <source>Code</source>
        <comment>title</comment>
        <translation>程序</translation>
    </message>
</context>
<context>
    <name>SplitsPane</name>
    <message>
        <source>Moves, parking k discs first</source>
        <translation>先移开 k 个时的总步数</translation>
    </message>
</context>
<context>
    <name>Spot</name>
    <message>
        <source>Tap to write</source>
        <comment>title</comment>
        <translation>点这里写</translation>
    </message>
</context>
<context>
    <name>SpotButton</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>StartBoard</name>
    <message>
        <source>Board</source>
        <translation>学具</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>StretchCard</name>
    <message>
        <source>What this stretch is for</source>
        <comment>title</comment>
        <translation>为什么要走这几步</translation>
    </message>
</context>
<context>
    <name>SummaryPane</name>
    <message>
        <source>Perfect!</source>
        <comment>title</comment>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <comment>title</comment>
        <translation>完成了！</translation>
    </message>
    <message>
        <source>your moves</source>
        <translation>你的步数</translation>
    </message>
    <message>
        <source>the fewest</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>by the method</source>
        <translation>参考解法</translation>
    </message>
    <message>
        <source>detours</source>
        <translation>绕路次数</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>提示次数</translation>
    </message>
</context>
<context>
    <name>TaskSheet</name>
    <message>
        <source>Size and input</source>
        <comment>title</comment>
        <translation>规模与输入</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>柱数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>个数</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>{n} stands for the size.</source>
        <comment>prose</comment>
        <translation>{n} 代表规模。</translation>
    </message>
</context>
<context>
    <name>WritingPopup</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
</TS>
