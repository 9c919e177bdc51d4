<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Lexiscope</name>
    <message>
      <source> and </source>
      <translation>且</translation>
    </message>
    <message>
      <source> cm</source>
      <translation> 厘米</translation>
    </message>
    <message>
      <source> or </source>
      <translation>或</translation>
    </message>
    <message>
      <source> pt</source>
      <translation> 磅</translation>
    </message>
    <message>
      <source>&amp;About Lexiscope</source>
      <translation>关于 Lexiscope(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Add to the report</source>
      <translation>加入报告(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Appearance</source>
      <translation>外观(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>后退(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Compare groups</source>
      <translation>比较分组(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Export</source>
      <translation>导出(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Find</source>
      <translation>查找(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>前进(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Guide</source>
      <translation>使用指南(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;How it works</source>
      <translation>工作原理(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Leave the tour</source>
      <translation>退出导览(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>位置(&amp;L)：</translation>
    </message>
    <message>
      <source>&amp;Neighbours</source>
      <translation>相近词(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Neighbours…</source>
      <translation>相近词(&amp;N)…</translation>
    </message>
    <message>
      <source>&amp;New text</source>
      <translation>新建文本(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Next</source>
      <translation>下一步(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open files…</source>
      <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Read the text</source>
      <translation>阅读原文(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Recent projects</source>
      <translation>最近的项目(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Redo: {step}</source>
      <translation>重做(&amp;R)：{step}</translation>
    </message>
    <message>
      <source>&amp;Report…</source>
      <translation>报告(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Save project</source>
      <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Undo: {step}</source>
      <translation>撤销(&amp;U)：{step}</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Word counts…</source>
      <translation>词频(&amp;W)…</translation>
    </message>
    <message>
      <source>(This cell is too long to show or edit in full. All of it is counted.)</source>
      <translation>（此单元格太长，无法完整显示或编辑，但全部内容都已计入。）</translation>
    </message>
    <message>
      <source>(empty)</source>
      <translation>（空）</translation>
    </message>
    <message>
      <source>* More than chance would give.</source>
      <translation>* 表示差异显著。</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>--resamples must be from 1 to {most:,}.</source>
      <translation>--resamples 必须在 1 到 {most:,} 之间。</translation>
    </message>
    <message>
      <source>--resamples takes single words that are counted, not phrases, patterns or sums.</source>
      <translation>--resamples 只适用于已统计的单个词，不适用于短语、通配式或词语加减式。</translation>
    </message>
    <message>
      <source>--span must be from 1 to {most}.</source>
      <translation>--span 必须在 1 到 {most} 之间。</translation>
    </message>
    <message>
      <source>--themes asks for {n} themes, but the other options name their own.</source>
      <translation>--themes 要求 {n} 个主题，但其他选项已给出了自己的主题。</translation>
    </message>
    <message>
      <source>--themes takes a number from 1 to {most}, or auto.</source>
      <translation>--themes 须为 1 到 {most} 之间的数字，或 auto。</translation>
    </message>
    <message>
      <source>--what frequencies needs two groups, and “{name}” makes {count:,}: {values}. Try --what keywords.</source>
      <translation>--what frequencies 需要恰好两个分组，而“{name}”分出了 {count:,} 个：{values}。请改用 --what keywords。</translation>
    </message>
    <message>
      <source>--what {table} needs --preset documents or --matrix documents.</source>
      <translation>--what {table} 需要 --preset documents 或 --matrix documents。</translation>
    </message>
    <message>
      <source>--what {table} needs {option}.</source>
      <translation>--what {table} 需要 {option}。</translation>
    </message>
    <message>
      <source>0 is the typical word.</source>
      <translation>0 是一般词的位置。</translation>
    </message>
    <message>
      <source>14 means always together, and each step down means half as often.</source>
      <translation>14 表示总是一起出现，每低 1 表示少一半。</translation>
    </message>
    <message>
      <source>14 means always together, and each step down means half as often. The strongest cells are the links.</source>
      <translation>14 表示总是共现，每少 1 表示共现比例减半。强度最高的词对画成连线。</translation>
    </message>
    <message>
      <source>95% interval, from</source>
      <translation>95% 区间下限</translation>
    </message>
    <message>
      <source>95% interval, to</source>
      <translation>95% 区间上限</translation>
    </message>
    <message>
      <source>95% intervals</source>
      <translation>95% 置信区间</translation>
    </message>
    <message>
      <source>; </source>
      <translation>；</translation>
    </message>
    <message>
      <source>A cluster, named after its most telling words. Click to list its members.</source>
      <translation>一个聚类，以其中最有代表性的词命名。点击可列出全部成员。</translation>
    </message>
    <message>
      <source>A column of my own coding</source>
      <translation>我自己编码的一列</translation>
    </message>
    <message>
      <source>A document</source>
      <translation>一篇文档</translation>
    </message>
    <message>
      <source>A document can have several themes.</source>
      <translation>每篇可有多个主题。</translation>
    </message>
    <message>
      <source>A document is a</source>
      <translation>文档单位</translation>
    </message>
    <message>
      <source>A group map needs at least two words.</source>
      <translation>分组地图至少需要两个词。</translation>
    </message>
    <message>
      <source>A group of fewer than {n} has only its count.</source>
      <translation>不足 {n} 篇的组只显示篇数。</translation>
    </message>
    <message>
      <source>A hollow mark rests on one document.</source>
      <translation>空心标记只依据一篇文档。</translation>
    </message>
    <message>
      <source>A long text is shown a page at a time. All pages are counted.</source>
      <translation>长文本分页显示，统计时包含所有页。</translation>
    </message>
    <message>
      <source>A map needs at least two words that have a vector.</source>
      <translation>至少要有两个词有词向量，才能画出语义地图。</translation>
    </message>
    <message>
      <source>A map shows at most {n:,} words.</source>
      <translation>地图最多显示 {n:,} 个词。</translation>
    </message>
    <message>
      <source>A minimum count of {count:,} gave a vocabulary of {size:,} words.</source>
      <translation>最低词频为 {count:,}，所得词表共 {size:,} 个词。</translation>
    </message>
    <message>
      <source>A narrow window favours words that could take the place of “{long_word}” in a sentence. As it widens, words that merely belong to the same topic move up.</source>
      <translation>窗口窄时，排在前面的是能在句中替换“{long_word}”的词；窗口变宽后，只是话题相同的词也排了上来。</translation>
    </message>
    <message>
      <source>A network needs at least two words that occur together.</source>
      <translation>共现网络至少需要两个一起出现的词。</translation>
    </message>
    <message>
      <source>A network shows at most {n:,} words.</source>
      <translation>共现网络最多显示 {n:,} 个词。</translation>
    </message>
    <message>
      <source>A new automatic draft</source>
      <translation>新的自动草稿</translation>
    </message>
    <message>
      <source>A new list</source>
      <translation>新自定义词表</translation>
    </message>
    <message>
      <source>A phrase of more than {most:,} characters is too long to search for.</source>
      <translation>短语超过 {most:,} 个字符，太长，无法检索。</translation>
    </message>
    <message>
      <source>A query, such as: mould* | rotten | (fresh NEAR not). Your own decisions come before it.</source>
      <translation>一条查询，例如：漏 | 破损 | (包装 NEAR 差)。你自己的判断优先于规则。</translation>
    </message>
    <message>
      <source>A random sample of {documents} was coded by hand without suggestions, and not used for teaching. Shares were corrected by it, by post-stratification on the automatic coding, with 95% intervals from Jeffreys posteriors.</source>
      <translation>随机抽取 {documents}，在不看建议的情况下人工编码，且不用于学习。据此按自动编码结果做事后分层以校正占比，95% 区间来自 Jeffreys 后验分布。</translation>
    </message>
    <message>
      <source>A row of {size} counts is long and mostly zeros. The singular value decomposition (SVD) writes the matrix as a product, U × Σ × Vᵀ, of patterns called dimensions; Σ holds their strengths. U has a row for each row of the matrix, so its rows are words. We keep {dimensions} strong dimensions, and now “{word}” and “{twin}” have much the same numbers.</source>
      <translation>一行有 {size} 个频次，不仅长，而且大多是零。奇异值分解（SVD）把矩阵写成乘积 U × Σ × Vᵀ，从中找出称为“维度”的模式，Σ 记录各维度的强度。矩阵的每一行对应 U 的一行，所以 U 的行就是词。只保留 {dimensions} 个较强的维度，“{word}”和“{twin}”的数字就很接近了。</translation>
    </message>
    <message>
      <source>A set a line, with commas. All are counted as the first.</source>
      <translation>每行一组，用逗号隔开，都合并为第一个词。</translation>
    </message>
    <message>
      <source>A small text gives rough suggestions.</source>
      <translation>文本较少，推荐仅供参考。</translation>
    </message>
    <message>
      <source>A small text shows only rough patterns</source>
      <translation>文本太少，只能看个大概</translation>
    </message>
    <message>
      <source>A table was left out of the workbook.</source>
      <translation>有一张表未写入工作簿。</translation>
    </message>
    <message>
      <source>A table with {n} document.</source>
      <translation>表格，共 {n} 篇文档。</translation>
    </message>
    <message>
      <source>A table with {n} documents.</source>
      <translation>表格，共 {n} 篇文档。</translation>
    </message>
    <message>
      <source>A text split into {n} document.</source>
      <translation>一份文本，拆分为 {n} 个文档。</translation>
    </message>
    <message>
      <source>A text split into {n} documents.</source>
      <translation>一份文本，拆分为 {n} 个文档。</translation>
    </message>
    <message>
      <source>A text this short shows only rough patterns. Read the passages before you rely on one.</source>
      <translation>文本较短，只能看出大致规律。下结论前请先读一读原文。</translation>
    </message>
    <message>
      <source>A theme needs a name.</source>
      <translation>主题名称不能为空。</translation>
    </message>
    <message>
      <source>A theme's odds in all groups were scaled by one factor, to agree with its corrected share.</source>
      <translation>每个主题在各组中的几率按同一倍数缩放，使之与校正后的占比一致。</translation>
    </message>
    <message>
      <source>A transcript with {n} turn.</source>
      <translation>对话记录，共 {n} 次发言。</translation>
    </message>
    <message>
      <source>A transcript with {n} turns, each a document.</source>
      <translation>对话记录，共 {n} 次发言，每次发言是一篇文档。</translation>
    </message>
    <message>
      <source>A word</source>
      <translation>一个词</translation>
    </message>
    <message>
      <source>A word's company reveals its meaning</source>
      <translation>观其伴，知其义</translation>
    </message>
    <message>
      <source>A&amp;dd files…</source>
      <translation>添加文件(&amp;D)…</translation>
    </message>
    <message>
      <source>AND, NOT and NEAR need something on each side, as in “tax NOT income”.</source>
      <translation>AND、NOT 和 NEAR 的两边都要有内容，如“好吃 NOT 凉皮”。</translation>
    </message>
    <message>
      <source>About the groups</source>
      <translation>分组说明</translation>
    </message>
    <message>
      <source>About the phrases</source>
      <translation>关于短语</translation>
    </message>
    <message>
      <source>About the selection</source>
      <translation>所选内容的说明</translation>
    </message>
    <message>
      <source>About the suggestions</source>
      <translation>关于推荐词</translation>
    </message>
    <message>
      <source>About this document</source>
      <translation>关于这篇文档</translation>
    </message>
    <message>
      <source>About this figure</source>
      <translation>关于此图</translation>
    </message>
    <message>
      <source>About this text and its result:</source>
      <translation>关于这份文本及其结果：</translation>
    </message>
    <message>
      <source>Accept (Enter)</source>
      <translation>采纳（Enter）</translation>
    </message>
    <message>
      <source>Add &amp;columns…</source>
      <translation>添加列(&amp;C)…</translation>
    </message>
    <message>
      <source>Add a group</source>
      <translation>添加一组</translation>
    </message>
    <message>
      <source>Add a period</source>
      <translation>添加时期</translation>
    </message>
    <message>
      <source>Add a theme</source>
      <translation>添加主题</translation>
    </message>
    <message>
      <source>Add a theme first, with “New theme”.</source>
      <translation>请先用“新主题”添加一个主题。</translation>
    </message>
    <message>
      <source>Add a word that the text uses often.</source>
      <translation>请先添加一个文中常用的词。</translation>
    </message>
    <message>
      <source>Add columns</source>
      <translation>添加列</translation>
    </message>
    <message>
      <source>Add columns from {name}</source>
      <translation>从 {name} 添加列</translation>
    </message>
    <message>
      <source>Add columns…</source>
      <translation>添加列…</translation>
    </message>
    <message>
      <source>Add files</source>
      <translation>添加文件</translation>
    </message>
    <message>
      <source>Add texts</source>
      <translation>添加文本</translation>
    </message>
    <message>
      <source>Add the figure to the report</source>
      <translation>将此图加入报告</translation>
    </message>
    <message>
      <source>Add the rules</source>
      <translation>添加规则</translation>
    </message>
    <message>
      <source>Add the word to the list.</source>
      <translation>把这个词加入自定义词表。</translation>
    </message>
    <message>
      <source>Add to a list</source>
      <translation>加入自定义词表</translation>
    </message>
    <message>
      <source>Add to report</source>
      <translation>加入报告</translation>
    </message>
    <message>
      <source>Add to the report</source>
      <translation>加入报告</translation>
    </message>
    <message>
      <source>Add word rules</source>
      <translation>添加词语规则</translation>
    </message>
    <message>
      <source>Add words</source>
      <translation>添加词</translation>
    </message>
    <message>
      <source>Add {n:,} word rules</source>
      <translation>添加 {n:,} 条词语规则</translation>
    </message>
    <message>
      <source>Add “{words}” to “{name}”</source>
      <translation>把“{words}”加入“{name}”</translation>
    </message>
    <message>
      <source>Added to the report as item {n}. Export ▸ Report shows it.</source>
      <translation>已加入报告，为第 {n} 项。可在“导出 ▸ 报告”中查看。</translation>
    </message>
    <message>
      <source>Added to “{name}”.</source>
      <translation>已加入“{name}”。</translation>
    </message>
    <message>
      <source>Adds a theme that you name.</source>
      <translation>添加一个由你命名的主题。</translation>
    </message>
    <message>
      <source>Adds the selected word to those typed.</source>
      <translation>把选中的词加到已输入的词里。</translation>
    </message>
    <message>
      <source>Adds this figure to the report.</source>
      <translation>把这张图加入报告。</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>添加…</translation>
    </message>
    <message>
      <source>Adjectives</source>
      <translation>形容词</translation>
    </message>
    <message>
      <source>Adjusted p</source>
      <translation>校正 p 值</translation>
    </message>
    <message>
      <source>After</source>
      <translation>下文</translation>
    </message>
    <message>
      <source>After NEAR/ comes a number of words, from 1 to {most}.</source>
      <translation>NEAR/ 后面应是词数，从 1 到 {most}。</translation>
    </message>
    <message>
      <source>Albanian</source>
      <translation>阿尔巴尼亚语</translation>
    </message>
    <message>
      <source>Alike in</source>
      <translation>相近之处</translation>
    </message>
    <message>
      <source>Alike only by way of other words</source>
      <translation>没有共同的上下文，只是间接相近</translation>
    </message>
    <message>
      <source>All &amp;counts of the matrix…</source>
      <translation>完整的频次矩阵(&amp;C)…</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All groups</source>
      <translation>全部分组</translation>
    </message>
    <message>
      <source>All of these could be chance: random groups have words that stand out as much.</source>
      <translation>这些差异都不显著：随机分组也会出现同样突出的词。</translation>
    </message>
    <message>
      <source>All others</source>
      <translation>其余全部</translation>
    </message>
    <message>
      <source>All periods</source>
      <translation>全部时期</translation>
    </message>
    <message>
      <source>All results as a &amp;workbook…</source>
      <translation>全部结果的 Excel 工作簿(&amp;W)…</translation>
    </message>
    <message>
      <source>All the words near it, with counts and scores. Several words can be set side by side.</source>
      <translation>它附近的所有词，含次数和得分。可以并排比较几个词。</translation>
    </message>
    <message>
      <source>All this rests on {sentences} sentences, and “{word}” is used only {uses} times. Leave out the one sentence “{sentence}”, and {replaced} of its {listed} nearest neighbours give way to others. Trust the broad groups, not the decimals. With your own text, “Check these neighbours” shows which ones hold.</source>
      <translation>这一切只来自 {sentences} 个句子，“{word}”只出现了 {uses} 次。只要去掉“{sentence}”这一句，它的前 {listed} 个相近词就会换掉 {replaced} 个。大致的归类可以参考，小数点后的数字不必当真。分析自己的文本时，可用“检验相近词的稳定性”看看哪些靠得住。</translation>
    </message>
    <message>
      <source>All w&amp;eights of the matrix…</source>
      <translation>完整的权重矩阵(&amp;E)…</translation>
    </message>
    <message>
      <source>All words</source>
      <translation>全部词</translation>
    </message>
    <message>
      <source>All {documents}</source>
      <translation>全部 {documents}</translation>
    </message>
    <message>
      <source>Also inside addresses and abbreviations</source>
      <translation>网址和缩写也拆开</translation>
    </message>
    <message>
      <source>Also list words such as “the” and “very”, numbers, and the query's own words.</source>
      <translation>也列出“的”“很”这类词、数字和查询本身的词。</translation>
    </message>
    <message>
      <source>Also lists function words, such as “the” and “we”, and numbers.</source>
      <translation>同时列出“的”“我们”等停用词和数字。</translation>
    </message>
    <message>
      <source>An automatic draft. Read it, then correct and teach it.</source>
      <translation>这是自动草稿。请先阅读，再纠正和教它。</translation>
    </message>
    <message>
      <source>Another language</source>
      <translation>其他语言</translation>
    </message>
    <message>
      <source>Another project…</source>
      <translation>另一个项目…</translation>
    </message>
    <message>
      <source>Another text, or other options of the list</source>
      <translation>文本或列表选项不同</translation>
    </message>
    <message>
      <source>Any duplicate documents were kept.</source>
      <translation>重复的文档均予保留。</translation>
    </message>
    <message>
      <source>Any other script without spaces was segmented with ICU.</source>
      <translation>其他不用空格的文字（如有）用 ICU 分词。</translation>
    </message>
    <message>
      <source>Appears with</source>
      <translation>共现词</translation>
    </message>
    <message>
      <source>Appears with (collocates)</source>
      <translation>共现词（搭配词）</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>阿拉伯语</translation>
    </message>
    <message>
      <source>Arabic (Windows-1256)</source>
      <translation>阿拉伯文（Windows-1256）</translation>
    </message>
    <message>
      <source>Armenian</source>
      <translation>亚美尼亚语</translation>
    </message>
    <message>
      <source>Around a word</source>
      <translation>围绕一个词</translation>
    </message>
    <message>
      <source>As a column there, it was damped by that factor to the power {power:g}.</source>
      <translation>紧邻组的列则按该系数的 {power:g} 次幂降权。</translation>
    </message>
    <message>
      <source>As drawn</source>
      <translation>与图中一致</translation>
    </message>
    <message>
      <source>As on the map</source>
      <translation>与地图一致</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>At random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>At spaces only</source>
      <translation>仅按空格</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Auto ({n})</source>
      <translation>自动（{n}）</translation>
    </message>
    <message>
      <source>Auto ({value})</source>
      <translation>自动（{value}）</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Axis {n}: {share:.0%} of the differences</source>
      <translation>第 {n} 轴：解释 {share:.0%} 的差异</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Back to the figure</source>
      <translation>返回图表</translation>
    </message>
    <message>
      <source>Back to the previous selection</source>
      <translation>后退到上一次选中的内容</translation>
    </message>
    <message>
      <source>Back to the text</source>
      <translation>返回文本</translation>
    </message>
    <message>
      <source>Back to the {sentences} short sentences. So far we have skipped the first dimension. What happens to the neighbours of “{word}” if we keep it?</source>
      <translation>回到那 {sentences} 个短句。到目前为止，我们一直跳过第一维。如果保留它，“{word}”的相近词会怎样？</translation>
    </message>
    <message>
      <source>Back to what the word appears with</source>
      <translation>返回该词的共现词</translation>
    </message>
    <message>
      <source>Balanced</source>
      <translation>均衡</translation>
    </message>
    <message>
      <source>Baltic (Windows-1257)</source>
      <translation>波罗的海文字（Windows-1257）</translation>
    </message>
    <message>
      <source>Bands and whiskers are 95% intervals, from how the {units} differ.</source>
      <translation>色带和须线是 95% 置信区间，按{units}之间的差异估计。</translation>
    </message>
    <message>
      <source>Bars rank each group's words, and favour those used throughout it.</source>
      <translation>条形表示词在本组内的排名，全组普遍使用的词更靠前。</translation>
    </message>
    <message>
      <source>Base of the shares of documents</source>
      <translation>文档占比的基数</translation>
    </message>
    <message>
      <source>Base of the shares of themes</source>
      <translation>主题占比的基数</translation>
    </message>
    <message>
      <source>Based on {base} with a rating.</source>
      <translation>基数为有评分的 {base}。</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>上文</translation>
    </message>
    <message>
      <source>Before and after together.</source>
      <translation>前面和后面的次数之和。</translation>
    </message>
    <message>
      <source>Before that, a word with share p of the text was damped by min(1, √({share} / p)) (Mikolov et al. 2013), in the adjacent blocks only as a row.</source>
      <translation>在此之前，占全文比例为 p 的词按 min(1, √({share} / p)) 降权（Mikolov et al. 2013），在两个紧邻组中只对行降权。</translation>
    </message>
    <message>
      <source>Beginning</source>
      <translation>开头</translation>
    </message>
    <message>
      <source>Bengali</source>
      <translation>孟加拉语</translation>
    </message>
    <message>
      <source>Best results</source>
      <translation>最佳效果</translation>
    </message>
    <message>
      <source>Beyond chance</source>
      <translation>差异显著</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>两者兼顾</translation>
    </message>
    <message>
      <source>Both ends are included. An empty end is open.</source>
      <translation>两端都包含在内。留空表示不设限。</translation>
    </message>
    <message>
      <source>Both in</source>
      <translation>共同的文档</translation>
    </message>
    <message>
      <source>Both near</source>
      <translation>共同的共现词</translation>
    </message>
    <message>
      <source>Both…</source>
      <translation>共同的上下文</translation>
    </message>
    <message>
      <source>Build again</source>
      <translation>重新计算</translation>
    </message>
    <message>
      <source>Builds the vectors again from random parts of the text, and counts how often each neighbour stays.</source>
      <translation>多次随机抽取部分文本重新计算，看每个相近词是否稳定出现。</translation>
    </message>
    <message>
      <source>Bulgarian</source>
      <translation>保加利亚语</translation>
    </message>
    <message>
      <source>By</source>
      <translation>分组依据</translation>
    </message>
    <message>
      <source>By alphabet</source>
      <translation>按字母顺序</translation>
    </message>
    <message>
      <source>By chapter</source>
      <translation>按章节</translation>
    </message>
    <message>
      <source>By cluster</source>
      <translation>按聚类</translation>
    </message>
    <message>
      <source>By file</source>
      <translation>按文件</translation>
    </message>
    <message>
      <source>By group or time</source>
      <translation>按分组或时间</translation>
    </message>
    <message>
      <source>By hand</source>
      <translation>手动添加</translation>
    </message>
    <message>
      <source>By language</source>
      <translation>按语言</translation>
    </message>
    <message>
      <source>By likeness</source>
      <translation>按相似度</translation>
    </message>
    <message>
      <source>By likeness: close points are words that are used alike; long distances mean little.
Two dimensions: two of the SVD's dimensions, as they are.
My own axes: place words between opposites that you name.</source>
      <translation>按相似度：靠得近的词用法相近；远距离意义不大。
两个维度：直接显示 SVD 的两个维度。
自定义坐标轴：把词放在你指定的两极之间。</translation>
    </message>
    <message>
      <source>By line</source>
      <translation>按行</translation>
    </message>
    <message>
      <source>By paragraph</source>
      <translation>按段落</translation>
    </message>
    <message>
      <source>By position</source>
      <translation>按位置</translation>
    </message>
    <message>
      <source>By strength</source>
      <translation>按关联强度</translation>
    </message>
    <message>
      <source>By the rules of each language, or only at spaces if you have prepared the text yourself.</source>
      <translation>按各语言的规则分词；如果文本已经分好词，可以仅按空格切分。</translation>
    </message>
    <message>
      <source>By {column}</source>
      <translation>按“{column}”</translation>
    </message>
    <message>
      <source>CSV</source>
      <translation>CSV 文件</translation>
    </message>
    <message>
      <source>CSV with semicolons and decimal commas</source>
      <translation>CSV 文件（分号分隔，逗号作小数点）</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancel the work that is running</source>
      <translation>取消正在进行的任务</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>题注</translation>
    </message>
    <message>
      <source>Catalan</source>
      <translation>加泰罗尼亚语</translation>
    </message>
    <message>
      <source>Cells of the window that were at most {lift:.2g} times their expected value were dropped, and the two adjacent blocks were scaled to {strength:.2f} times its Frobenius norm.</source>
      <translation>窗口中不超过期望值 {lift:.2g} 倍的单元格被舍去，相邻词的两组列缩放到窗口 Frobenius 范数的 {strength:.2f} 倍。</translation>
    </message>
    <message>
      <source>Central European (ISO 8859-2)</source>
      <translation>中欧文字（ISO 8859-2）</translation>
    </message>
    <message>
      <source>Central European (Windows-1250)</source>
      <translation>中欧文字（Windows-1250）</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>差异度</translation>
    </message>
    <message>
      <source>Change a rule</source>
      <translation>修改规则</translation>
    </message>
    <message>
      <source>Change a setting</source>
      <translation>改一项设置</translation>
    </message>
    <message>
      <source>Change the non-answers</source>
      <translation>更改无效回答</translation>
    </message>
    <message>
      <source>Change the number of themes</source>
      <translation>更改主题数</translation>
    </message>
    <message>
      <source>Change the text here. Your file stays as it is, and Undo takes a change back.</source>
      <translation>在这里修改文本。原文件不会改变，修改可以撤销。</translation>
    </message>
    <message>
      <source>Change what is counted</source>
      <translation>更改计数单位</translation>
    </message>
    <message>
      <source>Change “{setting}”</source>
      <translation>修改“{setting}”</translation>
    </message>
    <message>
      <source>Changed since it was added: {parts}.</source>
      <translation>加入之后已更改：{parts}。</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <source>Chapter</source>
      <translation>章节</translation>
    </message>
    <message>
      <source>Chart of the singular values</source>
      <translation>奇异值图</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检验</translation>
    </message>
    <message>
      <source>Check a theme</source>
      <translation>抽查主题</translation>
    </message>
    <message>
      <source>Check at random</source>
      <translation>随机抽查</translation>
    </message>
    <message>
      <source>Check these neighbours</source>
      <translation>检验相近词的稳定性</translation>
    </message>
    <message>
      <source>Checked shares</source>
      <translation>抽查后的占比</translation>
    </message>
    <message>
      <source>Checking neighbours</source>
      <translation>正在检验相近词</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>中文</translation>
    </message>
    <message>
      <source>Choose a sheet with one row for each file, speaker, product or the like. Its first column must hold the files' names, a part of them, or the values of a column that the documents have.</source>
      <translation>请选择一张表格，每个文件、说话人或产品等各占一行。第一列必须是文件名、文件名的一部分，或文档已有某一列的值。</translation>
    </message>
    <message>
      <source>Choose a sheet…</source>
      <translation>选择表格…</translation>
    </message>
    <message>
      <source>Choose any column to see the words that are typical of each group, here of each region. Trends does the same over time, and Network shows which words occur together.</source>
      <translation>任选一列，即可看到各组的特征词，这里按地区分组。“趋势”按时间做同样的比较，“共现网络”显示哪些词经常一起出现。</translation>
    </message>
    <message>
      <source>Choose groups</source>
      <translation>选择分组</translation>
    </message>
    <message>
      <source>Choose or join values, or set ranges.</source>
      <translation>挑选或合并取值，或设定区间。</translation>
    </message>
    <message>
      <source>Choose the languages</source>
      <translation>选择语言</translation>
    </message>
    <message>
      <source>Choose the preset “{preset}”</source>
      <translation>选择预设“{preset}”</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>请选择…</translation>
    </message>
    <message>
      <source>Clear the filter</source>
      <translation>清除筛选</translation>
    </message>
    <message>
      <source>Clearest first</source>
      <translation>最典型的在前</translation>
    </message>
    <message>
      <source>Click a group's name to set it against the rest.</source>
      <translation>点击组名，可将该组与其余全部对比。</translation>
    </message>
    <message>
      <source>Click a number for its passages.</source>
      <translation>点击数字可查看原文。</translation>
    </message>
    <message>
      <source>Click a word or a count for its passages. This is a ranking, not a test.</source>
      <translation>点击词或次数可查看原文。这只是排序，不是显著性检验。</translation>
    </message>
    <message>
      <source>Click a word to follow it.</source>
      <translation>点击一个词，查看它的变化。</translation>
    </message>
    <message>
      <source>Click a word, or search for any word or phrase above.</source>
      <translation>点击一个词，或在上方搜索任意词语或短语。</translation>
    </message>
    <message>
      <source>Click for why they are close; double-click to go there.</source>
      <translation>单击查看两者相近的原因，双击转到该词。</translation>
    </message>
    <message>
      <source>Click to list the passages in text order</source>
      <translation>点击按原文顺序排列</translation>
    </message>
    <message>
      <source>Click to read the documents of “{label}”.</source>
      <translation>点击阅读“{label}”的文档。</translation>
    </message>
    <message>
      <source>Click to see the company of “{word}” below.</source>
      <translation>点击后在下方查看“{word}”的共现词。</translation>
    </message>
    <message>
      <source>Click to set “{label}” against all the other groups.</source>
      <translation>点击将“{label}”与其余各组对比。</translation>
    </message>
    <message>
      <source>Click to sort by the word found</source>
      <translation>点击按检索词排序</translation>
    </message>
    <message>
      <source>Click to sort by the words to the left</source>
      <translation>点击按左侧的词排序</translation>
    </message>
    <message>
      <source>Click to sort by the words to the right</source>
      <translation>点击按右侧的词排序</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Close mostly by way of spelling</source>
      <translation>主要因写法而相近</translation>
    </message>
    <message>
      <source>Cluster</source>
      <translation>聚类</translation>
    </message>
    <message>
      <source>Cluster's name</source>
      <translation>聚类名称</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>聚类</translation>
    </message>
    <message>
      <source>Co-occurrences were counted in a word-by-word matrix, with a window of {n} word to each side.</source>
      <translation>以左右各 {n} 个词为窗口构建词—词共现矩阵。</translation>
    </message>
    <message>
      <source>Co-occurrences were counted in a word-by-word matrix, with a window of {n} words to each side.</source>
      <translation>以左右各 {n} 个词为窗口构建词—词共现矩阵。</translation>
    </message>
    <message>
      <source>Code a random sample, to learn how right the shares are.</source>
      <translation>为随机样本编码，看占比有多准。</translation>
    </message>
    <message>
      <source>Code a stretch of text</source>
      <translation>为一段文字编码</translation>
    </message>
    <message>
      <source>Code the documents from which the themes learn most.</source>
      <translation>为最能帮助主题学习的文档编码。</translation>
    </message>
    <message>
      <source>Coded in {documents}.</source>
      <translation>已编入 {documents}。</translation>
    </message>
    <message>
      <source>Coded right</source>
      <translation>编对</translation>
    </message>
    <message>
      <source>Coded right (precision)</source>
      <translation>编对的比例（精确率）</translation>
    </message>
    <message>
      <source>Coded right (precision): {right}. Missed (1 − recall): {missed}.</source>
      <translation>编对（精确率）：{right}。漏掉（1 − 召回率）：{missed}。</translation>
    </message>
    <message>
      <source>Coded stretches</source>
      <translation>已编码的文字</translation>
    </message>
    <message>
      <source>Collect words on one subject, with suggestions, and search for them all at once.</source>
      <translation>借助推荐收集同一话题的词，并一次检索全部。</translation>
    </message>
    <message>
      <source>Collocates</source>
      <translation>搭配词</translation>
    </message>
    <message>
      <source>Collocates of “{word}”</source>
      <translation>“{word}”的搭配词</translation>
    </message>
    <message>
      <source>Collocates were counted up to {n} words to each side, within a paragraph.</source>
      <translation>搭配词在同一段落内、左右各 {n} 个词的范围内统计。</translation>
    </message>
    <message>
      <source>Collocates were counted up to {n} words to the left, within a paragraph.</source>
      <translation>搭配词在同一段落内、左侧 {n} 个词的范围内统计。</translation>
    </message>
    <message>
      <source>Collocates were counted up to {n} words to the right, within a paragraph.</source>
      <translation>搭配词在同一段落内、右侧 {n} 个词的范围内统计。</translation>
    </message>
    <message>
      <source>Collocates within five words were ranked by log-likelihood (Dunning 1993). One was highlighted if it was three times as likely in its column as elsewhere, and passed a max-T permutation test of the {units} at a family-wise level of {level}. The words that a query is used like are the neighbours of its à la carte embedding (Khodak et al. 2018).</source>
      <translation>前后五个词以内的搭配词按对数似然比排序（Dunning 1993）。某词在本栏出现的可能性达到其他各栏的三倍，且通过以{units}为单位的 max-T 置换检验（族错误率 {level}）时，予以突出显示。用法相近的词是查询的 à la carte 嵌入的相近词（Khodak et al. 2018）。</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>颜色</translation>
    </message>
    <message>
      <source>Colour and name the clusters of words that are used alike.</source>
      <translation>给用法相近的词分类、着色并命名。</translation>
    </message>
    <message>
      <source>Colour on white</source>
      <translation>白底彩色</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>配色</translation>
    </message>
    <message>
      <source>Column for {examples}</source>
      <translation>{examples} 的列名</translation>
    </message>
    <message>
      <source>Column to filter by</source>
      <translation>用于筛选的列</translation>
    </message>
    <message>
      <source>Comes after</source>
      <translation>前接词</translation>
    </message>
    <message>
      <source>Comes before</source>
      <translation>后接词</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>Company means the {window} words to either side: the window. The matrix has a row and a column for each word, and counts how often they meet. “{word}” stands near “{context}” {times} times: that cell is selected, and its sentences are lit up in the text. Click another number to see where it comes from.</source>
      <translation>上下文指左右各 {window} 个词，这个范围叫作窗口。矩阵中每个词各占一行一列，记录两个词相遇的次数。“{word}”在“{context}”附近出现了 {times} 次：这个单元格已被选中，对应的句子也在文本中亮了起来。点击别的数字，看看它从何而来。</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compare groups</source>
      <translation>比较各组</translation>
    </message>
    <message>
      <source>Compare these with the rest</source>
      <translation>将这些与其余文档比较</translation>
    </message>
    <message>
      <source>Confirm (Enter)</source>
      <translation>确认（回车）</translation>
    </message>
    <message>
      <source>Contexts</source>
      <translation>上下文</translation>
    </message>
    <message>
      <source>Copied. You can paste it into a slide or a document.</source>
      <translation>已复制，可粘贴到幻灯片或文档中。</translation>
    </message>
    <message>
      <source>Copied. You can paste it into a spreadsheet.</source>
      <translation>已复制，可以粘贴到电子表格中。</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy the selected rows</source>
      <translation>复制所选行</translation>
    </message>
    <message>
      <source>Copy the sentence with its source</source>
      <translation>复制整句及出处</translation>
    </message>
    <message>
      <source>Correct a theme</source>
      <translation>纠正主题</translation>
    </message>
    <message>
      <source>Corrected by the check: {share}, from {interval}.</source>
      <translation>经抽查校正：{share}，区间为 {interval}。</translation>
    </message>
    <message>
      <source>Corrects its themes.</source>
      <translation>纠正它的主题。</translation>
    </message>
    <message>
      <source>Could be chance.</source>
      <translation>差异不显著。</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>矩阵类型</translation>
    </message>
    <message>
      <source>Count a document only once when others repeat it exactly.</source>
      <translation>内容完全相同的文档只计一次。</translation>
    </message>
    <message>
      <source>Count again</source>
      <translation>重新统计</translation>
    </message>
    <message>
      <source>Count an idea, not one word: “delivery” could be courier, late and ship*.</source>
      <translation>统计一个概念，而不只是一个词：比如“物流”可以包括快递、送货、配送*。</translation>
    </message>
    <message>
      <source>Count each emoji, and each face in brackets, as a word.</source>
      <translation>把每个表情符号和 [捂脸] 这样的方括号表情当作一个词。</translation>
    </message>
    <message>
      <source>Count each form as its dictionary form: “ging” as “gehen”, and “walked” as “walk”. In English that also merges “rights” and “right”, so at first only possessives are merged there.</source>
      <translation>把每个词形按词典原形计数：“ging”算作“gehen”，“walked”算作“walk”。在英语中这样也会合并“rights”和“right”，所以英语默认只合并所有格。</translation>
    </message>
    <message>
      <source>Count each punctuation mark as a word.</source>
      <translation>把每个标点符号当作一个词。</translation>
    </message>
    <message>
      <source>Count emoji</source>
      <translation>计入表情符号</translation>
    </message>
    <message>
      <source>Count function words</source>
      <translation>保留停用词</translation>
    </message>
    <message>
      <source>Count it as this word:</source>
      <translation>合并为：</translation>
    </message>
    <message>
      <source>Count notes in brackets</source>
      <translation>统计括号内的标注</translation>
    </message>
    <message>
      <source>Count numbers</source>
      <translation>计入数字</translation>
    </message>
    <message>
      <source>Count numbers, such as 1066, as words.</source>
      <translation>把 1066 这样的数字当作词。</translation>
    </message>
    <message>
      <source>Count only the documents with this value (Enter).</source>
      <translation>只统计取这个值的文档（Enter）。</translation>
    </message>
    <message>
      <source>Count passages of long documents</source>
      <translation>长文档按片段计数</translation>
    </message>
    <message>
      <source>Count punctuation</source>
      <translation>计入标点</translation>
    </message>
    <message>
      <source>Count the selected words as one. Hold Ctrl or Shift to select several.</source>
      <translation>把所选的词合并为一个词。按住 Ctrl 或 Shift 可多选。</translation>
    </message>
    <message>
      <source>Count the words of notes such as [laughs] and (Applause).</source>
      <translation>统计（笑）、（掌声）这类标注中的词。</translation>
    </message>
    <message>
      <source>Count them as this word:</source>
      <translation>合并为：</translation>
    </message>
    <message>
      <source>Count this form as a word of its own. Undo takes that back.</source>
      <translation>把这个词形单独算作一个词。可以撤销。</translation>
    </message>
    <message>
      <source>Count this phrase as one word:</source>
      <translation>不要拆开这个词或短语：</translation>
    </message>
    <message>
      <source>Count words such as “the”, “of” and 的. Negations such as “not” are always counted.</source>
      <translation>统计“的”“了”“the”这样的虚词；不勾选即去除停用词。“不”等否定词始终保留。</translation>
    </message>
    <message>
      <source>Count words that keep appearing together, such as “new york”, as one.</source>
      <translation>把总是连在一起的词（如“new york”）算作一个词。</translation>
    </message>
    <message>
      <source>Count “Rose” and “rose” as one word.</source>
      <translation>把“Rose”和“rose”算作同一个词。</translation>
    </message>
    <message>
      <source>Count “{word}” as a word of its own</source>
      <translation>把“{word}”单独算作一个词</translation>
    </message>
    <message>
      <source>Count “{word}” as “{into}”</source>
      <translation>“{word}”合并为“{into}”</translation>
    </message>
    <message>
      <source>Counting</source>
      <translation>正在统计</translation>
    </message>
    <message>
      <source>Counting in a window</source>
      <translation>在窗口内计数</translation>
    </message>
    <message>
      <source>Counting the words of the example…</source>
      <translation>正在统计示例中的词…</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>频次</translation>
    </message>
    <message>
      <source>Counts and weights</source>
      <translation>计数与权重</translation>
    </message>
    <message>
      <source>Croatian, Bosnian or Serbian</source>
      <translation>克罗地亚语、波斯尼亚语或塞尔维亚语</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>剪切(&amp;T)</translation>
    </message>
    <message>
      <source>Current step</source>
      <translation>当前步骤</translation>
    </message>
    <message>
      <source>Cyrillic (KOI8-R)</source>
      <translation>西里尔文（KOI8-R）</translation>
    </message>
    <message>
      <source>Cyrillic (Windows-1251)</source>
      <translation>西里尔文（Windows-1251）</translation>
    </message>
    <message>
      <source>Czech</source>
      <translation>捷克语</translation>
    </message>
    <message>
      <source>Danish</source>
      <translation>丹麦语</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Dark background</source>
      <translation>深色背景</translation>
    </message>
    <message>
      <source>Dates, day first</source>
      <translation>日期（日在前）</translation>
    </message>
    <message>
      <source>Dates, month first</source>
      <translation>日期（月在前）</translation>
    </message>
    <message>
      <source>Dates, year first</source>
      <translation>日期（年在前）</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete a theme</source>
      <translation>删除主题</translation>
    </message>
    <message>
      <source>Delete a word list</source>
      <translation>删除自定义词表</translation>
    </message>
    <message>
      <source>Delete {n} word lists</source>
      <translation>删除 {n} 个自定义词表</translation>
    </message>
    <message>
      <source>Describe each word by the words near it, or by the documents it occurs in.</source>
      <translation>用附近的词来描述每个词，或用它所在的文档来描述。</translation>
    </message>
    <message>
      <source>Details…</source>
      <translation>详细信息…</translation>
    </message>
    <message>
      <source>Did you mean</source>
      <translation>你是不是要找</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>差值</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>差异</translation>
    </message>
    <message>
      <source>Differs beyond chance</source>
      <translation>差异非偶然</translation>
    </message>
    <message>
      <source>Dim. {n}</source>
      <translation>维度 {n}</translation>
    </message>
    <message>
      <source>Dimension</source>
      <translation>维度</translation>
    </message>
    <message>
      <source>Dimension 1 is the strongest, with {first_share:.0%} of the variance. But all {same_sign} words lie on the same side of it, and common words tend to lie furthest out. It mostly says how much company a word has, not what kind. So we skip it and use the next {dimensions}.</source>
      <translation>第 1 维最强，占方差的 {first_share:.0%}。但全部 {same_sign} 个词都落在它的同一侧，常用词往往离得最远。它主要反映一个词的上下文有多少，而不是上下文是什么。所以我们跳过它，使用后面的 {dimensions} 维。</translation>
    </message>
    <message>
      <source>Dimension {n}</source>
      <translation>第 {n} 维</translation>
    </message>
    <message>
      <source>Dimensions</source>
      <translation>维度</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Do not suggest it again for this list.</source>
      <translation>不再为这个自定义词表推荐它。</translation>
    </message>
    <message>
      <source>Do the same for similar files</source>
      <translation>应用到同类文件</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Document vectors ({formula})</source>
      <translation>文档向量（{formula}）</translation>
    </message>
    <message>
      <source>Document {name}</source>
      <translation>文档 {name}</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Documents and words</source>
      <translation>文档与分词</translation>
    </message>
    <message>
      <source>Documents elsewhere</source>
      <translation>其他组的文档数</translation>
    </message>
    <message>
      <source>Documents have vectors only with the word-by-document matrix (the Documents preset).</source>
      <translation>只有使用词—文档矩阵（“文档”预设）时，文档才有向量。</translation>
    </message>
    <message>
      <source>Documents of over {longest} content words were cut into passages of about {length}, which were counted.</source>
      <translation>实词超过 {longest} 个的文档被切成约 {length} 个实词的片段，并按片段计数。</translation>
    </message>
    <message>
      <source>Documents with any word of the list.</source>
      <translation>含有自定义词表中任一词的文档数。</translation>
    </message>
    <message>
      <source>Documents with it as main or further theme</source>
      <translation>以它为主要或次要主题的文档数</translation>
    </message>
    <message>
      <source>Documents: whole texts</source>
      <translation>文档：按整篇计数</translation>
    </message>
    <message>
      <source>Double-click a form to find only that spelling.</source>
      <translation>双击一个词形，只查找这种写法。</translation>
    </message>
    <message>
      <source>Drawing the map</source>
      <translation>正在绘制语义地图</translation>
    </message>
    <message>
      <source>Drawing the network</source>
      <translation>正在绘制共现网络</translation>
    </message>
    <message>
      <source>Drawn at random: {done:,} done</source>
      <translation>随机抽取：已完成 {done:,} 篇</translation>
    </message>
    <message>
      <source>Drawn at random: {done} of at least {n} done</source>
      <translation>随机抽取：已完成 {done} 篇，至少需要 {n} 篇</translation>
    </message>
    <message>
      <source>Drop duplicate documents</source>
      <translation>去除重复文档</translation>
    </message>
    <message>
      <source>Dutch</source>
      <translation>荷兰语</translation>
    </message>
    <message>
      <source>E&amp;xplore</source>
      <translation>探索(&amp;X)</translation>
    </message>
    <message>
      <source>Each Chinese character</source>
      <translation>按单个汉字</translation>
    </message>
    <message>
      <source>Each Chinese character was a word. Web and mail addresses, markup and time stamps were left out.</source>
      <translation>每个汉字计为一个词，网址、邮箱、标记和时间戳未计入。</translation>
    </message>
    <message>
      <source>Each axis has its own scale.</source>
      <translation>两条轴的比例不同。</translation>
    </message>
    <message>
      <source>Each bar is a theme that was found in the comments, with the number of comments that are about it. Click a bar to read them. Themes are a first draft: correct them, teach them, and check them at random.</source>
      <translation>每个条形是从评论中找到的一个主题，旁边是谈到它的评论数。点击条形即可阅读这些评论。主题只是初稿：你可以纠正它、教它，再随机抽查。</translation>
    </message>
    <message>
      <source>Each chapter was one document.</source>
      <translation>每一章为一篇文档。</translation>
    </message>
    <message>
      <source>Each cluster was drawn as a cell of a Voronoi treemap (Balzer and Deussen 2005), in which its words were arranged to keep their ten nearest neighbours close.</source>
      <translation>每个聚类绘制为 Voronoi 树图（Balzer and Deussen 2005）中的一个区域，区域内的词按尽量靠近各自十个相近词的原则排列。</translation>
    </message>
    <message>
      <source>Each document as a few numbers.</source>
      <translation>每篇文档用一组数字表示。</translation>
    </message>
    <message>
      <source>Each document with its columns (metadata).</source>
      <translation>每篇文档及其各列（元数据）。</translation>
    </message>
    <message>
      <source>Each document's language was found from its function words: {languages}.</source>
      <translation>每篇文档的语言根据其停用词判定：{languages}。</translation>
    </message>
    <message>
      <source>Each group's share was held against that of all others by the binomial log-likelihood ratio.</source>
      <translation>各组的占比与其余各组的占比用二项对数似然比进行比较。</translation>
    </message>
    <message>
      <source>Each group's typical words were ranked by their log-likelihood (Rayson and Garside 2000) against all other groups, with the repeats inside a sampling unit damped, divided by their overdispersion within the groups to the power 0.7. This was also the tested statistic. The log ratio is Hardie's (2014).</source>
      <translation>各组的特征词按其相对于其余各组的对数似然比（Rayson and Garside 2000，同一抽样单位内的重复使用经过衰减）除以组内过度离散度的 0.7 次方排序，检验的也是这一统计量。对数比依照 Hardie (2014)。</translation>
    </message>
    <message>
      <source>Each line runs from 0 to {share}.</source>
      <translation>每条线的范围是 0 到 {share}。</translation>
    </message>
    <message>
      <source>Each line was one document.</source>
      <translation>每行为一篇文档。</translation>
    </message>
    <message>
      <source>Each paragraph was one document.</source>
      <translation>每段为一篇文档。</translation>
    </message>
    <message>
      <source>Each part of the files' names needs a column name of its own.</source>
      <translation>文件名的每一部分都需要不同的列名。</translation>
    </message>
    <message>
      <source>Each point means twice as frequent.</source>
      <translation>每增加 1，表示词频高一倍。</translation>
    </message>
    <message>
      <source>Each table row was one document, with its text in the column {columns}.</source>
      <translation>表格的每一行为一篇文档，文本取自{columns}列。</translation>
    </message>
    <message>
      <source>Each text file was one document.</source>
      <translation>每个文本文件为一篇文档。</translation>
    </message>
    <message>
      <source>Each theme's share of the group (n), scaled to the random check. Counts are as coded.</source>
      <translation>各主题在该组（n）中的占比，已按随机检查校正。计数为编码结果。</translation>
    </message>
    <message>
      <source>Each theme's unchecked share of the group (n).</source>
      <translation>各主题在每组（n）中的占比，未经抽查校正。</translation>
    </message>
    <message>
      <source>Each turn in {files} is a document. Speakers' names are not counted.</source>
      <translation>{files} 中的每次发言是一篇文档，发言人的名字不计入。</translation>
    </message>
    <message>
      <source>Each use in its context (a concordance).</source>
      <translation>检索词每次出现时的上下文（KWIC 索引）。</translation>
    </message>
    <message>
      <source>Each value rests on one document.</source>
      <translation>每个数值都只依据一篇文档。</translation>
    </message>
    <message>
      <source>Each vector was scaled to length 1.</source>
      <translation>每个向量的长度均缩放为 1。</translation>
    </message>
    <message>
      <source>Each word as a few numbers. Rare words have then been moved towards their relatives.</source>
      <translation>每个词用一组数字表示。低频词已参照同根词作了调整。</translation>
    </message>
    <message>
      <source>Each word as a few numbers. Similar rows make neighbours.</source>
      <translation>每个词用一组数字表示。数字越接近，用法越相近。</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Edit a column</source>
      <translation>编辑列</translation>
    </message>
    <message>
      <source>Edit “{column}”</source>
      <translation>编辑“{column}”</translation>
    </message>
    <message>
      <source>Effect on a rating</source>
      <translation>与评分的关系</translation>
    </message>
    <message>
      <source>Elsewhere</source>
      <translation>其他组</translation>
    </message>
    <message>
      <source>Embedding Projector, two files</source>
      <translation>Embedding Projector（两个文件）</translation>
    </message>
    <message>
      <source>Emoji were counted as words.</source>
      <translation>表情符号计为词。</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英语</translation>
    </message>
    <message>
      <source>Enlarge</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Estonian</source>
      <translation>爱沙尼亚语</translation>
    </message>
    <message>
      <source>Every document is left out. Tick at least one.</source>
      <translation>所有文档都被排除了。请至少勾选一篇。</translation>
    </message>
    <message>
      <source>Every weight is zero: no word prefers any company. Choose other weights or add text.</source>
      <translation>所有权重都是零：看不出任何搭配倾向。请改用其他权重或添加文本。</translation>
    </message>
    <message>
      <source>Every word of the text, and your rules about words.</source>
      <translation>文本中的所有词及词频，以及你的词语规则。</translation>
    </message>
    <message>
      <source>Everyday themes (English)</source>
      <translation>日常话题（英文）</translation>
    </message>
    <message>
      <source>Evidence</source>
      <translation>证据强度</translation>
    </message>
    <message>
      <source>Exact duplicates of a document were dropped ({count:,}).</source>
      <translation>完全重复的文档已去除（{count:,} 篇）。</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Except in English</source>
      <translation>英语除外</translation>
    </message>
    <message>
      <source>Experiment: a wider window</source>
      <translation>实验：加宽窗口</translation>
    </message>
    <message>
      <source>Experiment: counts against weights</source>
      <translation>实验：频次与权重</translation>
    </message>
    <message>
      <source>Experiment: keep the first dimension</source>
      <translation>实验：保留第一维</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export a figure</source>
      <translation>导出图表</translation>
    </message>
    <message>
      <source>Export a table</source>
      <translation>导出表格</translation>
    </message>
    <message>
      <source>Export all results</source>
      <translation>导出全部结果</translation>
    </message>
    <message>
      <source>Export as a Word document…</source>
      <translation>导出为 Word 文档…</translation>
    </message>
    <message>
      <source>Export documents with their themes…</source>
      <translation>导出文档及其主题…</translation>
    </message>
    <message>
      <source>Export saves the figure, all results as one workbook, and under “Word vectors” each word's numbers, for a spreadsheet or another program. To learn what is computed, choose “How it works” in the Help menu.</source>
      <translation>“导出”可以保存图表，把全部结果存为一个工作簿，还可以用“词向量”导出每个词的数值，供电子表格或其他程序使用。想了解计算过程，请在“帮助”菜单中选择“工作原理”。</translation>
    </message>
    <message>
      <source>Export the chart of the singular values.</source>
      <translation>导出奇异值图。</translation>
    </message>
    <message>
      <source>Export the figure</source>
      <translation>导出图表</translation>
    </message>
    <message>
      <source>Export the map…</source>
      <translation>导出地图…</translation>
    </message>
    <message>
      <source>Export the report</source>
      <translation>导出报告</translation>
    </message>
    <message>
      <source>Export the words in their order from one end to the other.</source>
      <translation>按从一端到另一端的顺序导出各词。</translation>
    </message>
    <message>
      <source>Export this table…</source>
      <translation>导出此表…</translation>
    </message>
    <message>
      <source>Export word lists</source>
      <translation>导出自定义词表</translation>
    </message>
    <message>
      <source>Export word rules</source>
      <translation>导出词语规则</translation>
    </message>
    <message>
      <source>Exported rules</source>
      <translation>导出的规则</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>正在导出</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>F&amp;ilter the documents…</source>
      <translation>筛选文档(&amp;I)…</translation>
    </message>
    <message>
      <source>Fell</source>
      <translation>下降</translation>
    </message>
    <message>
      <source>Fewer than two words occur at least {count} times. Lower the minimum count.</source>
      <translation>出现至少 {count} 次的词不足两个。请降低最低词频。</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Figure {n}</source>
      <translation>图 {n}</translation>
    </message>
    <message>
      <source>Figure…</source>
      <translation>图表…</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>筛选</translation>
    </message>
    <message>
      <source>Filter by a theme</source>
      <translation>按主题筛选</translation>
    </message>
    <message>
      <source>Filter by “{column}”</source>
      <translation>按“{column}”筛选</translation>
    </message>
    <message>
      <source>Filter the words</source>
      <translation>筛选词语</translation>
    </message>
    <message>
      <source>Filter: count only some of the documents, in every view and export.</source>
      <translation>筛选：只统计部分文档，对所有视图和导出都有效。</translation>
    </message>
    <message>
      <source>Find a value</source>
      <translation>查找值</translation>
    </message>
    <message>
      <source>Find a word or a phrase, or search the documents by meaning…</source>
      <translation>搜索词语或短语，或按语义搜索文档…</translation>
    </message>
    <message>
      <source>Find a word, a phrase, or a pattern such as free*</source>
      <translation>搜索词语、短语或通配式，如 配送*</translation>
    </message>
    <message>
      <source>Find again</source>
      <translation>重新查找</translation>
    </message>
    <message>
      <source>Find them automatically</source>
      <translation>自动识别</translation>
    </message>
    <message>
      <source>Find themes again</source>
      <translation>重新查找主题</translation>
    </message>
    <message>
      <source>Finding dimensions (SVD)</source>
      <translation>正在降维（SVD）</translation>
    </message>
    <message>
      <source>Finding duplicates</source>
      <translation>正在查找重复文档</translation>
    </message>
    <message>
      <source>Finding phrases</source>
      <translation>正在查找短语</translation>
    </message>
    <message>
      <source>Finding themes</source>
      <translation>正在查找主题</translation>
    </message>
    <message>
      <source>Finding word classes</source>
      <translation>正在判断词性</translation>
    </message>
    <message>
      <source>Finding words</source>
      <translation>正在分词</translation>
    </message>
    <message>
      <source>Finnish</source>
      <translation>芬兰语</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>全图</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>聚焦</translation>
    </message>
    <message>
      <source>Fold the tables away</source>
      <translation>收起表格</translation>
    </message>
    <message>
      <source>For Gephi…</source>
      <translation>导出到 Gephi…</translation>
    </message>
    <message>
      <source>For a language without a list, very common and evenly spread words were taken as function words.</source>
      <translation>对没有停用词表的语言，把很常用且分布均匀的词视为停用词。</translation>
    </message>
    <message>
      <source>For real work on any size of text.</source>
      <translation>适合正式分析，文本多少皆可。</translation>
    </message>
    <message>
      <source>For this, each vector was mixed with the projection of its window block alone, which had a weight of {share:g}.</source>
      <translation>聚类时，每个向量与仅由窗口组得到的投影混合，后者的权重为 {share:g}。</translation>
    </message>
    <message>
      <source>Forms of the word</source>
      <translation>这个词的词形</translation>
    </message>
    <message>
      <source>Forms: {n:,}</source>
      <translation>词形：{n:,}</translation>
    </message>
    <message>
      <source>Forward to the next selection</source>
      <translation>前进到下一次选中的内容</translation>
    </message>
    <message>
      <source>Found (recall)</source>
      <translation>找到的比例（召回率）</translation>
    </message>
    <message>
      <source>French</source>
      <translation>法语</translation>
    </message>
    <message>
      <source>Frequent terms of up to four words were joined.</source>
      <translation>最多四个词的常见术语被合并为一个词。</translation>
    </message>
    <message>
      <source>Frequent terms were not joined into single words.</source>
      <translation>常见词组未合并为单个词。</translation>
    </message>
    <message>
      <source>From</source>
      <translation>从</translation>
    </message>
    <message>
      <source>From 0 to 1: how alike in meaning (cosine) and, for several words, how well the words match.</source>
      <translation>0 到 1：语义相似度（余弦）；输入多个词时，还计入字面匹配程度。</translation>
    </message>
    <message>
      <source>From a sheet</source>
      <translation>来自表格</translation>
    </message>
    <message>
      <source>From file names</source>
      <translation>来自文件名</translation>
    </message>
    <message>
      <source>From shuffling the {units}. It allows for all words and groups at once.</source>
      <translation>由随机打乱{units}得出，已同时对所有词和所有组作了校正。</translation>
    </message>
    <message>
      <source>From the start of the text to its end. A taller mark is more uses. Click to read there.</source>
      <translation>从文本开头到结尾。竖线越高，出现越多。点击可阅读该处。</translation>
    </message>
    <message>
      <source>Function words other than negations were removed.</source>
      <translation>去除停用词（否定词除外）。</translation>
    </message>
    <message>
      <source>Function words were kept.</source>
      <translation>未去除停用词。</translation>
    </message>
    <message>
      <source>Function words: {n} ({words})</source>
      <translation>内置停用词：{n} 个（{words}）</translation>
    </message>
    <message>
      <source>Gadgets (Chinese)</source>
      <translation>数码产品（中文）</translation>
    </message>
    <message>
      <source>Georgian</source>
      <translation>格鲁吉亚语</translation>
    </message>
    <message>
      <source>German</source>
      <translation>德语</translation>
    </message>
    <message>
      <source>Go back to the preset's values.</source>
      <translation>恢复为预设的值。</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>希腊语</translation>
    </message>
    <message>
      <source>Greek (Windows-1253)</source>
      <translation>希腊文（Windows-1253）</translation>
    </message>
    <message>
      <source>Grey rows could be chance: a star needs an adjusted p of {level} or less.</source>
      <translation>灰色的行可能出于偶然：校正后的 p 不超过 {level} 才标星号。</translation>
    </message>
    <message>
      <source>Greyscale</source>
      <translation>灰度</translation>
    </message>
    <message>
      <source>Greyscale tells lines and dots apart by dashes and markers, for printing in black and white.</source>
      <translation>灰度图用虚线样式和点的形状区分各条线和各组点，适合黑白印刷。</translation>
    </message>
    <message>
      <source>Grocery feedback with dates and regions (English table)</source>
      <translation>生鲜配送评价，含日期和地区（英文表格）</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>分组</translation>
    </message>
    <message>
      <source>Group a is “{a}” and group b is “{b}”.</source>
      <translation>a 组为“{a}”，b 组为“{b}”。</translation>
    </message>
    <message>
      <source>Group map</source>
      <translation>分组地图</translation>
    </message>
    <message>
      <source>Group {n}</source>
      <translation>第 {n} 组</translation>
    </message>
    <message>
      <source>Grouped by {column}.</source>
      <translation>按“{column}”分组。</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>分组</translation>
    </message>
    <message>
      <source>Groups need a column that says which group each document is in.</source>
      <translation>分组需要一列来标明每篇文档属于哪一组。</translation>
    </message>
    <message>
      <source>Groups that lie close use these words alike. A word lies towards the groups that favour it.</source>
      <translation>位置相近的组用词相似。词语偏向常用它的组。</translation>
    </message>
    <message>
      <source>Guide</source>
      <translation>使用指南</translation>
    </message>
    <message>
      <source>G²</source>
      <translation>G²</translation>
    </message>
    <message>
      <source>G², against all other groups.</source>
      <translation>G²，与其余各组相比。</translation>
    </message>
    <message>
      <source>Hard-wrapped lines were not joined.</source>
      <translation>句中的硬换行未作合并。</translation>
    </message>
    <message>
      <source>Header rows</source>
      <translation>表头行数</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <translation>希伯来语</translation>
    </message>
    <message>
      <source>Hebrew (Windows-1255)</source>
      <translation>希伯来文（Windows-1255）</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>Hide rare</source>
      <translation>隐藏低频词</translation>
    </message>
    <message>
      <source>Hide rare words</source>
      <translation>隐藏低频词</translation>
    </message>
    <message>
      <source>Hide this notice</source>
      <translation>隐藏此提示</translation>
    </message>
    <message>
      <source>Hide words used fewer than {n} times: their places owe much to chance.</source>
      <translation>隐藏词频低于 {n} 的词：它们的结果偶然性很大。</translation>
    </message>
    <message>
      <source>Higher words are used more</source>
      <translation>越靠上的词用得越多</translation>
    </message>
    <message>
      <source>Highlighted words stand out in their column beyond chance.</source>
      <translation>突出显示的词在本栏格外常见，并非偶然。</translation>
    </message>
    <message>
      <source>Hindi</source>
      <translation>印地语</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Hotel and café reviews (English documents)</source>
      <translation>酒店和咖啡馆评论（英文文档）</translation>
    </message>
    <message>
      <source>How counts are adjusted so that very common words do not drown out the rest.</source>
      <translation>如何给频次加权，以免最常用的词盖过其他词。</translation>
    </message>
    <message>
      <source>How is “{column}” written?</source>
      <translation>“{column}”是哪种写法？</translation>
    </message>
    <message>
      <source>How it works</source>
      <translation>工作原理</translation>
    </message>
    <message>
      <source>How many</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>How many documents have it.</source>
      <translation>有多少篇文档含有它。</translation>
    </message>
    <message>
      <source>How many numbers describe each word. Few show broad themes; many show fine detail but need more text.</source>
      <translation>用多少个数字描述每个词。维度少，只分得出大类；维度多，区分更细，但需要更多文本。</translation>
    </message>
    <message>
      <source>How many of the group's documents have it.</source>
      <translation>本组有多少篇文档含有它。</translation>
    </message>
    <message>
      <source>How many of the most telling words the map shows before you zoom in.</source>
      <translation>未放大时，地图显示多少个最有代表性的词。</translation>
    </message>
    <message>
      <source>How many of the query's uses have the word after them.</source>
      <translation>查询词有多少次后面有这个词。</translation>
    </message>
    <message>
      <source>How many of the query's uses have the word before them.</source>
      <translation>查询词有多少次前面有这个词。</translation>
    </message>
    <message>
      <source>How many other documents have it.</source>
      <translation>其他组有多少篇文档含有它。</translation>
    </message>
    <message>
      <source>How many rows hold titles and the columns' names. Blank rows do not count.</source>
      <translation>标题和列名共占几行，空行不算。</translation>
    </message>
    <message>
      <source>How many themes to find. Type 0 to have it chosen from the text.</source>
      <translation>要查找多少个主题。输入 0 则根据文本自动确定。</translation>
    </message>
    <message>
      <source>How many to list</source>
      <translation>列出的数量</translation>
    </message>
    <message>
      <source>How many uses in the text the rule touches. A rule with 0 changes nothing.</source>
      <translation>这条规则在文本中作用了多少次。为 0 表示没有起作用。</translation>
    </message>
    <message>
      <source>How many words to each side count as a word's company. A narrow window finds words that can replace each other; a wide one finds words on the same topic.</source>
      <translation>左右各多少个词以内算作共现。窗口小，找到的是可以互相替换的词；窗口大，找到的是同一话题的词。</translation>
    </message>
    <message>
      <source>How much its company differs. At 1 it differs as much as that of two unrelated words.</source>
      <translation>各组中该词的上下文相差多少。为 1 时，差别与两个不相关的词一样大。</translation>
    </message>
    <message>
      <source>How much more the strong dimensions count than the weak ones. At 0 all count equally; at 1 each counts by its full strength (its singular value).</source>
      <translation>较强的维度占多大比重。为 0 时各维度同等重要；为 1 时按各自的强度（奇异值）加权。</translation>
    </message>
    <message>
      <source>How much of the two words' similarity in the weighted matrix comes from this context.</source>
      <translation>在加权矩阵中，两个词的相似度有多少来自这个上下文。</translation>
    </message>
    <message>
      <source>How often a word occurs in a document. Click a number for its passages.</source>
      <translation>一个词在一篇文档中的词频。点击数字可查看原文。</translation>
    </message>
    <message>
      <source>How often a word, in any of its forms, occurs in a document. Themes are found from these counts.</source>
      <translation>一个词（含各种词形）在一篇文档中出现的次数。主题即由这些词频得出。</translation>
    </message>
    <message>
      <source>How often a word, in any of its forms, occurs in the documents with that main theme.</source>
      <translation>一个词（含各种词形）在以该主题为主的文档中出现的次数。</translation>
    </message>
    <message>
      <source>How often each group uses a phrase. Click a number for its passages.</source>
      <translation>各组使用每个短语的次数。点击数字可查看原文。</translation>
    </message>
    <message>
      <source>How often each group uses a word. Click a number for its passages.</source>
      <translation>每个词在各组中的词频。点击数字查看原文。</translation>
    </message>
    <message>
      <source>How often each line's words occur in each period. Click a number for its passages.</source>
      <translation>每条折线的词在各时期的词频。点击数字查看原文。</translation>
    </message>
    <message>
      <source>How often it stayed in the top ten when the vectors were made from a random part of the text.</source>
      <translation>随机抽取部分文本重新计算时，它仍排在前十名的次数。</translation>
    </message>
    <message>
      <source>How often two of the network's words are together. Click a number for its passages.</source>
      <translation>网络中两个词的共现次数。点击数字可查看原文。</translation>
    </message>
    <message>
      <source>How often two words stand near each other. Click a number for its passages.</source>
      <translation>共现次数。点击数字可查看原文。</translation>
    </message>
    <message>
      <source>How strongly its words hold together (pointwise mutual information), times its uses.</source>
      <translation>各词结合的紧密程度（点互信息）乘以出现次数。</translation>
    </message>
    <message>
      <source>How the file was &amp;understood…</source>
      <translation>文件读取方式(&amp;U)…</translation>
    </message>
    <message>
      <source>How the file was understood</source>
      <translation>文件的读取方式</translation>
    </message>
    <message>
      <source>How the file's bytes are read as letters. If the text looks garbled, choose another.</source>
      <translation>文件的字节如何转成文字。如果出现乱码，请换一种编码。</translation>
    </message>
    <message>
      <source>Hungarian</source>
      <translation>匈牙利语</translation>
    </message>
    <message>
      <source>Icelandic</source>
      <translation>冰岛语</translation>
    </message>
    <message>
      <source>If you report this error, please include these details.</source>
      <translation>报告此错误时，请附上以下详细信息。</translation>
    </message>
    <message>
      <source>If you start a new one, what you coded for the last will teach.</source>
      <translation>如果重新抽查，上次的编码将用于学习。</translation>
    </message>
    <message>
      <source>Ignore</source>
      <translation>设为停用词</translation>
    </message>
    <message>
      <source>Ignore letter case</source>
      <translation>忽略大小写</translation>
    </message>
    <message>
      <source>Ignore the selected words</source>
      <translation>所选的词设为停用词</translation>
    </message>
    <message>
      <source>Ignore “{word}”</source>
      <translation>“{word}”设为停用词</translation>
    </message>
    <message>
      <source>Import word lists</source>
      <translation>导入自定义词表</translation>
    </message>
    <message>
      <source>Import word rules</source>
      <translation>导入词语规则</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>In English, inflected forms were kept apart, and possessives were counted with their words.</source>
      <translation>英语的屈折词形分别计数，所有格并入原词。</translation>
    </message>
    <message>
      <source>In a text of {sentences} sentences, two words have a cosine of {cosine:.3f}. What may you conclude?</source>
      <translation>在一份只有 {sentences} 个句子的文本中，两个词的余弦为 {cosine:.3f}。可以得出什么结论？</translation>
    </message>
    <message>
      <source>In all languages</source>
      <translation>所有语言</translation>
    </message>
    <message>
      <source>In grey: {meaning}</source>
      <translation>灰色行：{meaning}</translation>
    </message>
    <message>
      <source>In text order</source>
      <translation>按原文顺序</translation>
    </message>
    <message>
      <source>In the list</source>
      <translation>已收录</translation>
    </message>
    <message>
      <source>In the same place (click again): {words}</source>
      <translation>同一位置还有（再次点击）：{words}</translation>
    </message>
    <message>
      <source>In the text</source>
      <translation>全文次数</translation>
    </message>
    <message>
      <source>In {here:,} of its {own:,} {units}, and in {elsewhere:,} of the other {others:,}</source>
      <translation>含有它的{units}：本组 {here:,} / {own:,}，其他组 {elsewhere:,} / {others:,}</translation>
    </message>
    <message>
      <source>In “{column}”, {n} cell is not a date like the others, and is in no period or range: {cells}.</source>
      <translation>“{column}”中有 {n} 个单元格不是同类日期，不归入任何时段或范围：{cells}。</translation>
    </message>
    <message>
      <source>In “{column}”, {n} cell is not a number, and is in no range: {cells}.</source>
      <translation>“{column}”中有 {n} 个单元格不是数字，不归入任何范围：{cells}。</translation>
    </message>
    <message>
      <source>In “{column}”, {n} cells are not dates like the others, and are in no period or range: {cells}.</source>
      <translation>“{column}”中有 {n} 个单元格不是同类日期，不归入任何时段或范围：{cells}。</translation>
    </message>
    <message>
      <source>In “{column}”, {n} cells are not numbers, and are in no range: {cells}.</source>
      <translation>“{column}”中有 {n} 个单元格不是数字，不归入任何范围：{cells}。</translation>
    </message>
    <message>
      <source>In “{name}”, {n} text is too long for Excel, and was cut after {most:,} characters. A CSV file of the table has it whole.</source>
      <translation>“{name}”中有 {n} 段文本超出 Excel 的长度限制，已在 {most:,} 个字符处截断。把该表导出为 CSV 可得到全文。</translation>
    </message>
    <message>
      <source>In “{name}”, {n} texts are too long for Excel, and were cut after {most:,} characters. A CSV file of the table has them whole.</source>
      <translation>“{name}”中有 {n} 段文本超出 Excel 的长度限制，已在 {most:,} 个字符处截断。把该表导出为 CSV 可得到全文。</translation>
    </message>
    <message>
      <source>Include</source>
      <translation>计入</translation>
    </message>
    <message>
      <source>Include documents</source>
      <translation>计入文档</translation>
    </message>
    <message>
      <source>Indonesian or Malay</source>
      <translation>印尼语或马来语</translation>
    </message>
    <message>
      <source>Inflected forms were counted as their dictionary forms in: {languages}.</source>
      <translation>以下语言的屈折词形按词典原形计数：{languages}。</translation>
    </message>
    <message>
      <source>Inflected forms were kept apart.</source>
      <translation>未作词形还原。</translation>
    </message>
    <message>
      <source>It defines XML entities that name other files or multiply its text, so it is not read.</source>
      <translation>其中定义的 XML 实体引用了其他文件，或会使文本成倍膨胀，因此不予读取。</translation>
    </message>
    <message>
      <source>It has a damaged byte, mixed encodings, or too few words to tell. � marks a letter that is lost.</source>
      <translation>文件有损坏的字节、混用了多种编码，或文字太少而无法判断。� 表示丢失的字符。</translation>
    </message>
    <message>
      <source>It has a star because, when the {units} are shuffled, any word stands out this much only {p:.1%} of the time.</source>
      <translation>带星号，因为随机打乱{units}后，只有 {p:.1%} 的情况会有词如此突出。</translation>
    </message>
    <message>
      <source>It has been moved or deleted.</source>
      <translation>文件已被移动或删除。</translation>
    </message>
    <message>
      <source>It has more than {n:,} tags, which is too many to read.</source>
      <translation>其中的标记超过 {n:,} 个，数量过多，无法读取。</translation>
    </message>
    <message>
      <source>It has no sheet “{name}” with text. Its sheets are: {names}.</source>
      <translation>其中没有名为“{name}”且含文本的工作表。现有工作表：{names}。</translation>
    </message>
    <message>
      <source>It holds no text.</source>
      <translation>文件中没有文本。</translation>
    </message>
    <message>
      <source>It holds pictures of pages but no text. Run it through text recognition (OCR) first.</source>
      <translation>其中只有页面图像，没有文本。请先进行文字识别（OCR）。</translation>
    </message>
    <message>
      <source>It is a compressed archive. Unpack it first.</source>
      <translation>这是压缩包，请先解压。</translation>
    </message>
    <message>
      <source>It is a picture, not text.</source>
      <translation>这是图片，不是文本。</translation>
    </message>
    <message>
      <source>It is copy-protected, so its text cannot be read.</source>
      <translation>文件有版权保护，无法读取其中的文本。</translation>
    </message>
    <message>
      <source>It is damaged, or is not the kind of file that its name says.</source>
      <translation>文件已损坏，或实际类型与扩展名不符。</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>文件是空的。</translation>
    </message>
    <message>
      <source>It is larger than the limit of {limit} GB.</source>
      <translation>文件超过了 {limit} GB 的上限。</translation>
    </message>
    <message>
      <source>It is not a real Excel workbook. Open it in Excel and save it as .xlsx.</source>
      <translation>这不是真正的 Excel 工作簿。请用 Excel 打开并另存为 .xlsx。</translation>
    </message>
    <message>
      <source>It is not a table.</source>
      <translation>这不是表格。</translation>
    </message>
    <message>
      <source>It is not a text file.</source>
      <translation>这不是文本文件。</translation>
    </message>
    <message>
      <source>It is not an ordinary file.</source>
      <translation>这不是普通文件。</translation>
    </message>
    <message>
      <source>It is not clear which rows of {file} are its header.</source>
      <translation>无法确定 {file} 的哪几行是表头。</translation>
    </message>
    <message>
      <source>It is open in another program, or you do not have permission to read it.</source>
      <translation>文件正被其他程序占用，或者你没有读取权限。</translation>
    </message>
    <message>
      <source>It is protected by a password. Save a copy without one.</source>
      <translation>文件有密码保护。请另存一份不带密码的副本。</translation>
    </message>
    <message>
      <source>It would unpack to {size} MB, which is too much to read.</source>
      <translation>文件解压后有 {size} MB，太大，无法读取。</translation>
    </message>
    <message>
      <source>Italian</source>
      <translation>意大利语</translation>
    </message>
    <message>
      <source>Items of the report</source>
      <translation>报告的条目</translation>
    </message>
    <message>
      <source>Its JSON is broken at line {line}.</source>
      <translation>JSON 第 {line} 行有错误。</translation>
    </message>
    <message>
      <source>Its XML is broken at line {line}.</source>
      <translation>XML 第 {line} 行有错误。</translation>
    </message>
    <message>
      <source>Its brackets do not pair up.</source>
      <translation>括号不成对。</translation>
    </message>
    <message>
      <source>Its brackets stand for more than {most:,} phrases.</source>
      <translation>其中的括号组合出的短语超过 {most:,} 个。</translation>
    </message>
    <message>
      <source>Its encoding is unclear.</source>
      <translation>无法确定它的编码。</translation>
    </message>
    <message>
      <source>Its encoding is unclear: it has a damaged byte, mixed encodings, or too few words to tell. As {encoding}, it has “{line}”. Save it again as UTF-8, or name its encoding, as in --encoding {codec}.</source>
      <translation>无法确定它的编码：有损坏的字节、混用了多种编码，或文字太少。按{encoding}读取，其中有“{line}”。请另存为 UTF-8，或指定编码，如 --encoding {codec}。</translation>
    </message>
    <message>
      <source>Its fonts do not say which letters they show. Run it through text recognition (OCR).</source>
      <translation>文件的字体缺少文字信息，无法提取文本。请先进行文字识别（OCR）。</translation>
    </message>
    <message>
      <source>Its parts are nested too deeply to read.</source>
      <translation>文件内容嵌套层数过多，无法读取。</translation>
    </message>
    <message>
      <source>Its sheet “{name}” spans too many cells. Delete any stray cells far from the table.</source>
      <translation>工作表“{name}”的范围太大。请删除远离表格的零散单元格。</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>日语</translation>
    </message>
    <message>
      <source>Japanese (EUC-JP)</source>
      <translation>日文（EUC-JP）</translation>
    </message>
    <message>
      <source>Japanese (Shift JIS)</source>
      <translation>日文（Shift JIS）</translation>
    </message>
    <message>
      <source>Japanese was segmented with Sudachi (Takaoka et al. 2018).</source>
      <translation>日语用 Sudachi 分词（Takaoka et al. 2018）。</translation>
    </message>
    <message>
      <source>Join frequent phrases</source>
      <translation>合并高频短语</translation>
    </message>
    <message>
      <source>Join lines</source>
      <translation>合并断行</translation>
    </message>
    <message>
      <source>Joining lines</source>
      <translation>正在合并断行</translation>
    </message>
    <message>
      <source>Joining phrases</source>
      <translation>正在合并短语</translation>
    </message>
    <message>
      <source>Joins numbers or dates into ranges of this width, such as 10 for decades.</source>
      <translation>按此宽度把数字或日期并成区间，例如填 10 即每十年一组。</translation>
    </message>
    <message>
      <source>Keep a phrase together</source>
      <translation>添加自定义词</translation>
    </message>
    <message>
      <source>Keep a phrase together…</source>
      <translation>添加自定义词…</translation>
    </message>
    <message>
      <source>Keep as quotation</source>
      <translation>留作典型原话</translation>
    </message>
    <message>
      <source>Keep the themes</source>
      <translation>保留主题</translation>
    </message>
    <message>
      <source>Keep the ticked terms whole</source>
      <translation>设为自定义词</translation>
    </message>
    <message>
      <source>Keep these themes, as a column</source>
      <translation>保留这些主题，并作为一列</translation>
    </message>
    <message>
      <source>Keep this line</source>
      <translation>保留这条线</translation>
    </message>
    <message>
      <source>Keep this list, to compare it with the one after a change of setting, filter or word.</source>
      <translation>保留这份列表，以便在更改设置、筛选或词之后对比。</translation>
    </message>
    <message>
      <source>Keep “{word}” together</source>
      <translation>“{word}”设为自定义词</translation>
    </message>
    <message>
      <source>Keeps this text, with its source, in the report.</source>
      <translation>把这段文字连同出处保存到报告中。</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>韩语</translation>
    </message>
    <message>
      <source>Korean (EUC-KR)</source>
      <translation>韩文（EUC-KR）</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Latin</source>
      <translation>拉丁语</translation>
    </message>
    <message>
      <source>Latvian</source>
      <translation>拉脱维亚语</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>布局</translation>
    </message>
    <message>
      <source>Leans to neither end</source>
      <translation>不偏向任何一端</translation>
    </message>
    <message>
      <source>Leans to “{end}”</source>
      <translation>偏向“{end}”</translation>
    </message>
    <message>
      <source>Learning was switched off for: {names}.</source>
      <translation>以下主题关闭了学习：{names}。</translation>
    </message>
    <message>
      <source>Learns</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>排除</translation>
    </message>
    <message>
      <source>Leave out documents</source>
      <translation>排除文档</translation>
    </message>
    <message>
      <source>Leave the selected words out of the counts. Hold Ctrl or Shift to select several.</source>
      <translation>去除所选的词，不再统计。按住 Ctrl 或 Shift 可多选。</translation>
    </message>
    <message>
      <source>Leaves this one uncoded.</source>
      <translation>不为这一篇编码。</translation>
    </message>
    <message>
      <source>Lecture: window 1, 2-D</source>
      <translation>课堂：窗口 1，二维</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>未计入原因</translation>
    </message>
    <message>
      <source>Left out as notes about the folder: {files}.</source>
      <translation>以下文件是文件夹的说明，已排除：{files}。</translation>
    </message>
    <message>
      <source>Left out of the counts</source>
      <translation>未计入统计</translation>
    </message>
    <message>
      <source>Left out of themes: {documents}.</source>
      <translation>不计入主题：{documents}。</translation>
    </message>
    <message>
      <source>Letter case was kept.</source>
      <translation>字母大小写保持原样。</translation>
    </message>
    <message>
      <source>Lexiscope ended last time with work that was not saved.</source>
      <translation>Lexiscope 上次退出时有未保存的工作。</translation>
    </message>
    <message>
      <source>Lexiscope has a dictionary of meanings</source>
      <translation>Lexiscope 内置了释义词典</translation>
    </message>
    <message>
      <source>Lexiscope project</source>
      <translation>Lexiscope 项目</translation>
    </message>
    <message>
      <source>Lexiscope projects</source>
      <translation>Lexiscope 项目</translation>
    </message>
    <message>
      <source>Lexiscope {version}</source>
      <translation>Lexiscope {version}</translation>
    </message>
    <message>
      <source>Lexiscope {version} shows how the words of a text relate. It never uses the network.</source>
      <translation>Lexiscope {version} 展示文本中词与词的关系，全程不联网。</translation>
    </message>
    <message>
      <source>Lexiscope's rules</source>
      <translation>Lexiscope 的规则</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Likeness</source>
      <translation>相似度</translation>
    </message>
    <message>
      <source>Likeness to both ends</source>
      <translation>与两端的相近程度</translation>
    </message>
    <message>
      <source>Likeness {cosine}</source>
      <translation>相近程度 {cosine}</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Lines</source>
      <translation>折线</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>连线</translation>
    </message>
    <message>
      <source>List</source>
      <translation>自定义词表</translation>
    </message>
    <message>
      <source>List more words, or hide the rare ones</source>
      <translation>列出更多词，或隐藏低频词</translation>
    </message>
    <message>
      <source>Listing cells</source>
      <translation>正在列出单元格</translation>
    </message>
    <message>
      <source>Listing documents</source>
      <translation>正在列出文档</translation>
    </message>
    <message>
      <source>Listing passages</source>
      <translation>正在列出原文</translation>
    </message>
    <message>
      <source>Listing words</source>
      <translation>正在列出词语</translation>
    </message>
    <message>
      <source>Lists</source>
      <translation>自定义词表</translation>
    </message>
    <message>
      <source>Lists typical phrases of two to six words, in place of single words.</source>
      <translation>列出二至六个词的典型短语，而不是单个的词。</translation>
    </message>
    <message>
      <source>Lithuanian</source>
      <translation>立陶宛语</translation>
    </message>
    <message>
      <source>Log ratio</source>
      <translation>对数比值</translation>
    </message>
    <message>
      <source>Log-entropy</source>
      <translation>对数熵</translation>
    </message>
    <message>
      <source>Log-likelihood</source>
      <translation>对数似然比</translation>
    </message>
    <message>
      <source>Log-likelihood (G²): how far the count is above what the word's share of the text would give.</source>
      <translation>对数似然比（G²）：同现次数比按该词在全文中的比例所预期的高出多少。</translation>
    </message>
    <message>
      <source>Look for new themes</source>
      <translation>寻找新主题</translation>
    </message>
    <message>
      <source>Look for new themes in these</source>
      <translation>在其中寻找新主题</translation>
    </message>
    <message>
      <source>Looking for files</source>
      <translation>正在查找文件</translation>
    </message>
    <message>
      <source>Looking for split terms</source>
      <translation>正在查找被拆开的词</translation>
    </message>
    <message>
      <source>Lower panel</source>
      <translation>下方词栏</translation>
    </message>
    <message>
      <source>Lower the dimensions or raise the minimum count.</source>
      <translation>请减少维度或提高最低词频。</translation>
    </message>
    <message>
      <source>Lower the window or raise the minimum count.</source>
      <translation>请缩小窗口或提高最低词频。</translation>
    </message>
    <message>
      <source>Macedonian</source>
      <translation>马其顿语</translation>
    </message>
    <message>
      <source>Main theme</source>
      <translation>首要主题</translation>
    </message>
    <message>
      <source>Main words</source>
      <translation>关键词</translation>
    </message>
    <message>
      <source>Make it a theme</source>
      <translation>变成主题</translation>
    </message>
    <message>
      <source>Make themes of word lists</source>
      <translation>把自定义词表变成主题</translation>
    </message>
    <message>
      <source>Makes each value a group again.</source>
      <translation>恢复为每个取值各成一组。</translation>
    </message>
    <message>
      <source>Makes one more group of the rest.</source>
      <translation>把其余文档另作一组。</translation>
    </message>
    <message>
      <source>Makes this list the rule of a theme, to count it by group or time, and to teach it more.</source>
      <translation>把这个词表作为一个主题的规则，以便按分组或时间统计，并继续教它。</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>语义地图</translation>
    </message>
    <message>
      <source>Map documents and search them by meaning (latent semantic analysis).</source>
      <translation>把文档画在地图上，并按语义搜索文档（潜在语义分析）。</translation>
    </message>
    <message>
      <source>Map of the words that are used alike</source>
      <translation>用法相近的词的地图</translation>
    </message>
    <message>
      <source>Mapped words</source>
      <translation>图中的词</translation>
    </message>
    <message>
      <source>Matrix</source>
      <translation>矩阵</translation>
    </message>
    <message>
      <source>Mean of “{column}”</source>
      <translation>“{column}”的平均值</translation>
    </message>
    <message>
      <source>Merge inflected forms</source>
      <translation>词形还原</translation>
    </message>
    <message>
      <source>Merge into</source>
      <translation>合并到</translation>
    </message>
    <message>
      <source>Merge into another word</source>
      <translation>合并为另一个词</translation>
    </message>
    <message>
      <source>Merge the selected words…</source>
      <translation>合并所选的词…</translation>
    </message>
    <message>
      <source>Merge two themes</source>
      <translation>合并主题</translation>
    </message>
    <message>
      <source>Merge “{word}” into another word…</source>
      <translation>把“{word}”合并为另一个词…</translation>
    </message>
    <message>
      <source>Merge…</source>
      <translation>合并为…</translation>
    </message>
    <message>
      <source>Merging inflected forms</source>
      <translation>正在还原词形</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>方法说明</translation>
    </message>
    <message>
      <source>Methods &amp;paragraph…</source>
      <translation>方法说明(&amp;P)…</translation>
    </message>
    <message>
      <source>Methods paragraph</source>
      <translation>方法说明</translation>
    </message>
    <message>
      <source>Minimum count</source>
      <translation>最低词频</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>漏掉</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>更多设置</translation>
    </message>
    <message>
      <source>More than chance would give.</source>
      <translation>差异显著。</translation>
    </message>
    <message>
      <source>More than {most:,} cells are too many to copy. Export them.</source>
      <translation>单元格超过 {most:,} 个，无法复制。请改用导出。</translation>
    </message>
    <message>
      <source>Most used</source>
      <translation>按词频</translation>
    </message>
    <message>
      <source>Move a rare word towards words that have its root and are used like it, as “walks” is to “walked”. This applies only to weights by position.</source>
      <translation>让低频词向词根或用字相同、用法也相近的词靠拢，如“送餐”与“送货”。仅在权重为“按位置”时生效。</translation>
    </message>
    <message>
      <source>Move an item of the report</source>
      <translation>移动报告条目</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Much of it is not valid as {encoding}. It has a damaged byte, or another encoding. Save it again as UTF-8, or name its encoding with --encoding.</source>
      <translation>其中很多内容不符合 {encoding} 编码：可能有字节损坏，也可能用的是别的编码。请另存为 UTF-8，或用 --encoding 指定编码。</translation>
    </message>
    <message>
      <source>My own axes</source>
      <translation>自定义坐标轴</translation>
    </message>
    <message>
      <source>My own size</source>
      <translation>自定义尺寸</translation>
    </message>
    <message>
      <source>My word lists</source>
      <translation>我的自定义词表</translation>
    </message>
    <message>
      <source>My words</source>
      <translation>自选词</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name of the column</source>
      <translation>列名</translation>
    </message>
    <message>
      <source>Name of the list:</source>
      <translation>自定义词表名称：</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>专名</translation>
    </message>
    <message>
      <source>Names that I type…</source>
      <translation>我输入的名称…</translation>
    </message>
    <message>
      <source>Nearest documents</source>
      <translation>最相近的文档</translation>
    </message>
    <message>
      <source>Nearest words</source>
      <translation>最相近的词</translation>
    </message>
    <message>
      <source>Nearly every word of the text is ignored. Remove some word rules or count function words.</source>
      <translation>文本中的词几乎都被当作停用词去除了。请删除一些词语规则，或勾选“保留停用词”。</translation>
    </message>
    <message>
      <source>Negated uses</source>
      <translation>被否定的次数</translation>
    </message>
    <message>
      <source>Negated uses: {n:,}</source>
      <translation>被否定：{n:,} 次</translation>
    </message>
    <message>
      <source>Neighbour</source>
      <translation>相近词</translation>
    </message>
    <message>
      <source>Neighbours</source>
      <translation>相近词</translation>
    </message>
    <message>
      <source>Neighbours come from all dimensions; the picture has only two.</source>
      <translation>相近词根据全部维度算出，图上只显示其中两维。</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>共现网络</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>不合并</translation>
    </message>
    <message>
      <source>New columns: {names}.</source>
      <translation>新增的列：{names}。</translation>
    </message>
    <message>
      <source>New text</source>
      <translation>新文本</translation>
    </message>
    <message>
      <source>New theme</source>
      <translation>新主题</translation>
    </message>
    <message>
      <source>New theme…</source>
      <translation>新主题…</translation>
    </message>
    <message>
      <source>New…</source>
      <translation>新建…</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>下一页</translation>
    </message>
    <message>
      <source>No chapter headings were found, so each text is one document.</source>
      <translation>没有找到章节标题，因此每篇文本算作一篇文档。</translation>
    </message>
    <message>
      <source>No column of {file} looks like text. Check that the right one is read.</source>
      <translation>{file} 中没有哪一列像是正文，请检查读取的列是否正确。</translation>
    </message>
    <message>
      <source>No copy is kept for a crash.</source>
      <translation>未能保存用于意外恢复的副本。</translation>
    </message>
    <message>
      <source>No document is left to code.</source>
      <translation>没有待编码的文档了。</translation>
    </message>
    <message>
      <source>No document lies in this range.</source>
      <translation>这个范围内没有文档。</translation>
    </message>
    <message>
      <source>No document that is counted has a value in “{name}”.</source>
      <translation>参与统计的文档在“{name}”中都没有值。</translation>
    </message>
    <message>
      <source>No documents</source>
      <translation>没有文档</translation>
    </message>
    <message>
      <source>No frequent term seems to be split.</source>
      <translation>没有发现被拆开的高频词。</translation>
    </message>
    <message>
      <source>No installed font can show this text's letters. Install the free {font} fonts (on Debian or Ubuntu: sudo apt install {package}), then start Lexiscope again.</source>
      <translation>已安装的字体都无法显示这份文本的文字。请安装免费的 {font} 字体（Debian 或 Ubuntu 上：sudo apt install {package}），然后重新启动 Lexiscope。</translation>
    </message>
    <message>
      <source>No line of {file} begins with “{line}”.</source>
      <translation>{file} 中没有以“{line}”开头的行。</translation>
    </message>
    <message>
      <source>No non-answers were found.</source>
      <translation>没有发现无效回答。</translation>
    </message>
    <message>
      <source>No phrase recurs often enough in this text.</source>
      <translation>这个文本里没有反复出现的短语。</translation>
    </message>
    <message>
      <source>No query has a word that is counted in the documents.</source>
      <translation>所有检索词都不在已统计的词中。</translation>
    </message>
    <message>
      <source>No row of {name} matches a document. Its first column, “{key}”, holds {values}. It must hold the files' names, or the values of a column with the same name.</source>
      <translation>{name} 中没有任何一行与文档匹配。它的第一列“{key}”的内容是 {values}。这一列必须是文件名，或同名列中的值。</translation>
    </message>
    <message>
      <source>No star: a test needs {n} uses, spread over several {units}.</source>
      <translation>没有星号：至少要出现 {n} 次，且分布在多个{units}中，才能检验。</translation>
    </message>
    <message>
      <source>No star: when the {units} are shuffled, some word stands out this much {p:.1%} of the time.</source>
      <translation>没有星号：随机打乱{units}后，有 {p:.1%} 的情况也会有词如此突出。</translation>
    </message>
    <message>
      <source>No theme</source>
      <translation>未归入主题</translation>
    </message>
    <message>
      <source>No two words stand near each other. Put several words on a line or in a sentence.</source>
      <translation>没有任何两个词共现。请在同一行或同一句中多写几个词。</translation>
    </message>
    <message>
      <source>No word classes</source>
      <translation>无法区分词性</translation>
    </message>
    <message>
      <source>No word is used often enough in two groups to judge. Add text or choose larger groups.</source>
      <translation>没有哪个词在两个组里都足够常见，无法判断。请添加文本，或选择更大的分组。</translation>
    </message>
    <message>
      <source>No words</source>
      <translation>没有词</translation>
    </message>
    <message>
      <source>No. {n}</source>
      <translation>第 {n} 篇</translation>
    </message>
    <message>
      <source>Non-answers</source>
      <translation>无效回答</translation>
    </message>
    <message>
      <source>Non-answers…</source>
      <translation>无效回答…</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None of the words in “{query}” is counted in the documents.</source>
      <translation>“{query}”中的词都不在已统计的词中。</translation>
    </message>
    <message>
      <source>None of the {n} files could be read.</source>
      <translation>{n} 个文件全都无法读取。</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>None: one column</source>
      <translation>无（只有一列）</translation>
    </message>
    <message>
      <source>Norwegian</source>
      <translation>挪威语</translation>
    </message>
    <message>
      <source>Not dates</source>
      <translation>不是日期</translation>
    </message>
    <message>
      <source>Not found: {words}.</source>
      <translation>未找到：{words}。</translation>
    </message>
    <message>
      <source>Not on the map: {words}.</source>
      <translation>不在地图上：{words}。</translation>
    </message>
    <message>
      <source>Not quite. All that Lexiscope knows of meaning comes from counting your text. Try again.</source>
      <translation>不对。Lexiscope 对词义的了解全部来自对文本的统计。再试一次。</translation>
    </message>
    <message>
      <source>Not quite. Even opposites, such as hot and cold, keep the same company. Try again.</source>
      <translation>不对。即使是“冷”和“热”这样的反义词，上下文也相同。再试一次。</translation>
    </message>
    <message>
      <source>Not quite. The strengths are in Σ. Try again.</source>
      <translation>不对。强度记录在 Σ 中。再试一次。</translation>
    </message>
    <message>
      <source>Not quite. Two words can be equally common and have nothing to do with each other. Try again.</source>
      <translation>不对。两个词可以同样常用，却毫无关系。再试一次。</translation>
    </message>
    <message>
      <source>Not quite. With only {uses} uses, a single sentence can change a word's neighbours. Try again.</source>
      <translation>不对。只出现 {uses} 次的词，一个句子就能改变它的相近词。再试一次。</translation>
    </message>
    <message>
      <source>Not quite. Words are the rows of the matrix, so they are rows of U. Try again.</source>
      <translation>不对。词是矩阵的行，所以对应 U 的行。再试一次。</translation>
    </message>
    <message>
      <source>Not tested against chance yet.</source>
      <translation>尚未做显著性检验。</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>注释</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Notes in brackets are not counted: {notes}.</source>
      <translation>括号内的标注未计入：{notes}。</translation>
    </message>
    <message>
      <source>Notes in brackets were kept.</source>
      <translation>保留了括号内的标注。</translation>
    </message>
    <message>
      <source>Nothing in the text meets all that “{word}” asks for.</source>
      <translation>文本中没有满足“{word}”全部条件的地方。</translation>
    </message>
    <message>
      <source>Nothing is left after skipping {skip} of this text's {rank} dimensions. Skip fewer or add text.</source>
      <translation>这份文本共有 {rank} 维，跳过 {skip} 维后就没有剩余了。请少跳过几维或添加文本。</translation>
    </message>
    <message>
      <source>Nothing was added to the report: there is no finished result here.</source>
      <translation>未加入报告：这里还没有完成的结果。</translation>
    </message>
    <message>
      <source>Nothing was exported: there is no result to export.</source>
      <translation>未导出：还没有可导出的结果。</translation>
    </message>
    <message>
      <source>Nothing was removed, because the documents changed meanwhile.</source>
      <translation>文档在此期间有变动，因此没有移除任何内容。</translation>
    </message>
    <message>
      <source>Nouns</source>
      <translation>名词</translation>
    </message>
    <message>
      <source>Nouns and names</source>
      <translation>名词和专名</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>现在</translation>
    </message>
    <message>
      <source>Now split as: {pieces}</source>
      <translation>目前拆分为：{pieces}</translation>
    </message>
    <message>
      <source>Now the company that matters most is {weighted_company}, and the neighbours keep closer to the subject. That is why the preset “Best results” uses weights.</source>
      <translation>现在分量最重的上下文是{weighted_company}，相近词也更贴近主题。所以“最佳效果”预设使用权重。</translation>
    </message>
    <message>
      <source>Number of themes</source>
      <translation>主题数</translation>
    </message>
    <message>
      <source>Numbering words is not enough</source>
      <translation>只给词编号还不够</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>Numbers were kept.</source>
      <translation>保留数字。</translation>
    </message>
    <message>
      <source>Numbers were removed.</source>
      <translation>去除数字。</translation>
    </message>
    <message>
      <source>Numbers: {n} ({words})</source>
      <translation>数字：{n} 个（{words}）</translation>
    </message>
    <message>
      <source>Occurrences were counted in a word-by-document matrix.</source>
      <translation>按各词在各文档中的词频构建词—文档矩阵。</translation>
    </message>
    <message>
      <source>One &amp;table</source>
      <translation>单张表格(&amp;T)</translation>
    </message>
    <message>
      <source>One end</source>
      <translation>一端的词</translation>
    </message>
    <message>
      <source>One label has no room until you zoom in.</source>
      <translation>有 1 个词要放大后才能显示。</translation>
    </message>
    <message>
      <source>One list a line, as “name: word, word”.</source>
      <translation>每行一个自定义词表，格式为“名称：词，词”。</translation>
    </message>
    <message>
      <source>Only documents whose {conditions} were counted.</source>
      <translation>只统计了{conditions}的文档。</translation>
    </message>
    <message>
      <source>Only the {n:,} commonest values are listed.</source>
      <translation>只列出最常见的 {n:,} 个值。</translation>
    </message>
    <message>
      <source>Only the {n:,} most used words were contexts.</source>
      <translation>只有最常用的 {n:,} 个词用作上下文。</translation>
    </message>
    <message>
      <source>Only this</source>
      <translation>只看此主题</translation>
    </message>
    <message>
      <source>Only {classes} are shown, by each word's usual class.</source>
      <translation>只显示{classes}，按每个词最常见的词性判断。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open a &amp;folder…</source>
      <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
      <source>Open a folder of texts</source>
      <translation>打开存放文本的文件夹</translation>
    </message>
    <message>
      <source>Open or type a text to see this view.</source>
      <translation>打开或输入文本后即可看到此视图。</translation>
    </message>
    <message>
      <source>Open texts or a project</source>
      <translation>打开文本或项目</translation>
    </message>
    <message>
      <source>Open your texts</source>
      <translation>打开文本</translation>
    </message>
    <message>
      <source>Opening the project</source>
      <translation>正在打开项目</translation>
    </message>
    <message>
      <source>Optional: words that mean this theme</source>
      <translation>可不填：表示这个主题的词</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>顺序</translation>
    </message>
    <message>
      <source>Order of the matrix</source>
      <translation>矩阵的排序</translation>
    </message>
    <message>
      <source>Other documents</source>
      <translation>其他文档</translation>
    </message>
    <message>
      <source>Other end</source>
      <translation>另一端的词</translation>
    </message>
    <message>
      <source>Other word</source>
      <translation>另一个词</translation>
    </message>
    <message>
      <source>Other word rules</source>
      <translation>词语规则不同</translation>
    </message>
    <message>
      <source>Other words stand around them</source>
      <translation>上下文变了的词</translation>
    </message>
    <message>
      <source>Out of</source>
      <translation>文档总数</translation>
    </message>
    <message>
      <source>Out of date</source>
      <translation>尚未更新</translation>
    </message>
    <message>
      <source>Over</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Own groups</source>
      <translation>自定义分组</translation>
    </message>
    <message>
      <source>Own periods</source>
      <translation>自定义时期</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF 文档</translation>
    </message>
    <message>
      <source>PNG picture for print</source>
      <translation>PNG 图片（适合打印）</translation>
    </message>
    <message>
      <source>PPMI</source>
      <translation>正点互信息（PPMI）</translation>
    </message>
    <message>
      <source>Page column</source>
      <translation>单栏宽度</translation>
    </message>
    <message>
      <source>Page width</source>
      <translation>整页宽度</translation>
    </message>
    <message>
      <source>Paragraph</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Part {n}</source>
      <translation>第 {n} 部分</translation>
    </message>
    <message>
      <source>Parts</source>
      <translation>等分数</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Passages with themes</source>
      <translation>片段及其主题</translation>
    </message>
    <message>
      <source>Paste this into a paper, so that others can repeat the result.</source>
      <translation>把这段文字粘贴到论文中，别人就能复现结果。</translation>
    </message>
    <message>
      <source>Per million</source>
      <translation>每百万词频次</translation>
    </message>
    <message>
      <source>Period {n}</source>
      <translation>时期 {n}</translation>
    </message>
    <message>
      <source>Persian</source>
      <translation>波斯语</translation>
    </message>
    <message>
      <source>Phrase</source>
      <translation>短语</translation>
    </message>
    <message>
      <source>Phrases</source>
      <translation>短语</translation>
    </message>
    <message>
      <source>Phrases are recurring rows of two to six words, without a function word at either end, that are not mostly part of a longer one. They were ranked by their uses times the pointwise mutual information (Church and Hanks 1990) of their weakest link.</source>
      <translation>短语指反复出现的二至六个词的序列，两端不是虚词，且多数情况下不属于更长的短语。排序依据是出现次数乘以其最弱一环的点互信息（Church 和 Hanks 1990）。</translation>
    </message>
    <message>
      <source>Phrases by group</source>
      <translation>各组的短语</translation>
    </message>
    <message>
      <source>Picked documents</source>
      <translation>选中的文档</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>已固定</translation>
    </message>
    <message>
      <source>Pinned neighbours</source>
      <translation>固定的相近词</translation>
    </message>
    <message>
      <source>Pinned. Change a setting, the filter or the word to compare.</source>
      <translation>已固定。更改设置、筛选或词即可对比。</translation>
    </message>
    <message>
      <source>Places risen or fallen</source>
      <translation>名次的升降</translation>
    </message>
    <message>
      <source>Plain counts</source>
      <translation>原始频次</translation>
    </message>
    <message>
      <source>Polish</source>
      <translation>波兰语</translation>
    </message>
    <message>
      <source>Portuguese</source>
      <translation>葡萄牙语</translation>
    </message>
    <message>
      <source>Power</source>
      <translation>幂次</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Press Edit to change this text.</source>
      <translation>点击“编辑”即可修改这段文本。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Preview of {file}</source>
      <translation>预览：{file}</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>上一页</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Project Gutenberg's licence was left out of the counts in {n} files.</source>
      <translation>{n} 个文件中的古登堡计划许可声明未计入。</translation>
    </message>
    <message>
      <source>Project Gutenberg's licence was left out of the counts.</source>
      <translation>古登堡计划的许可声明未计入。</translation>
    </message>
    <message>
      <source>Punctuation marks were counted as words.</source>
      <translation>标点符号作为词计入。</translation>
    </message>
    <message>
      <source>Punctuation marks were not counted.</source>
      <translation>标点符号未计入。</translation>
    </message>
    <message>
      <source>Put AND, NOT or NEAR between the brackets and what stands beside them.</source>
      <translation>请在括号与旁边的内容之间写上 AND、NOT 或 NEAR。</translation>
    </message>
    <message>
      <source>Put back</source>
      <translation>复位</translation>
    </message>
    <message>
      <source>Put the panes back</source>
      <translation>恢复默认布局</translation>
    </message>
    <message>
      <source>Puts the words that you dragged back.</source>
      <translation>把拖动过的词放回原处。</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>查询</translation>
    </message>
    <message>
      <source>Question 1</source>
      <translation>第 1 题</translation>
    </message>
    <message>
      <source>Question 2</source>
      <translation>第 2 题</translation>
    </message>
    <message>
      <source>Question 3</source>
      <translation>第 3 题</translation>
    </message>
    <message>
      <source>Quotation</source>
      <translation>原文摘录</translation>
    </message>
    <message>
      <source>Quotation {n}</source>
      <translation>典型原话 {n}</translation>
    </message>
    <message>
      <source>Ranked table</source>
      <translation>排序表</translation>
    </message>
    <message>
      <source>Ranked table…</source>
      <translation>排序表…</translation>
    </message>
    <message>
      <source>Rare words learn from relatives</source>
      <translation>低频词参照同根词</translation>
    </message>
    <message>
      <source>Rare words were then moved towards words with the same stem or Han character, in proportion to their similarity of use.</source>
      <translation>随后按用法的相似程度，使低频词向词干或用字相同的词靠拢。</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>评分</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>阅读</translation>
    </message>
    <message>
      <source>Read a theme's documents.</source>
      <translation>阅读某个主题的文档。</translation>
    </message>
    <message>
      <source>Read as</source>
      <translation>读取为</translation>
    </message>
    <message>
      <source>Read it in the text</source>
      <translation>在原文中阅读</translation>
    </message>
    <message>
      <source>Read similar files alike</source>
      <translation>应用到同类文件</translation>
    </message>
    <message>
      <source>Read stop words, terms, synonyms or rules.</source>
      <translation>从文件读入停用词、自定义词、同义词或规则。</translation>
    </message>
    <message>
      <source>Read the map</source>
      <translation>看语义地图</translation>
    </message>
    <message>
      <source>Read the other files of this kind with the choices that you have made here.</source>
      <translation>用这里的选择读取其他同类文件。</translation>
    </message>
    <message>
      <source>Read the text in the middle of the window, or go back to the figure (Esc).</source>
      <translation>在窗口中央阅读原文，或返回图表（Esc）。</translation>
    </message>
    <message>
      <source>Read this document</source>
      <translation>阅读此文档</translation>
    </message>
    <message>
      <source>Read “{column}” as {type}</source>
      <translation>将“{column}”读作{type}</translation>
    </message>
    <message>
      <source>Read “{name}”</source>
      <translation>阅读“{name}”</translation>
    </message>
    <message>
      <source>Reading files</source>
      <translation>正在读取文件</translation>
    </message>
    <message>
      <source>Reading neighbours</source>
      <translation>读懂相近词</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Recovered work</source>
      <translation>恢复的工作</translation>
    </message>
    <message>
      <source>Recurring notes in brackets were removed.</source>
      <translation>去除了括号内反复出现的标注。</translation>
    </message>
    <message>
      <source>Reject (Delete)</source>
      <translation>不采纳（Delete）</translation>
    </message>
    <message>
      <source>Reject “{words}”</source>
      <translation>不采纳“{words}”</translation>
    </message>
    <message>
      <source>Related spellings, such as “{relative}”, played a part. By use alone, their similarity is {cosine:.2f}.</source>
      <translation>“{relative}”等词形相关的词也拉近了两者的距离。只看用法，相似度为 {cosine:.2f}。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove a document</source>
      <translation>移除一篇文档</translation>
    </message>
    <message>
      <source>Remove a file</source>
      <translation>移除文件</translation>
    </message>
    <message>
      <source>Remove a word rule</source>
      <translation>删除一条词语规则</translation>
    </message>
    <message>
      <source>Remove from the report</source>
      <translation>从报告中移除</translation>
    </message>
    <message>
      <source>Remove from this work</source>
      <translation>从当前工作中移除</translation>
    </message>
    <message>
      <source>Remove the column “{column}”</source>
      <translation>删除“{column}”列</translation>
    </message>
    <message>
      <source>Remove the selected rules.</source>
      <translation>删除所选的规则。</translation>
    </message>
    <message>
      <source>Remove the selected words</source>
      <translation>移除所选的词</translation>
    </message>
    <message>
      <source>Remove this file</source>
      <translation>移除此文件</translation>
    </message>
    <message>
      <source>Remove {n} documents</source>
      <translation>移除 {n} 篇文档</translation>
    </message>
    <message>
      <source>Remove {n} word rules</source>
      <translation>删除 {n} 条词语规则</translation>
    </message>
    <message>
      <source>Remove “{words}” from “{name}”</source>
      <translation>从“{name}”中移除“{words}”</translation>
    </message>
    <message>
      <source>Rename a theme</source>
      <translation>重命名主题</translation>
    </message>
    <message>
      <source>Rename the list</source>
      <translation>重命名自定义词表</translation>
    </message>
    <message>
      <source>Rename the list “{name}”</source>
      <translation>重命名自定义词表“{name}”</translation>
    </message>
    <message>
      <source>Rename “{name}”…</source>
      <translation>重命名“{name}”…</translation>
    </message>
    <message>
      <source>Rename, merge, split, start anew, export.</source>
      <translation>重命名、合并、拆分、重新开始、导出。</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Restore its filter and settings</source>
      <translation>恢复其筛选条件和设置</translation>
    </message>
    <message>
      <source>Right, and it takes far more text to say more. That ends the tour: now open a text of your own.</source>
      <translation>答对了。要得出更多结论，需要多得多的文本。导览到此结束，去打开你自己的文本吧。</translation>
    </message>
    <message>
      <source>Right. Both stand near {shared}.</source>
      <translation>答对了。两个词都出现在{shared}附近。</translation>
    </message>
    <message>
      <source>Right. The matrix has {documents} columns, so V has {documents} rows.</source>
      <translation>答对了。矩阵有 {documents} 列，所以 V 有 {documents} 行。</translation>
    </message>
    <message>
      <source>Rising and falling words were ranked by the score test for trend (Armitage 1955) over the periods' mean ranks. Its χ², divided by the word's overdispersion to the power 0.7, was the tested statistic.</source>
      <translation>上升和下降的词按趋势得分检验（Armitage 1955）排序，以各时期的平均秩为时间。检验的统计量是其 χ² 除以该词过度离散度的 0.7 次方。</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>用法</translation>
    </message>
    <message>
      <source>Romanian</source>
      <translation>罗马尼亚语</translation>
    </message>
    <message>
      <source>Rose</source>
      <translation>上升</translation>
    </message>
    <message>
      <source>Rose and fell</source>
      <translation>上升与下降</translation>
    </message>
    <message>
      <source>Row {n:,}</source>
      <translation>第 {n:,} 行</translation>
    </message>
    <message>
      <source>Rows of V are documents</source>
      <translation>V 的行是文档</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rule for “{name}”</source>
      <translation>“{name}”的规则</translation>
    </message>
    <message>
      <source>Rules that change something in this text: {n:,} of {all:,}.</source>
      <translation>共 {all:,} 条规则，其中 {n:,} 条对这份文本起作用。</translation>
    </message>
    <message>
      <source>Rules that it makes</source>
      <translation>将生成的规则</translation>
    </message>
    <message>
      <source>Running text</source>
      <translation>连续文本</translation>
    </message>
    <message>
      <source>Running text.</source>
      <translation>连续文本。</translation>
    </message>
    <message>
      <source>Russian</source>
      <translation>俄语</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation>SVG 矢量图</translation>
    </message>
    <message>
      <source>Sa&amp;mples</source>
      <translation>示例(&amp;M)</translation>
    </message>
    <message>
      <source>Save as PNG, PDF or SVG…</source>
      <translation>保存为 PNG、PDF 或 SVG…</translation>
    </message>
    <message>
      <source>Save project &amp;as…</source>
      <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save the project</source>
      <translation>保存项目</translation>
    </message>
    <message>
      <source>Save the rules for another text.</source>
      <translation>保存规则，供其他文本使用。</translation>
    </message>
    <message>
      <source>Saved “{name}”.</source>
      <translation>已保存“{name}”。</translation>
    </message>
    <message>
      <source>Saves the network as GraphML.</source>
      <translation>把共现网络保存为 GraphML 文件。</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>正在保存</translation>
    </message>
    <message>
      <source>Say which: right-click the column in Documents and choose Read as, or give --date-order.</source>
      <translation>请指定：在“文档”中右击该列并选择“读取为”，或使用 --date-order。</translation>
    </message>
    <message>
      <source>Scale each vector to length 1, so that only its direction is left. Neighbours stay the same.</source>
      <translation>把每个向量的长度缩放为 1，只保留方向。相近词不变。</translation>
    </message>
    <message>
      <source>Scroll to zoom.</source>
      <translation>滚动可缩放。</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search for a word or a phrase, or click a number in the matrix.</source>
      <translation>搜索词语或短语，或点击矩阵中的数字。</translation>
    </message>
    <message>
      <source>Search for a word to see it in each group.</source>
      <translation>搜索一个词，查看它在各组中的用法。</translation>
    </message>
    <message>
      <source>Search for a word to see what it occurs with.</source>
      <translation>搜索一个词，查看它的共现词。</translation>
    </message>
    <message>
      <source>Search for these too</source>
      <translation>连同这些一起搜索</translation>
    </message>
    <message>
      <source>Search the text</source>
      <translation>搜索全文</translation>
    </message>
    <message>
      <source>Searching</source>
      <translation>正在搜索</translation>
    </message>
    <message>
      <source>See and change how the file was understood, or remove it.</source>
      <translation>查看和更改文件的读取方式，或移除该文件。</translation>
    </message>
    <message>
      <source>See frequent terms that were cut into pieces.</source>
      <translation>查看分词时被拆开的高频词。</translation>
    </message>
    <message>
      <source>See the counts behind it</source>
      <translation>看看背后的计数</translation>
    </message>
    <message>
      <source>See the documents with their columns, and sort, edit or export them.</source>
      <translation>查看文档及其各列，并可排序、编辑或导出。</translation>
    </message>
    <message>
      <source>See what it is about</source>
      <translation>看看都在说什么</translation>
    </message>
    <message>
      <source>Select “{word}”</source>
      <translation>选中“{word}”</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>所选内容</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Separate</source>
      <translation>分开</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Serbian (Cyrillic)</source>
      <translation>塞尔维亚语（西里尔字母）</translation>
    </message>
    <message>
      <source>Set against the rest</source>
      <translation>与其余全部对比</translation>
    </message>
    <message>
      <source>Set “{column}” for these {n} documents…</source>
      <translation>为这 {n} 篇文档设置“{column}”…</translation>
    </message>
    <message>
      <source>Set “{column}”…</source>
      <translation>设置“{column}”…</translation>
    </message>
    <message>
      <source>Sets the filter and the settings as they were for this item. Undo takes that back.</source>
      <translation>把筛选条件和设置恢复为加入此条目时的样子。可以撤销。</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Several rows have the same key: {names}. Where they disagree, the cells stay empty.</source>
      <translation>有几行的第一列相同：{names}。内容不一致的单元格将留空。</translation>
    </message>
    <message>
      <source>Shade each word as it was split from the text, and strike through those that were left out.</source>
      <translation>用底色标出从文本中切分出的每个词，未计入的词加删除线。</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>Share of the variance</source>
      <translation>方差贡献率</translation>
    </message>
    <message>
      <source>Share of {base}</source>
      <translation>在 {base}中的占比</translation>
    </message>
    <message>
      <source>Share with “{column}” {value}</source>
      <translation>“{column}”为 {value} 的占比</translation>
    </message>
    <message>
      <source>Shares are corrected by a random check of {sample}, with 95% intervals.</source>
      <translation>占比已按随机抽查的 {sample}校正，并附 95% 区间。</translation>
    </message>
    <message>
      <source>Shares are of {base}, each of which can have several themes; {rest:,} had none.</source>
      <translation>占比的基数为 {base}，每篇可有多个主题；其中 {rest:,} 篇未归入主题。</translation>
    </message>
    <message>
      <source>Shares are unchecked.</source>
      <translation>占比未经抽查。</translation>
    </message>
    <message>
      <source>Shares within groups were not corrected.</source>
      <translation>各组内的占比未经校正。</translation>
    </message>
    <message>
      <source>Sheets</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Show only the selected word and its neighbourhood, laid out afresh.</source>
      <translation>只显示所选的词及其周边，并重新排布。</translation>
    </message>
    <message>
      <source>Show only the words of a word list.</source>
      <translation>只显示某个自定义词表中的词。</translation>
    </message>
    <message>
      <source>Show only the words that you type.</source>
      <translation>只显示你输入的词。</translation>
    </message>
    <message>
      <source>Show only these words</source>
      <translation>只显示这些词</translation>
    </message>
    <message>
      <source>Show or hide the other settings.</source>
      <translation>显示或隐藏其他设置。</translation>
    </message>
    <message>
      <source>Show passages with “{word}”</source>
      <translation>查看“{word}”的原文</translation>
    </message>
    <message>
      <source>Show the whole figure. Scroll to zoom, and drag to move.</source>
      <translation>显示全图。滚动可缩放，拖动可平移。</translation>
    </message>
    <message>
      <source>Show the whole map</source>
      <translation>显示全图</translation>
    </message>
    <message>
      <source>Show where it came from</source>
      <translation>回到出处</translation>
    </message>
    <message>
      <source>Show words</source>
      <translation>显示分词</translation>
    </message>
    <message>
      <source>Shows it in the text.</source>
      <translation>在全文中显示。</translation>
    </message>
    <message>
      <source>Shows only these words in Map, Network, Groups, a word's company and the Words tab. No count changes.</source>
      <translation>在语义地图、共现网络、分组、共现词和“词语”页中只显示这类词。计数不变。</translation>
    </message>
    <message>
      <source>Shows the last document again.</source>
      <translation>重新显示上一篇文档。</translation>
    </message>
    <message>
      <source>Side</source>
      <translation>方向</translation>
    </message>
    <message>
      <source>Significance was judged by a max-T permutation test (Westfall and Young 1993) with up to {shuffles} shuffles of the {n:,} {units}, at a family-wise level of {level}.</source>
      <translation>显著性由 max-T 置换检验（Westfall and Young 1993）判定：以{units}为单位（共 {n:,} 个）随机打乱至多 {shuffles} 次，族错误率为 {level}。</translation>
    </message>
    <message>
      <source>Similar spellings: {words}.</source>
      <translation>写法相近的词：{words}。</translation>
    </message>
    <message>
      <source>Similarity was measured as the cosine between vectors, as in Deerwester et al. (1990).</source>
      <translation>相似度用向量夹角的余弦衡量（Deerwester 等，1990）。</translation>
    </message>
    <message>
      <source>Simplified Chinese (GBK, GB18030)</source>
      <translation>简体中文（GBK、GB18030）</translation>
    </message>
    <message>
      <source>Simplified Chinese without spaces was segmented with jieba.</source>
      <translation>未用空格分隔的简体中文用 jieba 分词。</translation>
    </message>
    <message>
      <source>Singular value</source>
      <translation>奇异值</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>尺寸</translation>
    </message>
    <message>
      <source>Size of the text</source>
      <translation>文本规模</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Skip first</source>
      <translation>跳过维数</translation>
    </message>
    <message>
      <source>Skip this file</source>
      <translation>跳过此文件</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Skipped {name}: {reason}</source>
      <translation>已跳过 {name}：{reason}</translation>
    </message>
    <message>
      <source>Slide</source>
      <translation>幻灯片</translation>
    </message>
    <message>
      <source>Slovak</source>
      <translation>斯洛伐克语</translation>
    </message>
    <message>
      <source>Slovene</source>
      <translation>斯洛文尼亚语</translation>
    </message>
    <message>
      <source>Small text under the figure. It starts as the filter, if there is one.</source>
      <translation>图下方的小字。若有筛选，默认写明筛选条件。</translation>
    </message>
    <message>
      <source>Small words</source>
      <translation>含停用词</translation>
    </message>
    <message>
      <source>Some documents are in several groups. Choose values or ranges that do not overlap.</source>
      <translation>有些文档同时属于多个组。请选择互不重叠的取值或范围。</translation>
    </message>
    <message>
      <source>Some letters of {file} may be garbled. If so, choose another encoding.</source>
      <translation>{file} 中可能有乱码。如果有，请选择其他编码。</translation>
    </message>
    <message>
      <source>Some parts that you left out are counted, because they lie inside larger documents.</source>
      <translation>有些被排除的部分仍被计入，因为它们位于更大的文档之内。</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is unchanged.</source>
      <translation>发生了意外错误。你的工作未受影响。</translation>
    </message>
    <message>
      <source>Sort by</source>
      <translation>排序方式</translation>
    </message>
    <message>
      <source>Sorting</source>
      <translation>正在排序</translation>
    </message>
    <message>
      <source>Span, in words</source>
      <translation>范围（词数）</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>西班牙语</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>拆分</translation>
    </message>
    <message>
      <source>Split a theme</source>
      <translation>拆分主题</translation>
    </message>
    <message>
      <source>Split at this line</source>
      <translation>在此行处拆分</translation>
    </message>
    <message>
      <source>Split into documents, without the lines between them: {files}.</source>
      <translation>已拆分为多个文档，其间的分隔行不计：{files}。</translation>
    </message>
    <message>
      <source>Split into words</source>
      <translation>分词方式</translation>
    </message>
    <message>
      <source>Split terms…</source>
      <translation>被拆开的词…</translation>
    </message>
    <message>
      <source>Square root</source>
      <translation>平方根</translation>
    </message>
    <message>
      <source>Stanford's CS224n example: plain counts in a window of 1, with punctuation, and two dimensions.</source>
      <translation>斯坦福 CS224n 的例子：窗口为 1 的原始计数，计入标点，取两个维度。</translation>
    </message>
    <message>
      <source>Start a new check</source>
      <translation>重新抽查</translation>
    </message>
    <message>
      <source>Start a word list</source>
      <translation>新建自定义词表</translation>
    </message>
    <message>
      <source>Start a word list from this</source>
      <translation>以此新建自定义词表</translation>
    </message>
    <message>
      <source>Start a word list…</source>
      <translation>新建自定义词表…</translation>
    </message>
    <message>
      <source>Start anew</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <source>Start from</source>
      <translation>重新开始，依据</translation>
    </message>
    <message>
      <source>Start from a column</source>
      <translation>从一列开始</translation>
    </message>
    <message>
      <source>Start from another project</source>
      <translation>从另一个项目开始</translation>
    </message>
    <message>
      <source>Start from names</source>
      <translation>从名称开始</translation>
    </message>
    <message>
      <source>Start the list “{name}”</source>
      <translation>新建自定义词表“{name}”</translation>
    </message>
    <message>
      <source>Starts the work that was cancelled again.</source>
      <translation>重新开始已取消的计算。</translation>
    </message>
    <message>
      <source>Stayed</source>
      <translation>稳定性</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步长</translation>
    </message>
    <message>
      <source>Stop the work that is running.</source>
      <translation>停止正在进行的任务。</translation>
    </message>
    <message>
      <source>Stop words: one a line, or with commas between them.</source>
      <translation>要去除的词：每行一个，或用逗号隔开。</translation>
    </message>
    <message>
      <source>Stopping at a document is the same as at a paragraph: each paragraph is a document here. To let the window run on, change “A document is a”.</source>
      <translation>以文档为界与以段落为界相同：这里每个段落就是一篇文档。要让窗口跨过段落，请更改“文档单位”。</translation>
    </message>
    <message>
      <source>Stopping at a document is the same as at a paragraph: no document has more than one.</source>
      <translation>以文档为界与以段落为界相同：每篇文档都只有一个段落。</translation>
    </message>
    <message>
      <source>Stopping at a line is the same as at a paragraph: each paragraph of this text is one line.</source>
      <translation>以行为界与以段落为界相同：这份文本的每个段落只有一行。</translation>
    </message>
    <message>
      <source>Stopping at a sentence is the same as at a paragraph: no paragraph has more than one.</source>
      <translation>以句子为界与以段落为界相同：每个段落都只有一句话。</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>强度</translation>
    </message>
    <message>
      <source>Strength (logDice)</source>
      <translation>关联强度（logDice）</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>话题</translation>
    </message>
    <message>
      <source>Such as “united nations”: one a line. Each counts as one word.</source>
      <translation>不要拆开的词，如“配送员”：每行一个。</translation>
    </message>
    <message>
      <source>Suggested words</source>
      <translation>推荐词</translation>
    </message>
    <message>
      <source>Suggested words, each in a passage</source>
      <translation>推荐词及其所在的原文</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>概要</translation>
    </message>
    <message>
      <source>Swahili</source>
      <translation>斯瓦希里语</translation>
    </message>
    <message>
      <source>Swedish</source>
      <translation>瑞典语</translation>
    </message>
    <message>
      <source>Switch learning off</source>
      <translation>关闭学习</translation>
    </message>
    <message>
      <source>Switch learning on</source>
      <translation>开启学习</translation>
    </message>
    <message>
      <source>Synonyms</source>
      <translation>同义词</translation>
    </message>
    <message>
      <source>TF-IDF</source>
      <translation>TF-IDF 加权</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Table {n}</source>
      <translation>表 {n}</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Table…</source>
      <translation>表格…</translation>
    </message>
    <message>
      <source>Tagalog</source>
      <translation>他加禄语</translation>
    </message>
    <message>
      <source>Take columns from a sheet or from the files' names, or make an empty one.</source>
      <translation>从表格或文件名中取得列，或新建一个空列。</translation>
    </message>
    <message>
      <source>Take it with you</source>
      <translation>导出结果</translation>
    </message>
    <message>
      <source>Take the &amp;tour</source>
      <translation>开始导览(&amp;T)</translation>
    </message>
    <message>
      <source>Take the themes out of the filter to check them.</source>
      <translation>要抽查，请先去掉按主题的筛选。</translation>
    </message>
    <message>
      <source>Take this file out of the work. The file itself stays as it is.</source>
      <translation>把这个文件从当前工作中移除，文件本身不受影响。</translation>
    </message>
    <message>
      <source>Teach</source>
      <translation>教它</translation>
    </message>
    <message>
      <source>Teach a theme</source>
      <translation>教主题</translation>
    </message>
    <message>
      <source>Terms that were split</source>
      <translation>被拆开的词</translation>
    </message>
    <message>
      <source>Terms to keep whole</source>
      <translation>自定义词</translation>
    </message>
    <message>
      <source>Tested by shuffling the {n:,} {units}.</source>
      <translation>检验以{units}为单位（共 {n:,} 个）随机打乱。</translation>
    </message>
    <message>
      <source>Testing against chance</source>
      <translation>正在做显著性检验</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text and settings</source>
      <translation>文本和设置</translation>
    </message>
    <message>
      <source>Text columns</source>
      <translation>文本列</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>字号</translation>
    </message>
    <message>
      <source>Text: {column}</source>
      <translation>文本：{column}</translation>
    </message>
    <message>
      <source>Textbook: plain counts</source>
      <translation>教科书：原始计数</translation>
    </message>
    <message>
      <source>Texts and tables</source>
      <translation>文本和表格</translation>
    </message>
    <message>
      <source>Thai</source>
      <translation>泰语</translation>
    </message>
    <message>
      <source>Thai (Windows-874)</source>
      <translation>泰文（Windows-874）</translation>
    </message>
    <message>
      <source>That makes {n:,} periods, too many to draw. Choose a larger step or another column.</source>
      <translation>这样会分出 {n:,} 个时期，太多了，画不下。请加大步长或换一列。</translation>
    </message>
    <message>
      <source>That {n} document is left out</source>
      <translation>对 {n} 篇文档的排除</translation>
    </message>
    <message>
      <source>That {n} document is picked</source>
      <translation>对 {n} 篇文档的挑选</translation>
    </message>
    <message>
      <source>That {n} documents are left out</source>
      <translation>对 {n} 篇文档的排除</translation>
    </message>
    <message>
      <source>That {n} documents are picked</source>
      <translation>对 {n} 篇文档的挑选</translation>
    </message>
    <message>
      <source>The &amp;figure alone</source>
      <translation>只显示图表(&amp;F)</translation>
    </message>
    <message>
      <source>The &amp;table below the figure…</source>
      <translation>图表下方的表格(&amp;T)…</translation>
    </message>
    <message>
      <source>The SVD: rows of U are words</source>
      <translation>SVD：U 的行是词</translation>
    </message>
    <message>
      <source>The axes explain {x:.0%} and {y:.0%} of the differences between the groups.</source>
      <translation>两个轴分别解释了组间差异的 {x:.0%} 和 {y:.0%}。</translation>
    </message>
    <message>
      <source>The classic small demonstration: plain counts in a window of 2, and three dimensions.</source>
      <translation>经典的小型演示：窗口为 2 的原始计数，取三个维度。</translation>
    </message>
    <message>
      <source>The clearest documents flatter a theme. Judge it at random.</source>
      <translation>最典型的文档会让主题显得更准。请用随机顺序来判断。</translation>
    </message>
    <message>
      <source>The coding was not checked against a random sample.</source>
      <translation>编码未经随机样本抽查。</translation>
    </message>
    <message>
      <source>The column “{name}” does not hold numbers or dates.</source>
      <translation>“{name}”列中不是数字或日期。</translation>
    </message>
    <message>
      <source>The column “{name}” does not hold numbers.</source>
      <translation>“{name}”列不是数字。</translation>
    </message>
    <message>
      <source>The column “{name}” is empty, so it makes no groups.</source>
      <translation>“{name}”列是空的，无法分组。</translation>
    </message>
    <message>
      <source>The columns that hold the text. With several, each answer of a row is a document.</source>
      <translation>含有正文的列。选择多列时，一行中的每个回答各为一篇文档。</translation>
    </message>
    <message>
      <source>The commonest words right beside it, and how many times. Click one to read the passages.</source>
      <translation>紧邻它的最常见的词及次数。点击可查看原文。</translation>
    </message>
    <message>
      <source>The commonest {n:,} found</source>
      <translation>最常见的 {n:,} 项</translation>
    </message>
    <message>
      <source>The company is that of the {n} largest groups.</source>
      <translation>下方只列出最大的 {n} 个组。</translation>
    </message>
    <message>
      <source>The corpus had {words:,} words in {n} document.</source>
      <translation>语料共 {n} 篇文档，{words:,} 词次。</translation>
    </message>
    <message>
      <source>The corpus had {words:,} words in {n} documents.</source>
      <translation>语料共 {n} 篇文档，{words:,} 词次。</translation>
    </message>
    <message>
      <source>The cosine of the two vectors: 1 for words used in just the same way, 0 for unrelated ones.</source>
      <translation>余弦相似度：用法完全相同为 1，毫不相关为 0。</translation>
    </message>
    <message>
      <source>The cosine says how alike two vectors are: 1 for the same direction, 0 for unrelated. The nearest neighbour of “{word}” is “{twin}”, at {cosine:.3f}. Near means used alike, so opposites can be neighbours too. Click a neighbour to see why it is near, or click any word on the map.</source>
      <translation>余弦表示两个向量有多像：方向相同为 1，毫不相关为 0。与“{word}”最相近的是“{twin}”，余弦为 {cosine:.3f}。这里的“相近词”指用法相近，所以反义词也可能在内。点击一个相近词可以看到相近的原因，也可以点击地图上的任何词。</translation>
    </message>
    <message>
      <source>The counts behind the figure.</source>
      <translation>图表背后的频次。</translation>
    </message>
    <message>
      <source>The counts were given TF-IDF weights (Spärck Jones 1972): c (1 + ln((1 + N) / (1 + n))) for a cell c of a word in n of N documents. Columns were scaled to length 1.</source>
      <translation>频次采用 TF-IDF 加权（Spärck Jones，1972）：某词出现在 N 篇文档中的 n 篇里，其单元格 c 变换为 c (1 + ln((1 + N) / (1 + n)))。各列归一化为单位长度。</translation>
    </message>
    <message>
      <source>The counts were given log-entropy weights (Dumais 1991): ln(1 + c) (1 − H / ln(N + 1)) for a cell c, with H the entropy of its row and N the number of documents. Columns were scaled to length 1.</source>
      <translation>频次采用对数熵加权（Dumais，1991）：单元格 c 变换为 ln(1 + c) (1 − H / ln(N + 1))，其中 H 为该行的熵，N 为文档数。各列归一化为单位长度。</translation>
    </message>
    <message>
      <source>The counts were given square-root scaling: each cell c, with row sum r and column sum k, became √c / (rk)^0.25.</source>
      <translation>频次采用平方根缩放：每个单元格 c 按行和 r、列和 k 变换为 √c / (rk)^0.25。</translation>
    </message>
    <message>
      <source>The counts were given the “balanced” weighting: a pair at distance d counted window + 1 − d, a word with share p of the text was damped by min(1, √(0.00005 / p)) (Mikolov et al. 2013), and each cell c, with row sum r and column sum k, became c^0.4 / (rk)^0.25.</source>
      <translation>频次采用“均衡”加权：相距 d 的一对词计为“窗口 + 1 − d”，占全文比例为 p 的词乘以 min(1, √(0.00005 / p)) 降权（Mikolov 等，2013），每个单元格 c 按行和 r、列和 k 变换为 c^0.4 / (rk)^0.25。</translation>
    </message>
    <message>
      <source>The counts were not weighted.</source>
      <translation>频次未加权。</translation>
    </message>
    <message>
      <source>The counts were weighted by positive pointwise mutual information (PPMI; Church and Hanks 1990): max(0, ln(cT / rk)) for a cell c with row sum r, column sum k and total T.</source>
      <translation>频次采用正点互信息加权（PPMI；Church 和 Hanks，1990）：单元格 c 按行和 r、列和 k 及总和 T 变换为 max(0, ln(cT / rk))。</translation>
    </message>
    <message>
      <source>The counts, adjusted so that common words matter less. The SVD works on these.</source>
      <translation>加权后的频次，降低了常用词的影响。词向量由它经 SVD 得出。</translation>
    </message>
    <message>
      <source>The date “{value}” could have the day first or the month first.</source>
      <translation>日期“{value}”可能是日在前，也可能是月在前。</translation>
    </message>
    <message>
      <source>The date “{value}” could have the year first or last.</source>
      <translation>日期“{value}”的年份可能在前，也可能在后。</translation>
    </message>
    <message>
      <source>The dimension from bottom to top</source>
      <translation>从下到上的维度</translation>
    </message>
    <message>
      <source>The dimension from left to right</source>
      <translation>从左到右的维度</translation>
    </message>
    <message>
      <source>The dimensions in use keep {share} of the matrix's variance.</source>
      <translation>所用维度的累计方差贡献率为 {share}。</translation>
    </message>
    <message>
      <source>The dimensions of this matrix could not be found. Choose other weights or fewer dimensions.</source>
      <translation>这个矩阵无法降维。请换一种权重，或减少维度。</translation>
    </message>
    <message>
      <source>The document</source>
      <translation>文档内容</translation>
    </message>
    <message>
      <source>The documents are long, so passages of them are counted.</source>
      <translation>文档较长，因此按片段计数。</translation>
    </message>
    <message>
      <source>The documents have no columns to filter by yet.</source>
      <translation>文档还没有可用于筛选的列。</translation>
    </message>
    <message>
      <source>The documents were divided by “{column}” ({span}) in steps of {step}, into {n:,} periods of {least:,} to {most:,} words.</source>
      <translation>文档按“{column}”（{span}）以 {step} 为步长分为 {n:,} 个时期，每个时期 {least:,} 至 {most:,} 词。</translation>
    </message>
    <message>
      <source>The documents without a theme have too few words in common to make one.</source>
      <translation>未归入主题的文档共有的词太少，无法形成主题。</translation>
    </message>
    <message>
      <source>The file will be read again, without the changes that you made to its text here. Go on?</source>
      <translation>将重新读取文件，你在这里对其文本所作的修改会丢失。要继续吗？</translation>
    </message>
    <message>
      <source>The files' names, such as {name}, have no part for the column “{column}”.</source>
      <translation>文件名（如 {name}）中没有与“{column}”列对应的部分。</translation>
    </message>
    <message>
      <source>The filter cannot be applied. {reason}</source>
      <translation>无法筛选。{reason}</translation>
    </message>
    <message>
      <source>The filter leaves no column that divides the documents into groups.</source>
      <translation>筛选之后，没有哪一列还能把文档分成几组。</translation>
    </message>
    <message>
      <source>The first dimension is not skipped: so short a text needs it to show all its words.</source>
      <translation>没有跳过第一个维度：文本太短，需要它才能显示所有的词。</translation>
    </message>
    <message>
      <source>The first dimension mostly says how common a word is, not what it means, so it is usually skipped.</source>
      <translation>第一维主要反映一个词有多常用，而不是它的含义，所以通常跳过。</translation>
    </message>
    <message>
      <source>The first rows</source>
      <translation>前几行</translation>
    </message>
    <message>
      <source>The first {n} are shown.</source>
      <translation>只显示前 {n} 个。</translation>
    </message>
    <message>
      <source>The first {shown:,} of {all:,} rows.</source>
      <translation>共 {all:,} 行，此处为前 {shown:,} 行。</translation>
    </message>
    <message>
      <source>The following forms were counted as words of their own: {words}.</source>
      <translation>以下词形单独计为一个词：{words}。</translation>
    </message>
    <message>
      <source>The following were also taken as non-answers: {words}.</source>
      <translation>以下回答也视为无效回答：{words}。</translation>
    </message>
    <message>
      <source>The following were each kept together as one word: {words}.</source>
      <translation>以下自定义词不作切分：{words}。</translation>
    </message>
    <message>
      <source>The following were not taken as non-answers: {words}.</source>
      <translation>以下回答不视为无效回答：{words}。</translation>
    </message>
    <message>
      <source>The following words were merged: {pairs}.</source>
      <translation>以下词语已合并：{pairs}。</translation>
    </message>
    <message>
      <source>The following words were removed: {words}.</source>
      <translation>去除以下自定义停用词：{words}。</translation>
    </message>
    <message>
      <source>The group “{label}” has no documents.</source>
      <translation>“{label}”组中没有文档。</translation>
    </message>
    <message>
      <source>The group “{label}” has no words that are counted.</source>
      <translation>“{label}”组中没有计入的词。</translation>
    </message>
    <message>
      <source>The groups are not described completely. Choose them again.</source>
      <translation>分组信息不完整，请重新选择。</translation>
    </message>
    <message>
      <source>The groups have too few words to be mapped.</source>
      <translation>各组的词太少，画不出地图。</translation>
    </message>
    <message>
      <source>The groups have too few {units} for a test against chance. The differences hold for these texts, and may not for others of their kind.</source>
      <translation>各组的{units}太少，无法检验是否出于偶然。这些差异只适用于这些文本，未必适用于同类的其他文本。</translation>
    </message>
    <message>
      <source>The groups were mapped by correspondence analysis (Greenacre 2007), in principal coordinates.</source>
      <translation>分组地图采用对应分析（Greenacre 2007），以主坐标绘制。</translation>
    </message>
    <message>
      <source>The languages were given as: {languages}.</source>
      <translation>语言指定为：{languages}。</translation>
    </message>
    <message>
      <source>The lines above the first turn in {files} are not counted.</source>
      <translation>{files} 中第一次发言之前的几行未计入。</translation>
    </message>
    <message>
      <source>The lines' counts</source>
      <translation>各折线的词频</translation>
    </message>
    <message>
      <source>The list</source>
      <translation>列表内容</translation>
    </message>
    <message>
      <source>The map was laid out by t-SNE (van der Maaten and Hinton 2008).</source>
      <translation>语义地图用 t-SNE 布局（van der Maaten and Hinton 2008）。</translation>
    </message>
    <message>
      <source>The map's axes are cosines with the differences between opposite ends (An et al. 2018).</source>
      <translation>地图的坐标是词向量与两端向量之差的余弦（An et al. 2018）。</translation>
    </message>
    <message>
      <source>The map's clusters are the consensus of 200 k-means runs on the vectors (Fred and Jain 2005).</source>
      <translation>地图的聚类取自对向量运行 200 次 k 均值所得的共识（Fred and Jain 2005）。</translation>
    </message>
    <message>
      <source>The matrix counts how often each word stands near each other word. Words with similar rows are used alike, and the SVD squeezes each row into a short vector. Click a number to read the passages it counts.</source>
      <translation>矩阵记录每两个词相邻出现的次数。两行数字相似的词，用法也相近；奇异值分解（SVD）再把每一行压缩成一个简短的向量。点击数字，可以阅读它所统计的原文。</translation>
    </message>
    <message>
      <source>The matrix has a row for each word and a column for each document. What is a row of V?</source>
      <translation>矩阵中每个词占一行，每篇文档占一列。V 的一行是什么？</translation>
    </message>
    <message>
      <source>The matrix was factored by singular value decomposition, and {n} dimension was kept (number {first}), scaled by its singular value to the power {power:g}.</source>
      <translation>对矩阵作奇异值分解，保留 {n} 个维度（第 {first} 维），并乘以其奇异值的 {power:g} 次幂。</translation>
    </message>
    <message>
      <source>The matrix was factored by singular value decomposition, and {n} dimensions were kept ({first} to {last}), each scaled by its singular value to the power {power:g}.</source>
      <translation>对矩阵作奇异值分解，保留 {n} 个维度（第 {first} 至 {last} 维），各乘以其奇异值的 {power:g} 次幂。</translation>
    </message>
    <message>
      <source>The members of this cluster</source>
      <translation>此聚类中的词</translation>
    </message>
    <message>
      <source>The network has {links:,} links among {words:,} words: each word's strongest by logDice (Rychlý 2008), then the strongest of the rest. Communities were found by the Louvain method (Blondel et al. 2008), and the layout by stress majorisation (Gansner, Koren and North 2004).</source>
      <translation>共现网络含 {words:,} 个词、{links:,} 条连线：先按 logDice（Rychlý 2008）取每个词最强的连线，再取其余连线中最强的。社群用 Louvain 方法（Blondel et al. 2008）划分，布局采用应力优化法（Gansner, Koren and North 2004）。</translation>
    </message>
    <message>
      <source>The new column starts empty. Fill it in the table of documents, for one or for many at a time.</source>
      <translation>新列起初是空的。可以在文档表中逐个或成批填写。</translation>
    </message>
    <message>
      <source>The number of themes must be from 1 to {most}.</source>
      <translation>主题数须在 1 到 {most} 之间。</translation>
    </message>
    <message>
      <source>The number of themes was set to {n}.</source>
      <translation>主题数设为 {n}。</translation>
    </message>
    <message>
      <source>The number of themes, {n}, was chosen by the agreement between the runs.</source>
      <translation>主题数（{n}）依据各次聚类的一致程度自动确定。</translation>
    </message>
    <message>
      <source>The numbers of this &amp;figure…</source>
      <translation>此图的数据(&amp;F)…</translation>
    </message>
    <message>
      <source>The one that would help most</source>
      <translation>最有帮助的一篇</translation>
    </message>
    <message>
      <source>The others were coded from the examples by self-trained naive Bayes (Nigam et al. 2000) and kernel ridge regression, on TF-IDF weights and their SVD.</source>
      <translation>其余文档依据这些示例，用自训练朴素贝叶斯（Nigam et al. 2000）和核岭回归，基于 TF-IDF 权重及其 SVD 进行编码。</translation>
    </message>
    <message>
      <source>The patterns that the SVD found.</source>
      <translation>降维（SVD）得到的各个维度。</translation>
    </message>
    <message>
      <source>The pinned list. Words that are no longer listed are struck out.</source>
      <translation>固定的列表。已不在新列表中的词带删除线。</translation>
    </message>
    <message>
      <source>The preset is still one for short examples, which gives poor results for a real text.</source>
      <translation>当前预设仍是为简短示例准备的，用于真实文本效果不佳。</translation>
    </message>
    <message>
      <source>The project has changed</source>
      <translation>项目已被修改</translation>
    </message>
    <message>
      <source>The project holds the text but not the file. To change the greyed choices, open the file again.</source>
      <translation>项目中只保存了文本，没有原文件。要更改灰色的选项，请重新打开原文件。</translation>
    </message>
    <message>
      <source>The query “{query}” is not understood. {hint}</source>
      <translation>无法理解查询“{query}”。{hint}</translation>
    </message>
    <message>
      <source>The random check does not hold under a filter by theme.</source>
      <translation>按主题筛选时，随机抽查的结果不适用。</translation>
    </message>
    <message>
      <source>The random check is out of date: {documents} were not among those that it was drawn from.</source>
      <translation>随机抽查已过时：有 {documents}不在当初的抽样范围内。</translation>
    </message>
    <message>
      <source>The rule of “{name}” is not used. {reason}</source>
      <translation>“{name}”的规则未被使用。{reason}</translation>
    </message>
    <message>
      <source>The rule “{line}” needs a word on each side of the arrow.</source>
      <translation>规则“{line}”的箭头两侧都需要有词。</translation>
    </message>
    <message>
      <source>The same for the other unclear files</source>
      <translation>其他编码不明的文件也这样处理</translation>
    </message>
    <message>
      <source>The same for {n} other unclear file</source>
      <translation>另外 {n} 个编码不明的文件也这样处理</translation>
    </message>
    <message>
      <source>The same for {n} other unclear files</source>
      <translation>另外 {n} 个编码不明的文件也这样处理</translation>
    </message>
    <message>
      <source>The saved results in “{name}” are damaged, so they are computed again. Your text, settings and rules are whole.</source>
      <translation>“{name}”中保存的结果已损坏，将重新计算。文本、设置和规则完好。</translation>
    </message>
    <message>
      <source>The saved vectors have none for “{word}”.</source>
      <translation>已保存的词向量中没有“{word}”。</translation>
    </message>
    <message>
      <source>The saved view in “{name}” is damaged, so it opens with the first view.</source>
      <translation>“{name}”中保存的视图已损坏，将以初始视图打开。</translation>
    </message>
    <message>
      <source>The sentence and its source were copied.</source>
      <translation>已复制整句及出处。</translation>
    </message>
    <message>
      <source>The sheets that are counted.</source>
      <translation>要计入的工作表。</translation>
    </message>
    <message>
      <source>The stability of neighbours was checked in resamples that each drew 63% of the {n:,} {units}.</source>
      <translation>相近词的稳定性用重抽样检查：以{units}为单位（共 {n:,} 个），每次抽取 63%。</translation>
    </message>
    <message>
      <source>The start of the text</source>
      <translation>文本开头</translation>
    </message>
    <message>
      <source>The step for dates must be a whole number.</source>
      <translation>日期的步长必须是整数。</translation>
    </message>
    <message>
      <source>The step is too small for the numbers in “{name}”.</source>
      <translation>对“{name}”列中的数字来说，步长太小。</translation>
    </message>
    <message>
      <source>The step must be a number above 0.</source>
      <translation>步长必须是大于 0 的数。</translation>
    </message>
    <message>
      <source>The strength of a dimension</source>
      <translation>一个维度的强度</translation>
    </message>
    <message>
      <source>The system could not read it: {cause}.</source>
      <translation>系统无法读取此文件：{cause}。</translation>
    </message>
    <message>
      <source>The test leaves out {n} copies of other texts.</source>
      <translation>检验不计 {n} 篇重复的文本。</translation>
    </message>
    <message>
      <source>The test leaves out {n} copy of another text.</source>
      <translation>检验不计 {n} 篇重复的文本。</translation>
    </message>
    <message>
      <source>The text has fewer distinct themes than {n}: it has {found}.</source>
      <translation>文本只能分出 {found} 个主题，不足 {n} 个。</translation>
    </message>
    <message>
      <source>The text has no words, only punctuation or symbols.</source>
      <translation>文本中没有词，只有标点或符号。</translation>
    </message>
    <message>
      <source>The text has not been counted again since the project was opened.</source>
      <translation>打开项目后，文本还没有重新统计。</translation>
    </message>
    <message>
      <source>The text has only one word, “{word}”. A map needs several.</source>
      <translation>文本中只有“{word}”一个词，画不出语义地图。</translation>
    </message>
    <message>
      <source>The text is empty. A map needs at least a few sentences.</source>
      <translation>文本是空的。至少要有几句话才能画出语义地图。</translation>
    </message>
    <message>
      <source>The text is still being counted.</source>
      <translation>仍在统计文本。</translation>
    </message>
    <message>
      <source>The text is still being counted. Try again when that is done.</source>
      <translation>文本仍在统计中，请完成后再试。</translation>
    </message>
    <message>
      <source>The text is too short to check: it cannot be split into parts. Add more text.</source>
      <translation>文本太短，无法拆分成几部分来检验。请添加更多文本。</translation>
    </message>
    <message>
      <source>The text was analysed with Lexiscope {version}.</source>
      <translation>文本用 Lexiscope {version} 分析。</translation>
    </message>
    <message>
      <source>The text was divided into {n:,} parts, of {least:,} to {most:,} words.</source>
      <translation>文本分为 {n:,} 个部分，每部分 {least:,} 至 {most:,} 词。</translation>
    </message>
    <message>
      <source>The text was split into words at spaces and punctuation marks.</source>
      <translation>文本在空格和标点处切分成词。</translation>
    </message>
    <message>
      <source>The text was split into words at spaces only.</source>
      <translation>文本仅按空格分词。</translation>
    </message>
    <message>
      <source>The text was split into words by the rules of its language. Web and mail addresses, markup and time stamps were left out.</source>
      <translation>文本按其语言的规则分词，网址、邮箱、标记和时间戳未计入。</translation>
    </message>
    <message>
      <source>The text's phrases of two to six words were counted in place of words.</source>
      <translation>统计的是文本中二至六个词的短语，而不是单个的词。</translation>
    </message>
    <message>
      <source>The theme's documents</source>
      <translation>该主题的文档</translation>
    </message>
    <message>
      <source>The themes of {documents} were decided by hand.</source>
      <translation>{documents}的主题由人工判定。</translation>
    </message>
    <message>
      <source>The themes were fixed as: {names}.</source>
      <translation>主题确定为：{names}。</translation>
    </message>
    <message>
      <source>The themes were learnt from a sample of {n:,} passages.</source>
      <translation>主题由 {n:,} 个片段的样本得出。</translation>
    </message>
    <message>
      <source>The three lecture sentences</source>
      <translation>课堂上的三个句子</translation>
    </message>
    <message>
      <source>The two ends of an axis must be words that are used differently.</source>
      <translation>坐标轴的两端必须是用法不同的词。</translation>
    </message>
    <message>
      <source>The uses of {queries} were counted per million words, with quasi-Poisson 95% intervals that take the {units} as the sampling units.</source>
      <translation>统计了{queries}每百万词的出现次数，并以{units}为抽样单位给出准泊松 95% 置信区间。</translation>
    </message>
    <message>
      <source>The uses of {queries} were counted per million words.</source>
      <translation>{queries}的出现次数按每百万词计算。</translation>
    </message>
    <message>
      <source>The weighting “{weighting}” does not fit this matrix. Choose one of: {choices}.</source>
      <translation>“{weighting}”加权不适用于这种矩阵。请从以下选择：{choices}。</translation>
    </message>
    <message>
      <source>The window stops at each line, which is a document here. To let it run on, change “A document is a”.</source>
      <translation>这里每一行就是一篇文档，所以窗口止于行尾。要让窗口跨行，请更改“文档单位”。</translation>
    </message>
    <message>
      <source>The word just before, the word just after and the whole window were kept as three blocks of columns (Schütze 1993; Levy and Goldberg 2014). In the window, a pair at distance d counted window + 1 − d. Each cell c, with row sum r and column sum k in its block, became √c / (rk)^0.25.</source>
      <translation>紧邻的前一个词、后一个词和整个窗口分别作为三组列（Schütze 1993；Levy and Goldberg 2014）。窗口内距离为 d 的词对计 窗口 + 1 − d 次。每个单元格 c 变为 √c / (rk)^0.25，其中 r 和 k 是它在本组内的行和与列和。</translation>
    </message>
    <message>
      <source>The word rule “{rule}” changed nothing in this text.</source>
      <translation>词语规则“{rule}”对这份文本没有起作用。</translation>
    </message>
    <message>
      <source>The word's uses in the whole text.</source>
      <translation>这个词在全文中的出现次数。</translation>
    </message>
    <message>
      <source>The {n} largest of {all:,} groups.</source>
      <translation>{all:,} 个分组中最大的 {n} 个。</translation>
    </message>
    <message>
      <source>Their related spellings played a part. By use alone, their similarity is {cosine:.2f}.</source>
      <translation>两词词形相关，也拉近了距离。只看用法，相似度为 {cosine:.2f}。</translation>
    </message>
    <message>
      <source>Their share of all documents, apart from blanks and non-answers.</source>
      <translation>它们占全部文档的比例，空白和无效回答不计。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Theme's size</source>
      <translation>主题大小</translation>
    </message>
    <message>
      <source>Themes</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Themes and their effect on a rating</source>
      <translation>主题及其对评分的影响</translation>
    </message>
    <message>
      <source>Themes and their shares</source>
      <translation>主题及其占比</translation>
    </message>
    <message>
      <source>Themes are made from the words, so they differ by design and nothing gets a star.</source>
      <translation>主题本就是按用词划分的，用词必然不同，所以不标星号。</translation>
    </message>
    <message>
      <source>Themes by group</source>
      <translation>各组的主题</translation>
    </message>
    <message>
      <source>Themes need several documents that have words in common. Add more text.</source>
      <translation>查找主题需要多篇含有相同词语的文档。请添加更多文本。</translation>
    </message>
    <message>
      <source>Themes of another project</source>
      <translation>另一个项目的主题</translation>
    </message>
    <message>
      <source>Themes of the selection</source>
      <translation>所选文字的主题</translation>
    </message>
    <message>
      <source>Themes of this document</source>
      <translation>这篇文档的主题</translation>
    </message>
    <message>
      <source>Themes were found from the content words, with inflected forms merged: TF-IDF weights were reduced by SVD to at most {dimensions} dimensions (Deerwester et al. 1990), clustered by the consensus of {runs} runs of spherical k-means (Dhillon and Modha 2001; Liu et al. 2015), and refined as a mixture of multinomials by EM (Nigam et al. 2000).</source>
      <translation>主题由实词（已合并词形）得出：先用 SVD 将 TF-IDF 权重降至最多 {dimensions} 维（Deerwester et al. 1990），再取 {runs} 次球面 k 均值聚类的共识（Dhillon and Modha 2001；Liu et al. 2015），最后用 EM 算法按多项分布混合模型加以修正（Nigam et al. 2000）。</translation>
    </message>
    <message>
      <source>There are no files to read in {name}.</source>
      <translation>{name} 中没有可读取的文件。</translation>
    </message>
    <message>
      <source>There is a column “{name}” already.</source>
      <translation>“{name}”列已存在。</translation>
    </message>
    <message>
      <source>There is a theme called “{name}” already. To join the two, merge them.</source>
      <translation>已有名为“{name}”的主题。如需合为一个，请使用合并。</translation>
    </message>
    <message>
      <source>There is more than {limit} GB of text in {name}. Open fewer files at a time.</source>
      <translation>{name} 中的文本超过 {limit} GB。请每次少打开一些文件。</translation>
    </message>
    <message>
      <source>There is no column “{name}”. Choose one of: {names}.</source>
      <translation>没有“{name}”列。可选的列有：{names}。</translation>
    </message>
    <message>
      <source>There is no column “{name}”: these documents have no columns.</source>
      <translation>没有“{name}”列：这些文档还没有任何列。</translation>
    </message>
    <message>
      <source>There is no document whose {conditions}.</source>
      <translation>没有{conditions}的文档。</translation>
    </message>
    <message>
      <source>There is no figure yet.</source>
      <translation>还没有图表。</translation>
    </message>
    <message>
      <source>There is no list of function words for this language, so its very common, evenly spread words are taken for them: {words}.</source>
      <translation>这种语言没有停用词表，因此把很常用且分布均匀的词视为停用词：{words}。</translation>
    </message>
    <message>
      <source>There is no list of function words for this language.</source>
      <translation>这种语言没有停用词表。</translation>
    </message>
    <message>
      <source>There is no project “{name}” in “{folder}”.</source>
      <translation>“{folder}”中没有项目“{name}”。</translation>
    </message>
    <message>
      <source>There is not enough free memory. Close other programs or use less text.</source>
      <translation>可用内存不足。请关闭其他程序或减少文本。</translation>
    </message>
    <message>
      <source>There is not enough memory to open “{name}”.</source>
      <translation>内存不足，无法打开“{name}”。</translation>
    </message>
    <message>
      <source>There is not enough memory to read it.</source>
      <translation>内存不足，无法读取。</translation>
    </message>
    <message>
      <source>There is only one group, “{label}”, so there is nothing to compare.</source>
      <translation>只有“{label}”一个分组，无法比较。</translation>
    </message>
    <message>
      <source>These are the parts of names such as {name}. Give a name to each part that you want as a column.</source>
      <translation>以下是文件名（如 {name}）的各个部分。想把哪一部分作为列，就给它起个列名。</translation>
    </message>
    <message>
      <source>These are the saved vectors. This version finds other words in the text than they were made of.</source>
      <translation>这些是保存的向量。当前版本从文本中得到的词与生成它们时不同。</translation>
    </message>
    <message>
      <source>These are the saved vectors. To see counts, the text must be counted again, which replaces them.</source>
      <translation>这是保存的词向量。要查看频次，需重新统计，词向量也会随之更新。</translation>
    </message>
    <message>
      <source>These are the {shown} largest of {n:,} groups.</source>
      <translation>共 {n:,} 组，这里只显示最大的 {shown} 组。</translation>
    </message>
    <message>
      <source>These columns also hold text, which is not counted: {names}.</source>
      <translation>以下各列也含有文本，但未计入：{names}。</translation>
    </message>
    <message>
      <source>These parts of {files} were not read: {parts}.</source>
      <translation>{files} 的这些部分未读取：{parts}。</translation>
    </message>
    <message>
      <source>These settings need about {needed} GB of memory, and {free} GB is free.</source>
      <translation>这些设置约需 {needed} GB 内存，而目前可用 {free} GB。</translation>
    </message>
    <message>
      <source>These sheets are not counted: {names}.</source>
      <translation>以下工作表未计入：{names}。</translation>
    </message>
    <message>
      <source>These themes were also given by a rule: {rules}.</source>
      <translation>以下主题还依据规则判定：{rules}。</translation>
    </message>
    <message>
      <source>These themes were learnt from another kind of text, and may not fit. No theme was guessed for {documents} whose words are too unlike it.</source>
      <translation>这些主题是从另一类文本中学到的，可能并不适用。有{documents}的用词与之相差太大，因此没有为其推测主题。</translation>
    </message>
    <message>
      <source>These themes were made where {filter}. Other documents are given the nearest one, which may not fit.</source>
      <translation>这些主题是在{filter}的文档中建立的。其他文档会归入最接近的主题，未必合适。</translation>
    </message>
    <message>
      <source>These values have no order, so nothing can rise or fall.</source>
      <translation>这些值没有先后顺序，所以谈不上上升或下降。</translation>
    </message>
    <message>
      <source>These word lists were defined: {lists}.</source>
      <translation>定义了以下自定义词表：{lists}。</translation>
    </message>
    <message>
      <source>These words are never together more often than chance would have it.</source>
      <translation>这些词的共现次数都不高于随机水平。</translation>
    </message>
    <message>
      <source>These words cancel each other out.</source>
      <translation>这些词互相抵消了。</translation>
    </message>
    <message>
      <source>These words often stand together. Tick each term that should count as one word.</source>
      <translation>这些词经常连用。请勾选应当算作一个词的项。</translation>
    </message>
    <message>
      <source>They are equally common</source>
      <translation>它们同样常用</translation>
    </message>
    <message>
      <source>They are used alike in this text</source>
      <translation>它们在这份文本中用法相近</translation>
    </message>
    <message>
      <source>They keep the same company</source>
      <translation>它们的上下文相同</translation>
    </message>
    <message>
      <source>They mean the same</source>
      <translation>它们意思相同</translation>
    </message>
    <message>
      <source>They were brought from another project, with {n:,} coded texts.</source>
      <translation>这些主题连同 {n:,} 篇已编码的文本取自另一个项目。</translation>
    </message>
    <message>
      <source>They were scored by log-likelihood (Dunning 1993) and logDice (Rychlý 2008).</source>
      <translation>得分为对数似然比（Dunning 1993）和 logDice（Rychlý 2008）。</translation>
    </message>
    <message>
      <source>They will be as close in any text</source>
      <translation>它们在任何文本中都这么近</translation>
    </message>
    <message>
      <source>Thicker lines are stronger links; colours group linked words. Click a line for its passages.</source>
      <translation>线越粗，联系越强；同色的词联系紧密。点击连线可查看原文。</translation>
    </message>
    <message>
      <source>Things to know</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>This &amp;figure…</source>
      <translation>当前图表(&amp;F)…</translation>
    </message>
    <message>
      <source>This change would lose some of what you did by hand:</source>
      <translation>此更改会丢失一部分手动完成的内容：</translation>
    </message>
    <message>
      <source>This describes the last finished result, from before your latest change.</source>
      <translation>以下描述的是最近一次修改之前的结果。</translation>
    </message>
    <message>
      <source>This document has no vector: none of its words has one.</source>
      <translation>这篇文档没有向量：其中的词都没有向量。</translation>
    </message>
    <message>
      <source>This drops your themes, and your coding of {n:,} documents and stretches. Go on?</source>
      <translation>这会丢弃你的主题，以及你对 {n:,} 篇文档和文字片段的编码。要继续吗？</translation>
    </message>
    <message>
      <source>This is association, not cause: the documents may differ in other ways too.</source>
      <translation>这是相关，不是因果：这些文档在其他方面也可能不同。</translation>
    </message>
    <message>
      <source>This kind of document cannot be read. Save it as .docx or .txt first.</source>
      <translation>无法读取这类文档。请先另存为 .docx 或 .txt。</translation>
    </message>
    <message>
      <source>This needs a column with a rating, such as stars.</source>
      <translation>这需要一列评分，例如星级。</translation>
    </message>
    <message>
      <source>This text</source>
      <translation>文本概览</translation>
    </message>
    <message>
      <source>This text has longer sentences, so the window matters. With a window of 1, only the words right beside “{long_word}” count as its company. What happens to its neighbours with 2, and with 3?</source>
      <translation>这份文本的句子较长，窗口大小就有影响了。窗口为 1 时，只有紧挨着“{long_word}”的词才算它的上下文。改成 2 或 3，它的相近词会怎样？</translation>
    </message>
    <message>
      <source>This text has no non-answers, and no short answer is repeated.</source>
      <translation>这份文本没有无效回答，也没有重复的简短回答。</translation>
    </message>
    <message>
      <source>This text has only {n} dimension to give, so you get fewer than the {asked} you asked for.</source>
      <translation>这份文本最多只有 {n} 个维度，少于设定的 {asked} 个。</translation>
    </message>
    <message>
      <source>This text has only {n} dimensions to give, so you get fewer than the {asked} you asked for.</source>
      <translation>这份文本最多只有 {n} 个维度，少于设定的 {asked} 个。</translation>
    </message>
    <message>
      <source>This text has: {languages}.</source>
      <translation>这份文本含有：{languages}。</translation>
    </message>
    <message>
      <source>This version splits the project's text into other words, so it was counted again.</source>
      <translation>当前版本的分词结果与项目保存时不同，已重新统计。</translation>
    </message>
    <message>
      <source>This window is for practice; your own work waits in the other one. It has a sheet of comments on a grocery service, written by a language model. For your own texts, press Open or drop files or a folder on the window. There is nothing to run.</source>
      <translation>这个窗口供练习使用，你自己的工作还在另一个窗口里。这里是一份关于生鲜配送的英文评论表，由语言模型编写。要分析自己的文本，请点“打开”，或把文件、文件夹拖进窗口，无需再点运行。</translation>
    </message>
    <message>
      <source>This window is for trying things out; your own work waits in the other one. The text on the left has {size} different words. The simplest way to turn one into numbers is a row of zeros with a 1 in its own place: a one-hot vector. But no two words share a place, so “{word}” and “{twin}” have a similarity of {one_hot_cosine}, just like every other pair.</source>
      <translation>这个窗口供你随意尝试，你自己的工作仍在原来的窗口中。左侧的文本有 {size} 个不同的词。把词变成数字，最简单的办法是写一排 0，只在它自己的位置上写 1，这叫独热向量。可是任何两个词的位置都不同，所以“{word}”和“{twin}”的相似度是 {one_hot_cosine}，和其他任何一对词没有区别。</translation>
    </message>
    <message>
      <source>Through the text</source>
      <translation>全文分布</translation>
    </message>
    <message>
      <source>Tick all</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Tick none</source>
      <translation>全不选</translation>
    </message>
    <message>
      <source>Tick the languages of this text. Each document gets the one that fits it best, with its function words and dictionary forms.</source>
      <translation>勾选这份文本的语言。每篇文档会采用最合适的一种，以及它的停用词表和词典原形。</translation>
    </message>
    <message>
      <source>Tick this if the text breaks its lines in mid-sentence, as books and PDFs do.</source>
      <translation>如果文本像书籍和 PDF 那样在句子中间换行，请勾选此项。</translation>
    </message>
    <message>
      <source>Tick with a number key, or type the start of a name. Enter confirms.</source>
      <translation>按数字键或输入名称的开头来勾选，按回车键确认。</translation>
    </message>
    <message>
      <source>Ticked answers say nothing. They keep their words, but are in no theme and no percentage. The others are the most repeated whole answers.</source>
      <translation>勾选的是没有内容的回答。它们的词照常计数，但不归入任何主题，也不计入百分比的基数。其余是重复最多的完整回答。</translation>
    </message>
    <message>
      <source>Times</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Times with “{word}”</source>
      <translation>与“{word}”共现的次数</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Title and introduction</source>
      <translation>标题和引言</translation>
    </message>
    <message>
      <source>To</source>
      <translation>到</translation>
    </message>
    <message>
      <source>To add a figure, a table, a passage or selected text, right-click it and choose “Add to the report”. A table gives its selected rows, or else its first ones. The methods and sources are written for you.</source>
      <translation>右键单击图、表格、原文或选中的文字，选择“加入报告”即可添加。表格加入的是选中的行，未选则为最前面的几行。方法说明和出处会自动写好。</translation>
    </message>
    <message>
      <source>To combine words, write AND, OR, NOT and NEAR in capitals.</source>
      <translation>要组合几个词，请用大写的 AND、OR、NOT 和 NEAR。</translation>
    </message>
    <message>
      <source>To fill an empty theme, teach it or give it a rule.</source>
      <translation>主题还是空的：请教它，或给它写一条规则。</translation>
    </message>
    <message>
      <source>To lean to an end, a word must be like it and outside the shaded middle.</source>
      <translation>一个词既与某一端相近，又在灰色中间带之外，才算偏向那一端。</translation>
    </message>
    <message>
      <source>To leave something out, write NOT, as in “tax NOT income”. A sum has only neighbours.</source>
      <translation>要排除某个词，请用 NOT，如“好吃 NOT 凉皮”。词的加减只有相近词。</translation>
    </message>
    <message>
      <source>To pick documents by hand, select them in the document list and right-click.</source>
      <translation>要手动挑选文档，请在文档列表中选中后点击右键。</translation>
    </message>
    <message>
      <source>Together</source>
      <translation>共现</translation>
    </message>
    <message>
      <source>Together: {n:,}. Strength (logDice): {strength:.1f}. Click for the passages.</source>
      <translation>共现 {n:,} 次，强度（logDice）{strength:.1f}。点击可查看原文。</translation>
    </message>
    <message>
      <source>Too rare or too little alike to rely on.</source>
      <translation>出现太少或相似度太低，不足为据。</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具栏</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>导览</translation>
    </message>
    <message>
      <source>Traditional Chinese (Big5)</source>
      <translation>繁体中文（Big5）</translation>
    </message>
    <message>
      <source>Trends</source>
      <translation>趋势</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>土耳其语</translation>
    </message>
    <message>
      <source>Turkish (Windows-1254)</source>
      <translation>土耳其文（Windows-1254）</translation>
    </message>
    <message>
      <source>Two dimensions</source>
      <translation>两个维度</translation>
    </message>
    <message>
      <source>Type a line that stands between the documents, such as *** or Letter 1, or the start of one.</source>
      <translation>输入位于各文档之间的那一行或它的开头，如 *** 或“第1篇”。</translation>
    </message>
    <message>
      <source>Type a name for the column.</source>
      <translation>请输入列名。</translation>
    </message>
    <message>
      <source>Type a word for both ends of an axis.</source>
      <translation>请为一条轴的两端各输入一个词。</translation>
    </message>
    <message>
      <source>Type a word or a phrase and press Enter.
free* finds freedom and freely; in * of has any word between.
terror | terrorism finds either, and "went" only this spelling.
tax NEAR cut finds tax within five words of cut, and tax NEAR/2 cut within two.
tax AND budget, tax NOT budget: tax in the documents that have, or lack, budget.
king - man + woman adds and subtracts meanings.</source>
      <translation>输入词或短语，按回车。
配送* 可找到“配送员”“配送费”；单独的 * 代表任意一个词。
快递 | 物流 查找其中任意一个；"went" 只找这一种写法。
服务 NEAR 差 查找五个词以内有“差”的“服务”；NEAR/2 则是两个词以内。
好吃 AND 凉皮、好吃 NOT 凉皮：在有、或没有“凉皮”的文档中查找“好吃”。
国王 - 男人 + 女人 对词义做加减。</translation>
    </message>
    <message>
      <source>Type a word, a phrase, a pattern such as pack* or alternatives with | between them, and press Enter. Every use is listed below the figure. Click one to read it in the text.</source>
      <translation>输入词、短语、pack* 这样的通配式，或用 | 隔开的几个词，再按回车键。每一处原文都列在图表下方，点一处即可阅读全文。</translation>
    </message>
    <message>
      <source>Type or paste a few sentences on the left, or press Open for your own files or a sample.</source>
      <translation>在左侧输入或粘贴几句话，或点击“打开”选择自己的文件或示例。</translation>
    </message>
    <message>
      <source>Type or paste text here, or drop files on the window.</source>
      <translation>在此输入或粘贴文本，或把文件拖到窗口上。</translation>
    </message>
    <message>
      <source>Type or paste the list here.</source>
      <translation>在此输入或粘贴列表。</translation>
    </message>
    <message>
      <source>Type the words to link, such as a novel's characters, or the name of a word list.</source>
      <translation>请输入要连接的词（例如小说中的人物），或一个自定义词表的名称。</translation>
    </message>
    <message>
      <source>Type the words to show, with commas between them, and press Enter</source>
      <translation>输入要显示的词，用逗号隔开，然后按回车键</translation>
    </message>
    <message>
      <source>Type words above, or search for one, to see how often they are used.</source>
      <translation>在上方输入词语，或搜索一个词，查看词频变化。</translation>
    </message>
    <message>
      <source>Type words to ignore, terms to keep whole, or synonyms.</source>
      <translation>输入停用词、自定义词或同义词。</translation>
    </message>
    <message>
      <source>Typical phrases</source>
      <translation>典型短语</translation>
    </message>
    <message>
      <source>Typical words</source>
      <translation>特征词</translation>
    </message>
    <message>
      <source>Typicality</source>
      <translation>典型度</translation>
    </message>
    <message>
      <source>Typing</source>
      <translation>输入文字</translation>
    </message>
    <message>
      <source>Ukrainian</source>
      <translation>乌克兰语</translation>
    </message>
    <message>
      <source>Unchecked</source>
      <translation>未抽查</translation>
    </message>
    <message>
      <source>Under which encoding does {file} read right?</source>
      <translation>{file} 用哪种编码读起来是对的？</translation>
    </message>
    <message>
      <source>Undo the experiment</source>
      <translation>还原实验</translation>
    </message>
    <message>
      <source>Undo would bring it back. Go on?</source>
      <translation>可以用“撤销”恢复。要继续吗？</translation>
    </message>
    <message>
      <source>Unexpected error</source>
      <translation>意外错误</translation>
    </message>
    <message>
      <source>Unicode (UTF-16)</source>
      <translation>Unicode（UTF-16）</translation>
    </message>
    <message>
      <source>Unicode (UTF-16, big-endian)</source>
      <translation>Unicode（UTF-16，大端序）</translation>
    </message>
    <message>
      <source>Unicode (UTF-16, little-endian)</source>
      <translation>Unicode（UTF-16，小端序）</translation>
    </message>
    <message>
      <source>Unicode (UTF-32)</source>
      <translation>Unicode（UTF-32）</translation>
    </message>
    <message>
      <source>Unicode (UTF-8)</source>
      <translation>Unicode（UTF-8）</translation>
    </message>
    <message>
      <source>Unit length</source>
      <translation>单位长度</translation>
    </message>
    <message>
      <source>Unpin</source>
      <translation>取消固定</translation>
    </message>
    <message>
      <source>Unsaved work</source>
      <translation>未保存的工作</translation>
    </message>
    <message>
      <source>Untick what the figure should leave out.</source>
      <translation>取消勾选不想在图中出现的部分。</translation>
    </message>
    <message>
      <source>Urdu</source>
      <translation>乌尔都语</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>是否采用</translation>
    </message>
    <message>
      <source>Use Best results</source>
      <translation>改用“最佳效果”</translation>
    </message>
    <message>
      <source>Use it as columns</source>
      <translation>用作文档的列</translation>
    </message>
    <message>
      <source>Use it as text instead</source>
      <translation>改为当作文本</translation>
    </message>
    <message>
      <source>Use this encoding</source>
      <translation>使用此编码</translation>
    </message>
    <message>
      <source>Used differently</source>
      <translation>用法差异</translation>
    </message>
    <message>
      <source>Used like</source>
      <translation>用法相近的词</translation>
    </message>
    <message>
      <source>Used once</source>
      <translation>出现 1 次</translation>
    </message>
    <message>
      <source>Used once: too few to trust.</source>
      <translation>只出现 1 次，太少，不可靠。</translation>
    </message>
    <message>
      <source>Used {n:,} times.</source>
      <translation>出现 {n:,} 次。</translation>
    </message>
    <message>
      <source>Used {n} times</source>
      <translation>出现 {n} 次</translation>
    </message>
    <message>
      <source>Used {n} times: too few to trust.</source>
      <translation>只出现 {n} 次，太少，不可靠。</translation>
    </message>
    <message>
      <source>Uses</source>
      <translation>词频</translation>
    </message>
    <message>
      <source>Uses in the first group ({group})</source>
      <translation>第一组词频（{group}）</translation>
    </message>
    <message>
      <source>Uses in the second group ({group})</source>
      <translation>第二组词频（{group}）</translation>
    </message>
    <message>
      <source>Uses per million words</source>
      <translation>每百万词的出现次数</translation>
    </message>
    <message>
      <source>Uses per million words, by {column}</source>
      <translation>每百万词频次（按“{column}”）</translation>
    </message>
    <message>
      <source>Uses per million words, through the text</source>
      <translation>每百万词频次（按文本顺序）</translation>
    </message>
    <message>
      <source>Uses × PMI</source>
      <translation>次数 × PMI</translation>
    </message>
    <message>
      <source>V has a row for each column of the matrix. Here the matrix counts words by document instead, and each sentence is a document, so V has {documents} rows: a vector for each document. Documents about the same things get similar rows. That is how Lexiscope searches by meaning.</source>
      <translation>矩阵的每一列对应 V 的一行。现在矩阵改为按文档统计词语，每个句子算一篇文档，所以 V 有 {documents} 行，每篇文档一个向量。内容相近的文档，对应的行也相近。Lexiscope 就是这样按语义搜索的。</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Values to count</source>
      <translation>要统计的值</translation>
    </message>
    <message>
      <source>Vectors of the &amp;documents…</source>
      <translation>文档的向量(&amp;D)…</translation>
    </message>
    <message>
      <source>Vectors of the &amp;selection…</source>
      <translation>所选词的向量(&amp;S)…</translation>
    </message>
    <message>
      <source>Verbs</source>
      <translation>动词</translation>
    </message>
    <message>
      <source>Vietnamese</source>
      <translation>越南语</translation>
    </message>
    <message>
      <source>Vietnamese (Windows-1258)</source>
      <translation>越南文（Windows-1258）</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Weighting</source>
      <translation>正在加权</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>Western European (Mac)</source>
      <translation>西欧文字（Mac）</translation>
    </message>
    <message>
      <source>Western European (Windows-1252)</source>
      <translation>西欧文字（Windows-1252）</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>变化最大的词</translation>
    </message>
    <message>
      <source>What changed?</source>
      <translation>有什么变化？</translation>
    </message>
    <message>
      <source>What comes first. Strength is that of the cells in the selected word's row.</source>
      <translation>哪些词排在前面。强度指所选词那一行中各格的数值。</translation>
    </message>
    <message>
      <source>What counts as one document in a text file. In a table, each row is always one.</source>
      <translation>文本文件中什么算作一篇文档。在表格中，每一行始终是一篇文档。</translation>
    </message>
    <message>
      <source>What counts as together</source>
      <translation>共现范围</translation>
    </message>
    <message>
      <source>What has changed</source>
      <translation>有何不同</translation>
    </message>
    <message>
      <source>What has changed since</source>
      <translation>此后的变化</translation>
    </message>
    <message>
      <source>What is compared</source>
      <translation>比较什么</translation>
    </message>
    <message>
      <source>What is it about, and how much?</source>
      <translation>都在谈什么，各占多少？</translation>
    </message>
    <message>
      <source>What is this list?</source>
      <translation>这是什么列表？</translation>
    </message>
    <message>
      <source>What makes two words alike. Subject: they come up in the same passages, as “ship” and “sail” do. Role: one could take the other's place, as “ship” and “boat” could. This applies only to weights by position.</source>
      <translation>两个词因何相近。话题：它们出现在同样的段落里，如“轮船”和“航行”。用法：一个可以替换另一个，如“轮船”和“小艇”。仅适用于按位置加权。</translation>
    </message>
    <message>
      <source>What matched</source>
      <translation>匹配情况</translation>
    </message>
    <message>
      <source>What sets each group apart?</source>
      <translation>各组有什么不同？</translation>
    </message>
    <message>
      <source>What spelling added</source>
      <translation>词形的影响</translation>
    </message>
    <message>
      <source>What stands between the cells of a row.</source>
      <translation>一行中分隔各单元格的符号。</translation>
    </message>
    <message>
      <source>What the SVD works on. Under “her __” the word follows “her”.</source>
      <translation>词向量由这些权重经 SVD 得出。“很 __”一列表示该词紧跟在“很”之后。</translation>
    </message>
    <message>
      <source>What the colours stand for</source>
      <translation>颜色代表什么</translation>
    </message>
    <message>
      <source>What the contexts are</source>
      <translation>上下文列表的标题</translation>
    </message>
    <message>
      <source>What the map shows</source>
      <translation>地图显示的内容</translation>
    </message>
    <message>
      <source>What the matrix shows</source>
      <translation>矩阵显示的内容</translation>
    </message>
    <message>
      <source>What the step counts</source>
      <translation>步长的单位</translation>
    </message>
    <message>
      <source>What this view needs</source>
      <translation>此视图需要什么</translation>
    </message>
    <message>
      <source>What to check</source>
      <translation>需要检查的地方</translation>
    </message>
    <message>
      <source>What to do</source>
      <translation>要做什么</translation>
    </message>
    <message>
      <source>What to show</source>
      <translation>显示内容</translation>
    </message>
    <message>
      <source>What went wrong</source>
      <translation>错误原因</translation>
    </message>
    <message>
      <source>What you see is the last result that was finished.</source>
      <translation>现在显示的是上一次算完的结果。</translation>
    </message>
    <message>
      <source>What you set or left out in single chapters or paragraphs, while files are the documents</source>
      <translation>对单个章节或段落所做的设置或排除（以文件为文档时不生效）</translation>
    </message>
    <message>
      <source>Where the columns come from</source>
      <translation>列的来源</translation>
    </message>
    <message>
      <source>Whether the file is one running text, or has a document in each row, record or turn.</source>
      <translation>文件是一篇连续的文本，还是每一行、每条记录或每次发言各为一篇文档。</translation>
    </message>
    <message>
      <source>Which documents are listed</source>
      <translation>列出的是哪些文档</translation>
    </message>
    <message>
      <source>Which page is shown</source>
      <translation>当前页码</translation>
    </message>
    <message>
      <source>Which passages are listed</source>
      <translation>当前列出的原文</translation>
    </message>
    <message>
      <source>Which text is shown</source>
      <translation>当前文本</translation>
    </message>
    <message>
      <source>Which words are used alike?</source>
      <translation>哪些词用法相近？</translation>
    </message>
    <message>
      <source>Which words occur together?</source>
      <translation>哪些词常一起出现？</translation>
    </message>
    <message>
      <source>Why the boundary has no effect</source>
      <translation>边界为何不起作用</translation>
    </message>
    <message>
      <source>Why the first dimension is skipped</source>
      <translation>为什么跳过第一维</translation>
    </message>
    <message>
      <source>Why {first} ≈ {second}</source>
      <translation>“{first}”与“{second}”为何相近</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>Window</source>
      <translation>窗口</translation>
    </message>
    <message>
      <source>Window 1</source>
      <translation>窗口 1</translation>
    </message>
    <message>
      <source>Window 2</source>
      <translation>窗口 2</translation>
    </message>
    <message>
      <source>Window 3</source>
      <translation>窗口 3</translation>
    </message>
    <message>
      <source>Window is how many words to each side count as near. Press its arrows, or type 2, and watch the map and the neighbours follow. Undo takes any change back.</source>
      <translation>“窗口”指左右各几个词以内算作相邻。点它的箭头或输入 2，看看地图和相近词怎样随之变化。任何改动都可以撤销。</translation>
    </message>
    <message>
      <source>Window stops at</source>
      <translation>窗口边界</translation>
    </message>
    <message>
      <source>Windows did not cross document boundaries.</source>
      <translation>窗口不跨越文档边界。</translation>
    </message>
    <message>
      <source>Windows did not cross line ends.</source>
      <translation>窗口不跨行。</translation>
    </message>
    <message>
      <source>Windows did not cross paragraph boundaries.</source>
      <translation>窗口不跨越段落边界。</translation>
    </message>
    <message>
      <source>Windows did not cross sentence boundaries.</source>
      <translation>窗口不跨越句子边界。</translation>
    </message>
    <message>
      <source>With plain counts, the main company of “{long_word}” is {counted_company}: words that stand near almost anything. Weights favour company that is more frequent than chance would make it. What do they change?</source>
      <translation>使用原始频次时，“{long_word}”最主要的上下文是{counted_company}，这些词几乎和什么都挨着。加权则看重那些共现多于随机水平的词。改用权重会怎样？</translation>
    </message>
    <message>
      <source>With so few uses, these neighbours may be chance.</source>
      <translation>词频太低，这些相近词可能出于偶然。</translation>
    </message>
    <message>
      <source>With so little text, themes are only a rough guide.</source>
      <translation>文本较少，主题仅供参考。</translation>
    </message>
    <message>
      <source>With the same stem, and near too: {words}</source>
      <translation>词干相同且同样相近：{words}</translation>
    </message>
    <message>
      <source>With the theme</source>
      <translation>有该主题</translation>
    </message>
    <message>
      <source>Within</source>
      <translation>范围</translation>
    </message>
    <message>
      <source>Without a title, it goes on under the one before.</source>
      <translation>不填标题则接在上一条目之后。</translation>
    </message>
    <message>
      <source>Without it</source>
      <translation>无该主题</translation>
    </message>
    <message>
      <source>Without learning, only the rule and your own decisions give this theme.</source>
      <translation>关闭学习后，只有规则和你自己的判断会给出这个主题。</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>词</translation>
    </message>
    <message>
      <source>Word &amp;vectors…</source>
      <translation>词向量(&amp;V)…</translation>
    </message>
    <message>
      <source>Word by document</source>
      <translation>词—文档</translation>
    </message>
    <message>
      <source>Word by word</source>
      <translation>词—词</translation>
    </message>
    <message>
      <source>Word classes</source>
      <translation>词性</translation>
    </message>
    <message>
      <source>Word classes are known only for English, German, Chinese and Japanese.</source>
      <translation>只能区分英语、德语、中文和日语的词性。</translation>
    </message>
    <message>
      <source>Word count</source>
      <translation>词数</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Word 文档</translation>
    </message>
    <message>
      <source>Word list “{name}”: {problem}</source>
      <translation>自定义词表“{name}”：{problem}</translation>
    </message>
    <message>
      <source>Word lists</source>
      <translation>自定义词表</translation>
    </message>
    <message>
      <source>Word lists: several words that you count as one idea.</source>
      <translation>自定义词表：把几个词当作同一个概念来统计。</translation>
    </message>
    <message>
      <source>Word map</source>
      <translation>语义地图</translation>
    </message>
    <message>
      <source>Word rules</source>
      <translation>词语规则</translation>
    </message>
    <message>
      <source>Word vectors ({formula})</source>
      <translation>词向量（{formula}）</translation>
    </message>
    <message>
      <source>Word vectors of {n} dimensions were computed from the text by singular value decomposition.</source>
      <translation>用奇异值分解从文本算出了 {n} 维词向量。</translation>
    </message>
    <message>
      <source>Word vectors were computed with Lexiscope {version}.</source>
      <translation>词向量由 Lexiscope {version} 计算。</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>词语</translation>
    </message>
    <message>
      <source>Words and documents</source>
      <translation>词和文档</translation>
    </message>
    <message>
      <source>Words at one end</source>
      <translation>一端的代表词</translation>
    </message>
    <message>
      <source>Words at the other end</source>
      <translation>另一端的代表词</translation>
    </message>
    <message>
      <source>Words by document</source>
      <translation>词 × 文档</translation>
    </message>
    <message>
      <source>Words by group</source>
      <translation>词 × 分组</translation>
    </message>
    <message>
      <source>Words by period</source>
      <translation>词 × 时期</translation>
    </message>
    <message>
      <source>Words by theme</source>
      <translation>词 × 主题</translation>
    </message>
    <message>
      <source>Words crowd together, because they all share that dimension. The average cosine of two words rises from {mean_skipped:.2f} to {mean_kept:.2f}, and a true neighbour stands out less from the rest.</source>
      <translation>所有的词都共有这一维，于是挤到了一起。两个词的平均余弦从 {mean_skipped:.2f} 升到 {mean_kept:.2f}，真正的相近词不再那么突出。</translation>
    </message>
    <message>
      <source>Words found</source>
      <translation>匹配的词</translation>
    </message>
    <message>
      <source>Words found: {n:,}</source>
      <translation>匹配的词：{n:,} 个</translation>
    </message>
    <message>
      <source>Words in the group</source>
      <translation>该组总词数</translation>
    </message>
    <message>
      <source>Words in the text: {before:,} → {after:,}</source>
      <translation>文本词数：{before:,} → {after:,}</translation>
    </message>
    <message>
      <source>Words near “{word}”</source>
      <translation>“{word}”的共现词</translation>
    </message>
    <message>
      <source>Words of the list</source>
      <translation>自定义词表中的词</translation>
    </message>
    <message>
      <source>Words of the matrix</source>
      <translation>矩阵中的词</translation>
    </message>
    <message>
      <source>Words on opposite sides of this boundary never count as each other's company.</source>
      <translation>位于边界两侧的词不算共现。</translation>
    </message>
    <message>
      <source>Words on the map</source>
      <translation>地图上的词数</translation>
    </message>
    <message>
      <source>Words or phrases</source>
      <translation>词或短语</translation>
    </message>
    <message>
      <source>Words or queries to set side by side, with commas between them: Darcy, Elizabeth | Lizzy</source>
      <translation>要并排比较的词或查询，用逗号隔开，如：宝玉，黛玉 | 林妹妹</translation>
    </message>
    <message>
      <source>Words that are used alike lie close together, and larger words are used more. Click a word to see its nearest neighbours on the right. Scroll to zoom in on rarer words.</source>
      <translation>用法相近的词靠在一起，字越大，词频越高。点一个词，右侧会列出它的相近词。滚动滚轮放大，可以看到较少见的词。</translation>
    </message>
    <message>
      <source>Words that are used often, and in bursts, as the subjects of a text are. Click one to select it.</source>
      <translation>词频高且集中出现的词，通常是文本的话题。点击可选中。</translation>
    </message>
    <message>
      <source>Words that occur together</source>
      <translation>一起出现的词</translation>
    </message>
    <message>
      <source>Words that rose, fell or changed in use</source>
      <translation>上升、下降或用法改变的词</translation>
    </message>
    <message>
      <source>Words that stand within {n} words of it more often than chance would have it (collocates, by log-likelihood), and how many times. Click one to read the passages.</source>
      <translation>在前后 {n} 个词内与它共现、且多于随机水平的词（按对数似然比排序）及共现次数。点击可查看原文。</translation>
    </message>
    <message>
      <source>Words that this text uses like those of the list, the most alike first.</source>
      <translation>在这份文本中与自定义词表用法相近的词，最相近的在前。</translation>
    </message>
    <message>
      <source>Words that your rules ignore: {n} ({words})</source>
      <translation>自定义停用词：{n} 个（{words}）</translation>
    </message>
    <message>
      <source>Words to compare</source>
      <translation>比较的词</translation>
    </message>
    <message>
      <source>Words to draw</source>
      <translation>要绘制的词</translation>
    </message>
    <message>
      <source>Words to draw, with commas between them</source>
      <translation>要绘制的词，用逗号隔开</translation>
    </message>
    <message>
      <source>Words to ignore</source>
      <translation>停用词</translation>
    </message>
    <message>
      <source>Words to show</source>
      <translation>要显示的词</translation>
    </message>
    <message>
      <source>Words used alike share an island.</source>
      <translation>用法相近的词在同一座岛上。</translation>
    </message>
    <message>
      <source>Words used differently were found by a permutation analysis of variance (Anderson 2001) of each word's mean context vectors. The tested statistic was the standardised cube root of its F ratio.</source>
      <translation>用法不同的词由各词平均上下文向量的置换方差分析（Anderson 2001）找出。检验的统计量是其 F 比的立方根经标准化后的值。</translation>
    </message>
    <message>
      <source>Words used fewer than {least} times: {n} ({words})</source>
      <translation>词频低于 {least} 的词：{n} 个（{words}）</translation>
    </message>
    <message>
      <source>Words used fewer times than this are left out: a few uses say little about a word.</source>
      <translation>词频低于此值的词不计入：只出现几次，说明不了什么。</translation>
    </message>
    <message>
      <source>Words were counted together once for each document that has both.</source>
      <translation>共现按文档统计，同时含有两词的文档各计一次。</translation>
    </message>
    <message>
      <source>Words were counted together once for each sentence that has both.</source>
      <translation>共现按句子统计，同时含有两词的句子各计一次。</translation>
    </message>
    <message>
      <source>Words were counted together within a window of {n} words.</source>
      <translation>共现按 {n} 个词的窗口统计。</translation>
    </message>
    <message>
      <source>Words were lower-cased.</source>
      <translation>字母均转为小写。</translation>
    </message>
    <message>
      <source>Words with commas between them, such as: Darcy, Elizabeth | Lizzy, Mr Bennet</source>
      <translation>用逗号分隔，例如：宝玉，黛玉 | 林妹妹，宝钗</translation>
    </message>
    <message>
      <source>Words with too few uses to trust are grey.</source>
      <translation>词频太低、不可靠的词显示为灰色。</translation>
    </message>
    <message>
      <source>Words, phrases or patterns such as ship*, with commas between them. Press Enter to add them.</source>
      <translation>词、短语或“配送*”这样的通配式，用逗号隔开，按回车键添加。</translation>
    </message>
    <message>
      <source>Words, phrases, patterns such as terror*, or names of word lists, with commas between them.</source>
      <translation>词、短语、通配式（如“配送*”）或自定义词表名，用逗号隔开。</translation>
    </message>
    <message>
      <source>Works cited</source>
      <translation>参考文献</translation>
    </message>
    <message>
      <source>Write in the report</source>
      <translation>编写报告</translation>
    </message>
    <message>
      <source>Write it year first, as in 2024-03-31.</source>
      <translation>请把年份写在前面，如 2024-03-31。</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>年在前</translation>
    </message>
    <message>
      <source>You checked {checked} at random.</source>
      <translation>你已随机抽查了 {checked}。</translation>
    </message>
    <message>
      <source>You have edited this text. The file itself is unchanged.</source>
      <translation>你编辑过这篇文本。原文件没有改动。</translation>
    </message>
    <message>
      <source>You taught it {taught}.</source>
      <translation>你已教了 {taught}。</translation>
    </message>
    <message>
      <source>Your changes are not saved. Save them as a project first?</source>
      <translation>你的更改尚未保存。要先保存为项目吗？</translation>
    </message>
    <message>
      <source>Your themes, with commas or semicolons between them:</source>
      <translation>你的主题，用逗号或分号隔开：</translation>
    </message>
    <message>
      <source>Zero is the median of the 1,000 most telling words. A word was said to lean to an end beyond their 5th or 95th percentile, if its cosine with that end was also above their 90th percentile.</source>
      <translation>零点取最有代表性的 1,000 个词的中位数。一个词超出其第 5 或第 95 百分位，且与该端的余弦也高于其第 90 百分位时，视为偏向那一端。</translation>
    </message>
    <message>
      <source>Zoom in for rarer words.</source>
      <translation>放大可看到更多低频词。</translation>
    </message>
    <message>
      <source>a short text: rough patterns only</source>
      <translation>文本较短，仅供参考</translation>
    </message>
    <message>
      <source>adjectives</source>
      <translation>形容词</translation>
    </message>
    <message>
      <source>and {n:,} more</source>
      <translation>另有 {n:,} 个</translation>
    </message>
    <message>
      <source>answers</source>
      <translation>回答</translation>
    </message>
    <message>
      <source>any</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>bottom: bad</source>
      <translation>下：差</translation>
    </message>
    <message>
      <source>by the word found</source>
      <translation>按检索词排序</translation>
    </message>
    <message>
      <source>by the words to the left</source>
      <translation>按左侧的词排序</translation>
    </message>
    <message>
      <source>by the words to the right</source>
      <translation>按右侧的词排序</translation>
    </message>
    <message>
      <source>by {column}</source>
      <translation>按“{column}”排序</translation>
    </message>
    <message>
      <source>changed since</source>
      <translation>此后有更改</translation>
    </message>
    <message>
      <source>chapter</source>
      <translation>章节</translation>
    </message>
    <message>
      <source>chapter {n}</source>
      <translation>第 {n} 章</translation>
    </message>
    <message>
      <source>chapters</source>
      <translation>章节</translation>
    </message>
    <message>
      <source>collocates</source>
      <translation>搭配词</translation>
    </message>
    <message>
      <source>context</source>
      <translation>上下文</translation>
    </message>
    <message>
      <source>count</source>
      <translation>词频</translation>
    </message>
    <message>
      <source>counts</source>
      <translation>频次</translation>
    </message>
    <message>
      <source>days</source>
      <translation>天</translation>
    </message>
    <message>
      <source>docs</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>document vectors</source>
      <translation>文档向量</translation>
    </message>
    <message>
      <source>documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>空</translation>
    </message>
    <message>
      <source>file</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>follow “{context}”</source>
      <translation>前接“{context}”</translation>
    </message>
    <message>
      <source>from {low}</source>
      <translation>{low} 起</translation>
    </message>
    <message>
      <source>function word</source>
      <translation>内置停用词</translation>
    </message>
    <message>
      <source>higher</source>
      <translation>偏高</translation>
    </message>
    <message>
      <source>in a document</source>
      <translation>同一文档中</translation>
    </message>
    <message>
      <source>in a paragraph</source>
      <translation>同一段中</translation>
    </message>
    <message>
      <source>in a sentence</source>
      <translation>同一句中</translation>
    </message>
    <message>
      <source>in text order</source>
      <translation>按原文顺序</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>未计入</translation>
    </message>
    <message>
      <source>left: cheap</source>
      <translation>左：便宜</translation>
    </message>
    <message>
      <source>lines</source>
      <translation>文本行</translation>
    </message>
    <message>
      <source>log ratio</source>
      <translation>对数比值</translation>
    </message>
    <message>
      <source>logDice</source>
      <translation>logDice</translation>
    </message>
    <message>
      <source>lower</source>
      <translation>偏低</translation>
    </message>
    <message>
      <source>mean</source>
      <translation>平均值</translation>
    </message>
    <message>
      <source>months</source>
      <translation>个月</translation>
    </message>
    <message>
      <source>names</source>
      <translation>专名</translation>
    </message>
    <message>
      <source>near “{context}”</source>
      <translation>与“{context}”共现</translation>
    </message>
    <message>
      <source>new</source>
      <translation>新</translation>
    </message>
    <message>
      <source>no vector</source>
      <translation>没有向量</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>not used</source>
      <translation>不使用</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>（未选）</translation>
    </message>
    <message>
      <source>nouns</source>
      <translation>名词</translation>
    </message>
    <message>
      <source>number</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>off</source>
      <translation>关</translation>
    </message>
    <message>
      <source>on</source>
      <translation>开</translation>
    </message>
    <message>
      <source>only</source>
      <translation>仅此项</translation>
    </message>
    <message>
      <source>others</source>
      <translation>其他组</translation>
    </message>
    <message>
      <source>p. {page}</source>
      <translation>第 {page} 页</translation>
    </message>
    <message>
      <source>paragraph {n}</source>
      <translation>第 {n} 段</translation>
    </message>
    <message>
      <source>paragraphs</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>part {n}</source>
      <translation>第 {n} 部分</translation>
    </message>
    <message>
      <source>parts of the text</source>
      <translation>文本各部分</translation>
    </message>
    <message>
      <source>passages</source>
      <translation>片段</translation>
    </message>
    <message>
      <source>place</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>precede “{context}”</source>
      <translation>后接“{context}”</translation>
    </message>
    <message>
      <source>report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>results</source>
      <translation>分析结果</translation>
    </message>
    <message>
      <source>right: expensive</source>
      <translation>右：贵</translation>
    </message>
    <message>
      <source>row {n}</source>
      <translation>第 {n} 行</translation>
    </message>
    <message>
      <source>rows</source>
      <translation>表格行</translation>
    </message>
    <message>
      <source>share of “{value}”</source>
      <translation>“{value}”的占比</translation>
    </message>
    <message>
      <source>singular values</source>
      <translation>奇异值</translation>
    </message>
    <message>
      <source>skipped</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>speaker</source>
      <translation>发言人</translation>
    </message>
    <message>
      <source>such as ***</source>
      <translation>如 ***</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>the best first</source>
      <translation>最相关的在前</translation>
    </message>
    <message>
      <source>the columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>the filter</source>
      <translation>筛选条件</translation>
    </message>
    <message>
      <source>the settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>the text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>the themes</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>the word lists</source>
      <translation>自定义词表</translation>
    </message>
    <message>
      <source>the word rules</source>
      <translation>词语规则</translation>
    </message>
    <message>
      <source>theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>themes</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>themes include {name}</source>
      <translation>主题包含 {name}</translation>
    </message>
    <message>
      <source>too few</source>
      <translation>太少</translation>
    </message>
    <message>
      <source>too few uses</source>
      <translation>出现太少</translation>
    </message>
    <message>
      <source>too rare</source>
      <translation>词频太低</translation>
    </message>
    <message>
      <source>top: good</source>
      <translation>上：好</translation>
    </message>
    <message>
      <source>transcripts</source>
      <translation>访谈记录</translation>
    </message>
    <message>
      <source>turn {n}</source>
      <translation>第 {n} 轮发言</translation>
    </message>
    <message>
      <source>turns</source>
      <translation>话轮</translation>
    </message>
    <message>
      <source>unchecked</source>
      <translation>未抽查</translation>
    </message>
    <message>
      <source>up to {high}</source>
      <translation>至 {high}</translation>
    </message>
    <message>
      <source>used</source>
      <translation>采用</translation>
    </message>
    <message>
      <source>uses</source>
      <translation>词频</translation>
    </message>
    <message>
      <source>value</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>vectors</source>
      <translation>向量</translation>
    </message>
    <message>
      <source>verbs</source>
      <translation>动词</translation>
    </message>
    <message>
      <source>weights</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>what is left out</source>
      <translation>排除的内容</translation>
    </message>
    <message>
      <source>within {n} words</source>
      <translation>相距 {n} 词以内</translation>
    </message>
    <message>
      <source>word</source>
      <translation>词</translation>
    </message>
    <message>
      <source>word lists</source>
      <translation>自定义词表</translation>
    </message>
    <message>
      <source>word rules</source>
      <translation>词语规则</translation>
    </message>
    <message>
      <source>word2vec text</source>
      <translation>word2vec 文本</translation>
    </message>
    <message>
      <source>words</source>
      <translation>词语</translation>
    </message>
    <message>
      <source>words after</source>
      <translation>个词，只算后面</translation>
    </message>
    <message>
      <source>words before</source>
      <translation>个词，只算前面</translation>
    </message>
    <message>
      <source>words on each side</source>
      <translation>个词，前后都算</translation>
    </message>
    <message>
      <source>years</source>
      <translation>年</translation>
    </message>
    <message>
      <source>your rule</source>
      <translation>自定义停用词</translation>
    </message>
    <message>
      <source>{axis}: leans to</source>
      <translation>{axis}：偏向</translation>
    </message>
    <message>
      <source>{column} is not {values}</source>
      <translation>“{column}”不是{values}</translation>
    </message>
    <message>
      <source>{column} is {values}</source>
      <translation>“{column}”为{values}</translation>
    </message>
    <message>
      <source>{column}: {value}</source>
      <translation>{column}：{value}</translation>
    </message>
    <message>
      <source>{count:,} of {documents}</source>
      <translation>{count:,} / {documents}</translation>
    </message>
    <message>
      <source>{count}, {order}</source>
      <translation>{count}，{order}</translation>
    </message>
    <message>
      <source>{documents}, without blanks ({blanks:,}) and non-answers ({others:,})</source>
      <translation>{documents}，不含空白（{blanks:,}）和无效回答（{others:,}）</translation>
    </message>
    <message>
      <source>{files} was read as {encoding}.</source>
      <translation>{files} 按{encoding}读取。</translation>
    </message>
    <message>
      <source>{file} has no column “{name}”. Its columns are: {names}.</source>
      <translation>{file} 中没有“{name}”列。它的列有：{names}。</translation>
    </message>
    <message>
      <source>{file} is not a table, so it has no column “{name}”.</source>
      <translation>{file} 不是表格，所以没有“{name}”列。</translation>
    </message>
    <message>
      <source>{file} is not a workbook, so it has no sheet “{name}”.</source>
      <translation>{file} 不是工作簿，因此没有工作表“{name}”。</translation>
    </message>
    <message>
      <source>{first:,} to {last:,} of {total:,}</source>
      <translation>第 {first:,}–{last:,} 篇，共 {total:,} 篇</translation>
    </message>
    <message>
      <source>{formula}, length 1</source>
      <translation>{formula}，单位长度</translation>
    </message>
    <message>
      <source>{found:,} of {judged:,} words are used differently beyond chance; the others are grey.</source>
      <translation>{judged:,} 个词中有 {found:,} 个用法差异显著，其余显示为灰色。</translation>
    </message>
    <message>
      <source>{group}: “{other}” stands near “{word}” in {n} passage.</source>
      <translation>{group}：“{other}”与“{word}”在 {n} 处原文中共现。</translation>
    </message>
    <message>
      <source>{group}: “{other}” stands near “{word}” in {n} passages.</source>
      <translation>{group}：“{other}”与“{word}”在 {n} 处原文中共现。</translation>
    </message>
    <message>
      <source>{group}: “{word}” is used as “{other}” usually is. Click for its {n:,} uses.</source>
      <translation>{group}：“{word}”的用法接近“{other}”通常的用法。点击查看后者的 {n:,} 处原文。</translation>
    </message>
    <message>
      <source>{items}.</source>
      <translation>{items}。</translation>
    </message>
    <message>
      <source>{label}.</source>
      <translation>{label}　</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <source>{matched:,} of {total:,} documents matched a row of {name} by their file's name.</source>
      <translation>{total:,} 篇文档中有 {matched:,} 个按文件名匹配到了 {name} 中的行。</translation>
    </message>
    <message>
      <source>{matched:,} of {total:,} documents matched a row of {name} by “{column}”.</source>
      <translation>{total:,} 篇文档中有 {matched:,} 个按“{column}”匹配到了 {name} 中的行。</translation>
    </message>
    <message>
      <source>{n:,} different ones counted</source>
      <translation>统计了 {n:,} 个不同的词</translation>
    </message>
    <message>
      <source>{n:,} groups were compared, by “{column}”: {groups}.</source>
      <translation>按“{column}”比较了 {n:,} 个组：{groups}。</translation>
    </message>
    <message>
      <source>{n:,} groups were compared: {groups}.</source>
      <translation>比较了 {n:,} 个组：{groups}。</translation>
    </message>
    <message>
      <source>{n:,} more in longer words</source>
      <translation>另有 {n:,} 次在更长的词中</translation>
    </message>
    <message>
      <source>{name} (edited)</source>
      <translation>{name}（已编辑）</translation>
    </message>
    <message>
      <source>{name} (list)</source>
      <translation>{name}（自定义词表）</translation>
    </message>
    <message>
      <source>{name} cannot be read again from here. Open its file once more.</source>
      <translation>无法从这里重新读取 {name}。请再次打开该文件。</translation>
    </message>
    <message>
      <source>{name} could not be read. {reason}</source>
      <translation>无法读取 {name}。{reason}</translation>
    </message>
    <message>
      <source>{name} has no word lists.</source>
      <translation>{name} 中没有自定义词表。</translation>
    </message>
    <message>
      <source>{name} has only one column, so it has nothing to add to the documents.</source>
      <translation>{name} 只有一列，没有可以添加到文档的内容。</translation>
    </message>
    <message>
      <source>{name} is matched by the column “{column}”. Remove that sheet's columns first.</source>
      <translation>{name} 是按“{column}”列匹配的。请先删除来自该表的列。</translation>
    </message>
    <message>
      <source>{name} seems to describe the documents that are open.</source>
      <translation>{name} 似乎是已打开文档的说明表。</translation>
    </message>
    <message>
      <source>{name} seems to describe the other files, but its rows are counted as documents.</source>
      <translation>{name} 似乎是其他文件的说明表，但它的各行现在被当作文档统计。</translation>
    </message>
    <message>
      <source>{name} seems to describe the other files. To use it as columns, give it to --columns-from.</source>
      <translation>{name} 似乎是其他文件的说明表。要把它用作列，请使用 --columns-from。</translation>
    </message>
    <message>
      <source>{name} was not found.</source>
      <translation>找不到 {name}。</translation>
    </message>
    <message>
      <source>{name}: the line “{line}” is no word list. Write one list a line, as “name: word, word”.</source>
      <translation>{name}：“{line}”这一行不是自定义词表。请每行写一个词表，格式为“名称：词，词”。</translation>
    </message>
    <message>
      <source>{n} blank</source>
      <translation>{n} 条空白</translation>
    </message>
    <message>
      <source>{n} blank or non-answer is left out.</source>
      <translation>{n} 条空白或无效回答未计入。</translation>
    </message>
    <message>
      <source>{n} blanks</source>
      <translation>{n} 条空白</translation>
    </message>
    <message>
      <source>{n} blanks and non-answers are left out.</source>
      <translation>{n} 条空白或无效回答未计入。</translation>
    </message>
    <message>
      <source>{n} cell of “{column}”</source>
      <translation>“{column}”的 {n} 个单元格</translation>
    </message>
    <message>
      <source>{n} cells of “{column}”</source>
      <translation>“{column}”的 {n} 个单元格</translation>
    </message>
    <message>
      <source>{n} chapter</source>
      <translation>{n} 章</translation>
    </message>
    <message>
      <source>{n} chapters</source>
      <translation>{n} 章</translation>
    </message>
    <message>
      <source>{n} decision about themes</source>
      <translation>{n} 项主题判定</translation>
    </message>
    <message>
      <source>{n} decisions about themes</source>
      <translation>{n} 项主题判定</translation>
    </message>
    <message>
      <source>{n} document</source>
      <translation>{n} 篇文档</translation>
    </message>
    <message>
      <source>{n} document has no row: {names}.</source>
      <translation>{n} 篇文档没有对应的行：{names}。</translation>
    </message>
    <message>
      <source>{n} document is left out, because its value lies far from all others: {periods}.</source>
      <translation>有 {n} 篇文档的值远离其余所有文档，未予计入：{periods}。</translation>
    </message>
    <message>
      <source>{n} document of the checked sample</source>
      <translation>抽查样本中的 {n} 篇文档</translation>
    </message>
    <message>
      <source>{n} documents</source>
      <translation>{n} 篇文档</translation>
    </message>
    <message>
      <source>{n} documents are left out, because their values lie far from all others: {periods}.</source>
      <translation>有 {n} 篇文档的值远离其余所有文档，未予计入：{periods}。</translation>
    </message>
    <message>
      <source>{n} documents have no row: {names}.</source>
      <translation>{n} 篇文档没有对应的行：{names}。</translation>
    </message>
    <message>
      <source>{n} documents of the checked sample</source>
      <translation>抽查样本中的 {n} 篇文档</translation>
    </message>
    <message>
      <source>{n} duplicate document was dropped.</source>
      <translation>已去除 {n} 篇重复文档。</translation>
    </message>
    <message>
      <source>{n} duplicate documents were dropped.</source>
      <translation>已去除 {n} 篇重复文档。</translation>
    </message>
    <message>
      <source>{n} file</source>
      <translation>{n} 个文件</translation>
    </message>
    <message>
      <source>{n} file could not be read.</source>
      <translation>有 {n} 个文件无法读取。</translation>
    </message>
    <message>
      <source>{n} files</source>
      <translation>{n} 个文件</translation>
    </message>
    <message>
      <source>{n} files could not be read.</source>
      <translation>有 {n} 个文件无法读取。</translation>
    </message>
    <message>
      <source>{n} files were read as {encoding}: {files}.</source>
      <translation>{n} 个文件按{encoding}读取：{files}。</translation>
    </message>
    <message>
      <source>{n} files were skipped. The end of the document list says why.</source>
      <translation>已跳过 {n} 个文件。原因见文档列表末尾。</translation>
    </message>
    <message>
      <source>{n} further file or row was left out.</source>
      <translation>另有 {n} 个文件或表格行被排除。</translation>
    </message>
    <message>
      <source>{n} further files or rows were left out.</source>
      <translation>另有 {n} 个文件或表格行被排除。</translation>
    </message>
    <message>
      <source>{n} further part of a text was left out.</source>
      <translation>另有 {n} 个文本片段未计入。</translation>
    </message>
    <message>
      <source>{n} further parts of texts were left out.</source>
      <translation>另有 {n} 个文本片段未计入。</translation>
    </message>
    <message>
      <source>{n} in 10</source>
      <translation>{n} 成</translation>
    </message>
    <message>
      <source>{n} labels have no room until you zoom in.</source>
      <translation>有 {n} 个词要放大后才能显示。</translation>
    </message>
    <message>
      <source>{n} line</source>
      <translation>{n} 行</translation>
    </message>
    <message>
      <source>{n} lines</source>
      <translation>{n} 行</translation>
    </message>
    <message>
      <source>{n} markup tag was left out.</source>
      <translation>{n} 个格式标记未计入。</translation>
    </message>
    <message>
      <source>{n} markup tags were left out.</source>
      <translation>{n} 个格式标记未计入。</translation>
    </message>
    <message>
      <source>{n} non-answer</source>
      <translation>{n} 条无效回答</translation>
    </message>
    <message>
      <source>{n} non-answers</source>
      <translation>{n} 条无效回答</translation>
    </message>
    <message>
      <source>{n} of its 10 neighbours on this map are among its 10 nearest</source>
      <translation>它在本图中的前 10 个相近词，有 {n} 个也在离它最近的 10 个词之中</translation>
    </message>
    <message>
      <source>{n} of {all}</source>
      <translation>{n} / {all}</translation>
    </message>
    <message>
      <source>{n} paragraph</source>
      <translation>{n} 段</translation>
    </message>
    <message>
      <source>{n} paragraphs</source>
      <translation>{n} 段</translation>
    </message>
    <message>
      <source>{n} passage</source>
      <translation>{n} 个片段</translation>
    </message>
    <message>
      <source>{n} passages</source>
      <translation>{n} 个片段</translation>
    </message>
    <message>
      <source>{n} points</source>
      <translation>{n} 个百分点</translation>
    </message>
    <message>
      <source>{n} row</source>
      <translation>{n} 行</translation>
    </message>
    <message>
      <source>{n} row matched no document: {names}.</source>
      <translation>{n} 行没有匹配到文档：{names}。</translation>
    </message>
    <message>
      <source>{n} row of {files} is not a document: {rows}.</source>
      <translation>{files} 中有 {n} 行不算作文档：{rows}。</translation>
    </message>
    <message>
      <source>{n} rows</source>
      <translation>{n} 行</translation>
    </message>
    <message>
      <source>{n} rows matched no document: {names}.</source>
      <translation>{n} 行没有匹配到文档：{names}。</translation>
    </message>
    <message>
      <source>{n} rows of {files} are not documents: {rows}.</source>
      <translation>{files} 中有 {n} 行不算作文档：{rows}。</translation>
    </message>
    <message>
      <source>{n} thing to know</source>
      <translation>{n} 条提示</translation>
    </message>
    <message>
      <source>{n} things to know</source>
      <translation>{n} 条提示</translation>
    </message>
    <message>
      <source>{n} time stamp was left out.</source>
      <translation>{n} 个时间戳未计入。</translation>
    </message>
    <message>
      <source>{n} time stamps were left out.</source>
      <translation>{n} 个时间戳未计入。</translation>
    </message>
    <message>
      <source>{n} use</source>
      <translation>{n} 次</translation>
    </message>
    <message>
      <source>{n} uses</source>
      <translation>{n} 次</translation>
    </message>
    <message>
      <source>{n} web or mail address was left out.</source>
      <translation>{n} 个网址或邮箱未计入。</translation>
    </message>
    <message>
      <source>{n} web or mail addresses were left out.</source>
      <translation>{n} 个网址或邮箱未计入。</translation>
    </message>
    <message>
      <source>{n} word</source>
      <translation>共 {n} 词</translation>
    </message>
    <message>
      <source>{n} word rules, such as “{rule}”, changed nothing in this text.</source>
      <translation>有 {n} 条词语规则（如“{rule}”）对这份文本没有起作用。</translation>
    </message>
    <message>
      <source>{n} words</source>
      <translation>共 {n} 词</translation>
    </message>
    <message>
      <source>{n} words, such as “{word}”, have no vector: they share no company with the words that the dimensions describe.</source>
      <translation>“{word}”等 {n} 个词没有词向量：它们与其他词缺少共同的上下文。</translation>
    </message>
    <message>
      <source>{option} belongs with --what {other}.</source>
      <translation>{option} 应与 --what {other} 一起使用。</translation>
    </message>
    <message>
      <source>{option} must be at least {n}.</source>
      <translation>{option} 至少为 {n}。</translation>
    </message>
    <message>
      <source>{order}, reversed</source>
      <translation>{order}（倒序）</translation>
    </message>
    <message>
      <source>{rate} per million</source>
      <translation>每百万词 {rate} 次</translation>
    </message>
    <message>
      <source>{rule} matches {documents}</source>
      <translation>{rule}匹配 {documents}</translation>
    </message>
    <message>
      <source>{sentence} ({source})</source>
      <translation>{sentence}（{source}）</translation>
    </message>
    <message>
      <source>{share:.0%} of its uses are in document {name}.</source>
      <translation>{share:.0%} 的用例集中在文档 {name} 中。</translation>
    </message>
    <message>
      <source>{share:.0%} of neighbours stay nearest here.</source>
      <translation>{share:.0%} 的相近词在图上也紧挨着。</translation>
    </message>
    <message>
      <source>{share}, where {conditions}</source>
      <translation>{share}，筛选条件：{conditions}</translation>
    </message>
    <message>
      <source>{shown:,} of {all:,} columns.</source>
      <translation>共 {all:,} 列，此处为其中 {shown:,} 列。</translation>
    </message>
    <message>
      <source>{shown:,} of {all:,} drawn; others appear when picked.</source>
      <translation>共 {all:,} 个，已画出 {shown:,} 个；其余的选中后显示。</translation>
    </message>
    <message>
      <source>{shown:,} of {all:,} rows.</source>
      <translation>共 {all:,} 行，此处为其中 {shown:,} 行。</translation>
    </message>
    <message>
      <source>{shown}, by {column}</source>
      <translation>{shown}（按“{column}”）</translation>
    </message>
    <message>
      <source>{table} of “{word}”</source>
      <translation>“{word}”的{table}</translation>
    </message>
    <message>
      <source>{table}: {view}</source>
      <translation>{table}：{view}</translation>
    </message>
    <message>
      <source>{term}  (split {uses:,} times)</source>
      <translation>{term}（被拆开 {uses:,} 次）</translation>
    </message>
    <message>
      <source>{theme}: {count:,} of {total} in {group}</source>
      <translation>{theme}：{group} 的 {total}中有 {count:,} 篇</translation>
    </message>
    <message>
      <source>{theme}: {own} with it, and {others} without</source>
      <translation>{theme}：有该主题时为 {own}，没有时为 {others}</translation>
    </message>
    <message>
      <source>{title} (each row has its own scale)</source>
      <translation>{title}（各行刻度不同）</translation>
    </message>
    <message>
      <source>{title}: the first passages</source>
      <translation>{title}：最先找到的原文</translation>
    </message>
    <message>
      <source>{title}: {n} passage</source>
      <translation>{title}：{n} 处原文</translation>
    </message>
    <message>
      <source>{title}: {n} passages</source>
      <translation>{title}：{n} 处原文</translation>
    </message>
    <message>
      <source>{uses:,}, of which {words:,} are different</source>
      <translation>{uses:,}，其中不同的词 {words:,} 个</translation>
    </message>
    <message>
      <source>{uses} in {documents}</source>
      <translation>{uses}，分布于 {documents}</translation>
    </message>
    <message>
      <source>{value} ({n} document)</source>
      <translation>{value}（{n} 篇文档）</translation>
    </message>
    <message>
      <source>{value} ({n} documents)</source>
      <translation>{value}（{n} 篇文档）</translation>
    </message>
    <message>
      <source>{what}: {before} → {after}</source>
      <translation>{what}：{before} → {after}</translation>
    </message>
    <message>
      <source>{word} words</source>
      <translation>{word}类</translation>
    </message>
    <message>
      <source>{word}: {n} use</source>
      <translation>{word}：{n} 次</translation>
    </message>
    <message>
      <source>{word}: {n} uses</source>
      <translation>{word}：{n} 次</translation>
    </message>
    <message>
      <source>{work}, {part}</source>
      <translation>{work}，{part}</translation>
    </message>
    <message>
      <source>“Window stops at” has no effect: the word-by-document matrix has no window.</source>
      <translation>“窗口边界”不起作用：词—文档矩阵不使用窗口。</translation>
    </message>
    <message>
      <source>“word” ignores, “word -&gt; other” merges, “+ two words” keeps whole.</source>
      <translation>“词”表示停用词，“词 -&gt; 另一个词”表示合并，“+ 词”表示自定义词。</translation>
    </message>
    <message>
      <source>“{code}” is no known language. Choose from: {choices}.</source>
      <translation>“{code}”不是已知的语言。可选：{choices}。</translation>
    </message>
    <message>
      <source>“{column}” follows from the themes, and cannot be set here.</source>
      <translation>“{column}”由主题得出，不能在这里修改。</translation>
    </message>
    <message>
      <source>“{column}” names {n:,} different themes. Choose a column that holds your coding, not text.</source>
      <translation>“{column}”中有 {n:,} 个不同的主题。请选择存放编码的列，而不是文本列。</translation>
    </message>
    <message>
      <source>“{column}” was compared between the documents with and without each theme, with no adjustment for others.</source>
      <translation>比较了有无各主题的文档在“{column}”上的差别，未对其他主题作调整。</translation>
    </message>
    <message>
      <source>“{first}” and “{second}”</source>
      <translation>“{first}”和“{second}”</translation>
    </message>
    <message>
      <source>“{label}” ({words:,} words)</source>
      <translation>“{label}”（{words:,} 词）</translation>
    </message>
    <message>
      <source>“{label}” cannot be “{value}”.</source>
      <translation>“{label}”不能是“{value}”。</translation>
    </message>
    <message>
      <source>“{label}” must be from {low:,} to {high:,}.</source>
      <translation>“{label}”必须在 {low:,} 到 {high:,} 之间。</translation>
    </message>
    <message>
      <source>“{name}” ({words})</source>
      <translation>“{name}”（{words}）</translation>
    </message>
    <message>
      <source>“{name}” can hold only vectors. Save this table as .csv or .xlsx.</source>
      <translation>“{name}”只能存放向量。请把此表保存为 .csv 或 .xlsx。</translation>
    </message>
    <message>
      <source>“{name}” cannot be read: {cause}.</source>
      <translation>无法读取“{name}”：{cause}。</translation>
    </message>
    <message>
      <source>“{name}” cannot be replaced. If it is open in Excel or another program, close it and try again.</source>
      <translation>无法替换“{name}”。如果它已在 Excel 或其他程序中打开，请关闭后重试。</translation>
    </message>
    <message>
      <source>“{name}” exists already. Replace it?</source>
      <translation>“{name}”已存在。要替换吗？</translation>
    </message>
    <message>
      <source>“{name}” has too little text, or too little variety, to be split.</source>
      <translation>“{name}”的文本太少或内容过于相近，无法拆分。</translation>
    </message>
    <message>
      <source>“{name}” has: {values}.</source>
      <translation>“{name}”的值有：{values}。</translation>
    </message>
    <message>
      <source>“{name}” holds the last finished result, from before your latest change.</source>
      <translation>“{name}”中是上一次算完的结果，不含你最近的更改。</translation>
    </message>
    <message>
      <source>“{name}” is a folder or a device. Choose another name.</source>
      <translation>“{name}”是文件夹或设备。请换一个名称。</translation>
    </message>
    <message>
      <source>“{name}” is a project. Open it by itself, without other files.</source>
      <translation>“{name}”是项目文件。请单独打开，不要与其他文件一起打开。</translation>
    </message>
    <message>
      <source>“{name}” is damaged, or is not a Lexiscope project.</source>
      <translation>“{name}”已损坏，或不是 Lexiscope 项目。</translation>
    </message>
    <message>
      <source>“{name}” is not a known encoding. Try utf-8, gb18030 or windows-1252.</source>
      <translation>“{name}”不是已知的编码。请试试 utf-8、gb18030 或 windows-1252。</translation>
    </message>
    <message>
      <source>“{name}” is one of the inputs. Choose another name for the result.</source>
      <translation>“{name}”是输入文件之一。请为结果换一个名称。</translation>
    </message>
    <message>
      <source>“{name}” is read-only. Choose another name.</source>
      <translation>“{name}”是只读的。请换一个名称。</translation>
    </message>
    <message>
      <source>“{name}” needs one of these endings: {endings}.</source>
      <translation>“{name}”需要以下扩展名之一：{endings}。</translation>
    </message>
    <message>
      <source>“{name}” stands for the documents that have no theme. Choose another name.</source>
      <translation>“{name}”专指没有主题的文档。请换一个名称。</translation>
    </message>
    <message>
      <source>“{name}” was not saved: the disk has no room for it.</source>
      <translation>未能保存“{name}”：磁盘空间不足。</translation>
    </message>
    <message>
      <source>“{name}” was not saved: there is no folder “{folder}”.</source>
      <translation>未能保存“{name}”：文件夹“{folder}”不存在。</translation>
    </message>
    <message>
      <source>“{name}” was not saved: you cannot write in “{folder}”.</source>
      <translation>未能保存“{name}”：你没有写入“{folder}”的权限。</translation>
    </message>
    <message>
      <source>“{name}” was not saved: {cause}.</source>
      <translation>未能保存“{name}”：{cause}。</translation>
    </message>
    <message>
      <source>“{name}” was not written, because you cancelled. An earlier file is unchanged.</source>
      <translation>已取消，“{name}”未写入。原有文件保持不变。</translation>
    </message>
    <message>
      <source>“{name}” was not written: its result was never finished.</source>
      <translation>“{name}”未写入：结果尚未算完。</translation>
    </message>
    <message>
      <source>“{name}” was saved by a newer Lexiscope. Update Lexiscope to open it.</source>
      <translation>“{name}”由较新版本的 Lexiscope 保存。请更新 Lexiscope 后再打开。</translation>
    </message>
    <message>
      <source>“{name}” was saved by another window or program after you opened it.
Replace it, and lose those changes? Choose No to save your work under another name.</source>
      <translation>你打开“{name}”之后，另一个窗口或程序保存过它。
要覆盖它并丢弃那些修改吗？选“否”可将你的工作另存为其他文件。</translation>
    </message>
    <message>
      <source>“{name}” was skipped. {reason}</source>
      <translation>已跳过“{name}”。{reason}</translation>
    </message>
    <message>
      <source>“{name}” would be too large for Excel. Save it as .csv.</source>
      <translation>“{name}”对 Excel 来说太大。请保存为 .csv。</translation>
    </message>
    <message>
      <source>“{name}” would have a cell of more than {most:,} characters, too long for Excel. Save it as .csv.</source>
      <translation>“{name}”中会有单元格超过 {most:,} 个字符，超出 Excel 的限制。请保存为 .csv。</translation>
    </message>
    <message>
      <source>“{name}” would have {rows:,} rows and {columns:,} columns, too many for Excel. Save it as .csv.</source>
      <translation>“{name}”会有 {rows:,} 行、{columns:,} 列，超出 Excel 的限制。请保存为 .csv。</translation>
    </message>
    <message>
      <source>“{name}” would unpack to far more than a project of its size holds.</source>
      <translation>“{name}”解压后远大于同等大小的项目应有的内容。</translation>
    </message>
    <message>
      <source>“{text}” is no condition. Write COLUMN=VALUE or COLUMN=LOW..HIGH.</source>
      <translation>“{text}”不是有效的筛选条件。请写成“列=值”或“列=下限..上限”。</translation>
    </message>
    <message>
      <source>“{text}” names no type. Write COLUMN=TYPE, with one of: {types}.</source>
      <translation>“{text}”没有指明类型。请写成 列名=类型，类型为：{types}。</translation>
    </message>
    <message>
      <source>“{text}” names no word classes. Choose from: {all}.</source>
      <translation>“{text}”不是词性。可选：{all}。</translation>
    </message>
    <message>
      <source>“{value}” is not a date. Write it year first, as in 2024-03-31.</source>
      <translation>“{value}”不是日期。请把年份写在最前，如 2024-03-31。</translation>
    </message>
    <message>
      <source>“{value}” is not a number.</source>
      <translation>“{value}”不是数字。</translation>
    </message>
    <message>
      <source>“{word}”</source>
      <translation>“{word}”</translation>
    </message>
    <message>
      <source>“{word}”
Uses: {n:,}</source>
      <translation>“{word}”
词频：{n:,}</translation>
    </message>
    <message>
      <source>“{word}” (the query {query})</source>
      <translation>“{word}”（查询为 {query}）</translation>
    </message>
    <message>
      <source>“{word}” after “{context}”</source>
      <translation>“{context}”之后的“{word}”</translation>
    </message>
    <message>
      <source>“{word}” and “{twin}” never meet in a sentence, yet both stand near {shared}. Words with similar meanings keep similar company, so Lexiscope describes each word by the words around it. The marked list shows the company that these two share.</source>
      <translation>“{word}”和“{twin}”从未出现在同一个句子里，却都出现在{shared}附近。意思相近的词，身边的词（上下文）也相近，所以 Lexiscope 用周围的词来描述每个词。框出的列表就是这两个词共同的上下文。</translation>
    </message>
    <message>
      <source>“{word}” and “{twin}” never occur in the same sentence. Why are they neighbours?</source>
      <translation>“{word}”和“{twin}”从未出现在同一个句子里。它们为什么是相近词？</translation>
    </message>
    <message>
      <source>“{word}” before “{context}”</source>
      <translation>“{context}”之前的“{word}”</translation>
    </message>
    <message>
      <source>“{word}” does not occur by itself, only inside longer words.</source>
      <translation>“{word}”没有单独出现，只出现在更长的词里。</translation>
    </message>
    <message>
      <source>“{word}” does not occur in the text.</source>
      <translation>文本中没有“{word}”。</translation>
    </message>
    <message>
      <source>“{word}” has no vector: it shares no company with the words that the dimensions describe.</source>
      <translation>“{word}”没有词向量：它与其他词缺少共同的上下文。</translation>
    </message>
    <message>
      <source>“{word}” in document {context}</source>
      <translation>文档 {context} 中的“{word}”</translation>
    </message>
    <message>
      <source>“{word}” in {group}</source>
      <translation>“{word}”（{group}）</translation>
    </message>
    <message>
      <source>“{word}” in {group}
Uses: {n:,}</source>
      <translation>{group}中的“{word}”
词频：{n:,}</translation>
    </message>
    <message>
      <source>“{word}” in {group}
Uses: {uses:,} ({rate} per million), and {elsewhere:,} in the rest
Log-likelihood: {likelihood:,.1f}
Log ratio: {ratio:.2f}</source>
      <translation>{group}中的“{word}”
词频：{uses:,}（每百万词 {rate}），其余各组 {elsewhere:,}
对数似然比：{likelihood:,.1f}
对数比值：{ratio:.2f}</translation>
    </message>
    <message>
      <source>“{word}” in {group}
Uses: {uses:,} in {words:,} words
Documents: {documents:,}
Per million: {rate} (95% interval: {low} to {high})</source>
      <translation>{group}中的“{word}”
词频：{uses:,}（共 {words:,} 词）
文档：{documents:,}
每百万词：{rate}（95% 置信区间：{low} 至 {high}）</translation>
    </message>
    <message>
      <source>“{word}” is a non-answer</source>
      <translation>“{word}”是无效回答</translation>
    </message>
    <message>
      <source>“{word}” is a sum of words, which has neighbours but no passages.</source>
      <translation>“{word}”是词语加减式，只有相近词，没有对应的原文。</translation>
    </message>
    <message>
      <source>“{word}” is an answer</source>
      <translation>“{word}”是有效回答</translation>
    </message>
    <message>
      <source>“{word}” is not one of the words that are counted.</source>
      <translation>“{word}”不在已统计的词中。</translation>
    </message>
    <message>
      <source>“{word}” is now a word of its own.</source>
      <translation>“{word}”现在单独算作一个词。</translation>
    </message>
    <message>
      <source>“{word}” is too rare to judge: two groups must each use it {uses} times, in {n} {units}.</source>
      <translation>“{word}”太少见，无法判断：至少要有两个组各用到它 {uses} 次，且分布在 {n} 个{units}中。</translation>
    </message>
    <message>
      <source>“{word}” is too rare: one use is too few to say what it is used like. The minimum count is {least}.</source>
      <translation>“{word}”只出现 1 次，太少，无法判断相近词。最低词频为 {least}。</translation>
    </message>
    <message>
      <source>“{word}” is too rare: {n} uses are too few to say what it is used like. The minimum count is {least}.</source>
      <translation>“{word}”只出现 {n} 次，太少，无法判断相近词。最低词频为 {least}。</translation>
    </message>
    <message>
      <source>“{word}” just after “{context}”</source>
      <translation>“{context}”之后的“{word}”</translation>
    </message>
    <message>
      <source>“{word}” just before “{context}”</source>
      <translation>“{context}”之前的“{word}”</translation>
    </message>
    <message>
      <source>“{word}” near “{context}”</source>
      <translation>“{word}”与“{context}”共现</translation>
    </message>
    <message>
      <source>“{word}” near “{other}” in {group}</source>
      <translation>“{word}”与“{other}”共现（{group}）</translation>
    </message>
    <message>
      <source>“{word}” occurs only with other capitals, and the settings tell them apart.</source>
      <translation>“{word}”只以其他大小写形式出现，而当前设置区分大小写。</translation>
    </message>
    <message>
      <source>“{word}” stands only in text that is left out, or is split differently there.</source>
      <translation>“{word}”只出现在未计入统计的文本中，或在文中的分词方式不同。</translation>
    </message>
    <message>
      <source>“{word}”: {n} use, most typical of {group}.</source>
      <translation>“{word}”：{n} 次，最能代表“{group}”组。</translation>
    </message>
    <message>
      <source>“{word}”: {n} uses, most typical of {group}.</source>
      <translation>“{word}”：{n} 次，最能代表“{group}”组。</translation>
    </message>
    <message>
      <source>▲ and ▼ differ from the others beyond chance.</source>
      <translation>▲ 和 ▼ 表示与其他组的差异并非偶然。</translation>
    </message>
    <message>
      <source>● with   ○ without</source>
      <translation>● 有该主题   ○ 没有</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>位置(&amp;L)：</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
  </context>
</TS>
