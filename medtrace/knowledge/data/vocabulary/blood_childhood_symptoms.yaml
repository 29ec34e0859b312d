# Model-written; not reviewed by a clinician.
bleeding_tendency:
  name: Bleeding tendency
  kind: symptom
  background: 0.025
  hpo: HP:0001892
  synonyms: [bleeding diathesis, bleeds easily, easy bleeding, bleeding disorder, mucocutaneous bleeding,
    haemorrhagic diathesis, free bleeder]

easy_bruising:
  name: Easy or multiple bruising
  kind: symptom
  background: 0.015
  hpo: HP:0000978
  parent: bruising
  synonyms: [easy bruising, bruises easily, spontaneous bruising, unexplained bruises, bruisability, increased bruising,
    frequent bruising, scattered ecchymoses, multiple ecchymoses, bruises without injury, bruising minimal trauma,
    excessive bruising, multiple bruises]

gum_bleeding:
  name: Bleeding gums or oral mucosa
  kind: symptom
  background: 0.006
  hpo: HP:0000225
  parent: bleeding_tendency
  synonyms: [gingival bleeding, gums bleed, bleeding brushing teeth, blood blisters mouth, wet purpura,
    gingival haemorrhage, gingival oozing, oral mucosal bleeding]

prolonged_bleeding:
  name: Prolonged or excessive bleeding
  kind: symptom
  background: 0.005
  parent: bleeding_tendency
  synonyms: [prolonged bleeding, excessive bleeding, bleeding after tooth extraction, bleeding dental extraction,
    bleeding after circumcision, bleeding minor cuts, bleeding dental procedure, bleeding after tonsillectomy,
    bleeding would not stop, bleeding difficult to stop]

erythromelalgia:
  name: Erythromelalgia
  kind: symptom
  background: 0.0005
  hpo: HP:0032147
  synonyms: [burning redness hands, burning red feet, burning redness fingers]

aquagenic_pruritus:
  name: Itching after a hot bath
  kind: symptom
  background: 0.0004
  parent: itching
  synonyms: [aquagenic pruritus, itching after shower, pruritus after bath, itching hot water, itching warm shower,
    itching on contact with water]

alcohol_induced_node_pain:
  name: Node pain after alcohol
  kind: symptom
  background: 0.0002
  synonyms: [lymph node pain alcohol, neck pain drinking alcohol]

morning_dark_urine:
  name: Dark first urine of the day
  kind: symptom
  background: 0.0003
  synonyms: [dark urine waking, dark first morning urine, red first morning urine, dark early morning urine,
    dark urine every morning, dark urine clears during day, nocturnal haemoglobinuria episodes]

during_transfusion:
  name: Onset during or just after transfusion
  kind: symptom
  background: 0.001
  parent: blood_transfusion
  synonyms: [during transfusion, minutes after transfusion, hours after transfusion, minutes into transfusion,
    after starting transfusion, transfusion stopped, shortly after transfusion, hour into transfusion,
    midway through transfusion]

periodic_fever:
  name: Intermittent or recurrent fever
  kind: symptom
  background: 0.008
  hpo: HP:0032323
  parent: fever
  synonyms: [recurrent febrile episodes, recurrent episodes fever, febrile attacks, cyclical fever, intermittent fever,
    undulant fever, fever every other day, fever every third day, fever every 48 hours, tertian, recurrent fever,
    fever comes and goes, biphasic fever, saddleback fever, periodic fever, fever every month, quartan, episodic fever]

present_from_birth:
  name: Present from birth
  kind: symptom
  background: 0.012
  synonyms: [shortly after birth, hours after birth, minutes after birth, immediately after birth,
    hours after delivery newborn, soon after birth, apparent at birth, evident at birth, since he was born]

few_wet_nappies:
  name: Few wet nappies
  kind: symptom
  background: 0.003
  parent: oliguria
  synonyms: [decreased wet diapers, urate crystals diaper, brick dust diaper, fewer wet nappies, no wet diapers, only
    one wet nappy, dry nappies, hardly any wet nappies]
  denials: [normal wet diapers, normal wet nappies]

inconsolable_crying:
  name: Inconsolable crying or fussiness
  kind: symptom
  background: 0.005
  synonyms: [inconsolable crying, excessive crying, inconsolable, fussy, crying for hours, difficult to console,
    cannot be consoled, cannot be soothed, will not stop crying, crying nonstop, constant crying]
  denials: [easily consoled, consolable]

developmental_delay:
  name: Developmental delay
  kind: symptom
  background: 0.01
  hpo: HP:0001263
  synonyms: [delayed milestones, missed milestones, psychomotor delay, not meeting milestones, behind milestones,
    slow to reach milestones, failure to meet milestones]
  denials: [met milestones, meeting milestones, normal development, reached milestones, developmentally normal,
    development appropriate, milestones appropriate, milestones on time, milestones up to date]

motor_delay:
  name: Motor delay
  kind: symptom
  background: 0.003
  hpo: HP:0001270
  parent: developmental_delay
  synonyms: [delayed walking, late walker, cannot sit unsupported, unable to sit without support, not yet walking,
    poor head control, head lag, unable to roll over, cannot lift head, late to walk, not yet sitting, not yet crawling]

speech_delay:
  name: Speech delay
  kind: symptom
  background: 0.004
  hpo: HP:0000750
  parent: developmental_delay
  synonyms: [language delay, late talker, not yet talking, no words yet, late to talk]

developmental_regression:
  name: Developmental regression
  kind: symptom
  background: 0.001
  hpo: HP:0002376
  synonyms: [loss of milestones, loss acquired skills, psychomotor regression, regression milestones, lost skills,
    loss previously acquired, language regression, motor regression]

learning_difficulty:
  name: Learning difficulty
  kind: symptom
  background: 0.008
  synonyms: [learning disability, learning problems, slow learner, learning to read difficulty]

food_seeking:
  name: Food seeking or insatiable appetite
  kind: symptom
  background: 0.0004
  synonyms: [food seeking, insatiable appetite, steals food, hoards food, obsessed with food, food foraging,
    sneaks food]

second_wind:
  name: Second-wind phenomenon
  kind: symptom
  background: 0.0002
  synonyms: [second wind, resume exercise after brief rest, second wind effect]

exercise_cramps:
  name: Cramps with exercise
  kind: symptom
  background: 0.001
  synonyms: [exercise induced cramps, muscle cramps exertion, muscle stiffness exercise, exertional cramps]

acroparaesthesia:
  name: Burning pain of hands and feet
  kind: symptom
  background: 0.0008
  hpo: HP:0031006
  synonyms: [acroparaesthesia, burning palms soles, burning hands feet]

sexualised_behaviour:
  name: Sexualised behaviour in a child
  kind: symptom
  background: 0.0002
  synonyms: [sexualized behavior, inappropriate sexual knowledge, simulating intercourse, sexualized play]

waxing_waning_nodes:
  name: Waxing and waning nodes
  kind: symptom
  background: 0.0003
  parent: lymphadenopathy
  synonyms: [waxing waning lymphadenopathy, nodes come and go, nodes fluctuate size, waxing waning lymph nodes]

reduced_sweating:
  name: Reduced sweating
  kind: symptom
  background: 0.0005
  synonyms: [hypohidrosis, unable to sweat, rarely sweats, hypohidrotic]

spell_after_crying:
  name: Spell brought on by crying
  kind: symptom
  background: 0.0002
  synonyms: [holds breath crying, limp after crying, passes out crying, holds breath tantrum, turns blue tantrum,
    stops breathing crying]

spitting_up:
  name: Spitting up milk
  kind: symptom
  background: 0.001
  synonyms: [spits up breast milk, effortless spitting up, spits up formula, posseting, regurgitates milk]
