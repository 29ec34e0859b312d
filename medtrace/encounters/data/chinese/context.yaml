# The wording of assertion and duration in Chinese records. Model-written.

before:
  absent: [无, 否认, 未见, 未闻及, 未触及, 未扪及, 未及, 未引出, 未发现, 未出现, 未诉, 未, 不伴, 没有, 排除]
  family: [家族, 父亲, 母亲, 父母, 其父, 其母, 兄弟, 姐妹]
  possible: [疑似, 怀疑, 不排除, 不除外]
  historical: [既往, 曾患, 曾有, 曾因]
  # These end the reach of a cue, or only look like one.
  present: [伴, 但, 出现, 可见, 可闻及, 可触及, 有, 无明显诱因, 无诱因, 无明显原因, 未予, 未见好转, 无好转, 无明显好转, 无缓解, 无明显缓解, 无效, 无法]
after:
  absent: [阴性, (-), (—), 正常, 未见, 未引出, 未触及, 未闻及, 不明显]
  possible: [待排, 待查, 可能, "?"]
  historical: [病史, 史, 术后]
# These only look like a finding or a disease.
inert: [血尿酸, 血尿常规, 血尿素, 结节病灶, 血清病毒, 脱水治疗, 心室速率, 梅毒抗体, 梅毒螺旋体, 流感嗜血杆菌, 流感疫苗, 乙肝疫苗, 氯化钾, 氯化钠]
allergy: 过敏   # a drug before this word is not one that the patient takes
concluded: [诊断, 提示, 考虑, 符合, 确诊]
days: {分钟: 0.0007, 小时: 0.0417, 天: 1, 日: 1, 周: 7, 月: 30, 年: 365}
numbers: {半: 0.5, 一: 1, 两: 2, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 数: 3}
