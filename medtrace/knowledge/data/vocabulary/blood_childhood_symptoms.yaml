# Model-written; not reviewed by a clinician.
bleeding_tendency:
  name: Bleeding tendency
  kind: symptom
  background: 0.025
  hpo: HP:0001892
  synonyms: [bleeding diathesis, bleeds easily, easy bleeding, bleeding problems, bleeding disorder,
    mucocutaneous bleeding]

easy_bruising:
  name: Easy bruising
  kind: symptom
  background: 0.012
  hpo: HP:0000978
  parent: bruising
  synonyms: [bruises easily, spontaneous bruising, unexplained bruises, bruisability, increased bruising,
    frequent bruising, scattered ecchymoses, multiple ecchymoses]

gum_bleeding:
  name: Bleeding gums
  kind: symptom
  background: 0.006
  hpo: HP:0000225
  parent: bleeding_tendency
  synonyms: [gingival bleeding, gums bleed, bleeding brushing teeth, mucosal bleeding, blood blisters mouth,
    wet purpura]

prolonged_bleeding:
  name: Prolonged bleeding
  kind: symptom
  background: 0.003
  parent: bleeding_tendency
  synonyms: [excessive bleeding, bleeding after tooth extraction, bleeding dental extraction,
    bleeding after circumcision, bleeding minor cuts, bleeding dental procedure, bleeding after tonsillectomy,
    bleeding would not stop]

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
  synonyms: [aquagenic pruritus, itching after shower, pruritus after bath, itching hot water, itching warm shower]

alcohol_induced_node_pain:
  name: Node pain after alcohol
  kind: symptom
  background: 0.0002
  synonyms: [lymph node pain alcohol, neck pain drinking alcohol]

morning_dark_urine:
  name: Dark urine in the morning
  kind: symptom
  background: 0.0003
  synonyms: [morning dark urine, morning red urine, morning cola urine, dark urine waking]

during_transfusion:
  name: Onset during or just after transfusion
  kind: symptom
  background: 0.001
  parent: blood_transfusion
  synonyms: [during transfusion, minutes after transfusion, hours after transfusion, minutes into transfusion,
    after starting transfusion, transfusion stopped, shortly after transfusion, hour into transfusion,
    transfusion started]

periodic_fever:
  name: Periodic fever
  kind: symptom
  background: 0.001
  hpo: HP:0032323
  parent: fever
  synonyms: [recurrent febrile episodes, recurrent episodes fever, febrile attacks, monthly fevers, cyclical fever,
    intermittent fever, undulant fever, fever every other day, fever every third day, fever every 48 hours, tertian,
    recurrent fever, fever comes and goes, biphasic fever, saddleback fever]

present_from_birth:
  name: Present from birth
  kind: symptom
  background: 0.008
  synonyms: [shortly after birth, hours after birth, minutes after birth, immediately after birth,
    hours after delivery newborn, soon after birth]

few_wet_nappies:
  name: Few wet nappies
  kind: symptom
  background: 0.003
  parent: oliguria
  synonyms: [decreased wet diapers, dry diapers, urate crystals diaper, brick dust diaper]

inconsolable_crying:
  name: Inconsolable crying
  kind: symptom
  background: 0.005
  synonyms: [excessive crying, inconsolable, fussy, crying for hours, difficult to console]

developmental_delay:
  name: Developmental delay
  kind: symptom
  background: 0.01
  hpo: HP:0001263
  synonyms: [delayed milestones, delayed development, missed milestones, psychomotor delay, not meeting milestones,
    behind milestones]
  denials: [met milestones, meeting milestones, normal development, reached milestones, developmentally normal,
    development appropriate]

motor_delay:
  name: Motor delay
  kind: symptom
  background: 0.003
  hpo: HP:0001270
  parent: developmental_delay
  synonyms: [delayed walking, late walker, cannot sit unsupported, unable to sit without support, not yet walking,
    poor head control, head lag, unable to roll over, cannot lift head]

speech_delay:
  name: Speech delay
  kind: symptom
  background: 0.004
  hpo: HP:0000750
  parent: developmental_delay
  synonyms: [language delay, delayed speech, late talker, not yet talking, speaks few words, absent speech]

developmental_regression:
  name: Developmental regression
  kind: symptom
  background: 0.001
  hpo: HP:0002376
  synonyms: [loss of milestones, loss acquired skills, no longer able sit, no longer speaks, lost ability speak,
    lost ability sit, psychomotor regression, regression milestones, lost skills]

learning_difficulty:
  name: Learning difficulty
  kind: symptom
  background: 0.008
  synonyms: [learning disability, learning problems, difficulty reading, slow learner]

food_seeking:
  name: Food seeking
  kind: symptom
  background: 0.0004
  synonyms: [insatiable appetite, steals food, hoards food, obsessed with food, food foraging]

second_wind:
  name: Second-wind phenomenon
  kind: symptom
  background: 0.0002
  synonyms: [second wind, resume exercise after brief rest]

exercise_cramps:
  name: Cramps with exercise
  kind: symptom
  background: 0.001
  synonyms: [exercise induced cramps, muscle cramps exertion, muscle stiffness exercise]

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
  synonyms: [sexualized behavior, inappropriate sexual knowledge, simulating intercourse, hymenal tear]

waxing_waning_nodes:
  name: Waxing and waning nodes
  kind: symptom
  background: 0.0003
  parent: lymphadenopathy
  synonyms: [waxing waning lymphadenopathy, waxing waning swelling, nodes come and go, nodes fluctuate size]

reduced_sweating:
  name: Reduced sweating
  kind: symptom
  background: 0.0005
  synonyms: [hypohidrosis, unable to sweat, rarely sweats]
