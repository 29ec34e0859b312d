# Model-written; not reviewed by a clinician.
dyspnoea:
  name: Dyspnoea
  kind: symptom
  background: 0.17
  hpo: HP:0002094
  synonyms: [dyspnoeic, short of breath, breathless, difficulty breathing, problems breathing, breathing difficulty,
    breathing problem, out of breath, hard to breathe, unable to breathe, cannot breathe, gasping for air, air hunger,
    winded, catch his breath, short winded, not get enough air, respiratory difficulty, couldn't get breath, can't get
    breath, cannot get breath, out of puff, short of puff, bit puffed, gets puffed]
  abbreviations: [SOB, DIB]

exertional_dyspnoea:
  name: Exertional dyspnoea
  kind: symptom
  background: 0.06
  hpo: HP:0002875
  parent: dyspnoea
  synonyms: [dyspnoea on exertion, dyspnoea with activity, dyspnoea on minimal exertion, dyspnoea on walking,
    dyspnoea climbing stairs, shortness of breath on exertion, shortness of breath with activity,
    shortness of breath on minimal exertion, shortness of breath on walking, shortness of breath climbing stairs,
    breathless on exertion, breathless with activity, breathless on minimal exertion, breathless on walking,
    breathless climbing stairs, exertional breathlessness, exertional shortness of breath, effort dyspnoea,
    dyspnea physical activity, shortness of breath exercise, difficulty breathing exertion, short of breath stairs,
    dyspnea exercise, winded stairs, winded walking, out of breath walking, out of breath stairs, out of breath effort,
    SOB on exertion, SOB with activity, dyspnea ambulation]
  abbreviations: [DOE, SOBOE]

rest_dyspnoea:
  name: Dyspnoea at rest
  kind: symptom
  background: 0.035
  hpo: HP:0033710
  parent: dyspnoea
  synonyms: [short of breath at rest, short of breath even at rest, breathless at rest, breathless even at rest,
    resting dyspnoea, dyspnoea even at rest, SOB at rest]

sudden_dyspnoea:
  name: Sudden dyspnoea
  kind: symptom
  background: 0.018
  parent: dyspnoea
  synonyms: [sudden shortness of breath, sudden breathlessness, sudden onset dyspnoea, sudden onset shortness of breath,
    sudden onset breathlessness, acute onset dyspnoea, acute onset shortness of breath, acute onset breathlessness,
    abrupt dyspnoea, sudden difficulty breathing, sudden SOB]

progressive_dyspnoea:
  name: Progressive dyspnoea
  kind: symptom
  background: 0.05
  parent: dyspnoea
  synonyms: [progressive shortness of breath, progressive breathlessness, worsening dyspnoea,
    worsening shortness of breath, worsening breathlessness, increasing dyspnoea, increasing shortness of breath,
    increasing breathlessness, worsening SOB, increasing SOB, increasing difficulty breathing,
    worsening difficulty breathing]

orthopnoea:
  name: Orthopnoea
  kind: symptom
  background: 0.02
  hpo: HP:0012764
  parent: dyspnoea
  synonyms: [orthopnoeic, breathless lying flat, breathless when lying down, short of breath lying flat, short of breath
    when lying down, dyspnoea lying flat, dyspnoea when lying down, cannot lie flat, unable to lie flat, difficulty
    lying flat, two pillows, three pillows, four pillows, 2 pillows, 3 pillows, 4 pillows, extra pillows, several
    pillows, sleeps upright, sleeps sitting up, sleeps propped up, sleeps in a recliner, sleeps in a chair, pillow
    orthopnoea, breathing worse lying flat, sleeping in a chair]

paroxysmal_nocturnal_dyspnoea:
  name: Paroxysmal nocturnal dyspnoea
  kind: symptom
  background: 0.012
  hpo: HP:0034807
  parent: dyspnoea
  synonyms: [nocturnal dyspnoea, wakes breathless, wakes gasping, wakes short of breath, wakes up breathless,
    wakes up gasping, wakes up short of breath, woke up breathless, woke up gasping, woke up short of breath,
    breathless at night, short of breath at night, bouts of choking at night, awakens short of breath, awakens gasping]
  abbreviations: [PND]

exercise_intolerance:
  name: Exercise intolerance
  kind: symptom
  background: 0.04
  hpo: HP:0003546
  synonyms: [reduced exercise tolerance, reduced exercise capacity, poor exercise tolerance, poor exercise capacity,
    declining exercise tolerance, declining exercise capacity, effort intolerance, tires easily,
    limited exercise tolerance, reduced stamina, reduced endurance]

cough:
  name: Cough
  kind: symptom
  background: 0.2
  hpo: HP:0012735
  synonyms: [coughy, tussis]

dry_cough:
  name: Dry cough
  kind: symptom
  background: 0.07
  hpo: HP:0031246
  parent: cough
  synonyms: [non productive cough, nonproductive cough, unproductive cough, hacking cough, tickly cough, cough is dry]

productive_cough:
  name: Productive cough
  kind: symptom
  background: 0.07
  hpo: HP:0031245
  parent: cough
  synonyms: [wet cough, chesty cough, moist cough, loose cough, cough productive of, cough with sputum,
    cough with phlegm, sputum production, coughing up phlegm, coughing up sputum, coughing up mucus, bringing up phlegm,
    bringing up sputum, bringing up mucus, phlegm, expectoration, white sputum, clear sputum, mucoid sputum,
    productive of mucus]

purulent_sputum:
  name: Purulent or discoloured sputum
  kind: symptom
  background: 0.035
  hpo: HP:0034777
  parent: productive_cough
  synonyms: [purulent sputum, green sputum, green phlegm, yellow sputum, yellow phlegm, mucopurulent sputum,
    mucopurulent phlegm, thick sputum, thick phlegm, coloured sputum, coloured phlegm, discoloured sputum,
    discoloured phlegm, sputum purulence, purulent phlegm]

foul_sputum:
  name: Foul sputum
  kind: symptom
  background: 0.002
  parent: productive_cough
  synonyms: [foul smelling sputum, putrid sputum, fetid sputum, malodorous sputum, offensive sputum,
    foul smelling phlegm]

copious_sputum:
  name: Copious or increased sputum
  kind: symptom
  background: 0.008
  parent: productive_cough
  synonyms: [copious sputum, increased sputum, more sputum, large amounts of sputum, large volumes of sputum,
    increased sputum volume, increased sputum production, bronchorrhoea, abundant sputum, copious phlegm]

frothy_sputum:
  name: Frothy sputum
  kind: symptom
  background: 0.002
  parent: productive_cough
  synonyms: [pink frothy sputum, pink sputum, pink froth, foamy sputum, frothy phlegm]

chronic_cough:
  name: Chronic cough
  kind: symptom
  background: 0.03
  hpo: HP:0034315
  parent: cough
  synonyms: [persistent cough, longstanding cough, long standing cough, cough for months,
    cough for years, cough for several months, lingering cough, cough every morning]

nocturnal_cough:
  name: Nocturnal cough
  kind: symptom
  background: 0.015
  parent: cough
  synonyms: [night cough, nighttime cough, night time cough, cough at night, cough worse at night]

barking_cough:
  name: Barking cough
  kind: symptom
  background: 0.004
  hpo: HP:0033121
  parent: cough
  synonyms: [barky cough, croupy cough, seal like cough, brassy cough]

paroxysmal_cough:
  name: Paroxysmal cough
  kind: symptom
  background: 0.006
  parent: cough
  synonyms: [coughing fits, coughing spells, coughing bouts, coughing paroxysms, fits of coughing, bouts of coughing,
    spasmodic cough, coughing attacks]

whoop:
  name: Inspiratory whoop
  kind: symptom
  background: 0.001
  synonyms: [whoop, whooping sound, whooping noise]

post_tussive_vomiting:
  name: Post tussive vomiting
  kind: symptom
  background: 0.003
  synonyms: [posttussive vomiting, posttussive emesis, post tussive emesis, vomiting after coughing]

haemoptysis:
  name: Haemoptysis
  kind: symptom
  background: 0.01
  hpo: HP:0002105
  parent: cough
  synonyms: [coughs up blood, bloody sputum, blood stained sputum, bloodstained sputum, blood streaked sputum,
    blood tinged sputum, blood in the sputum, cough with blood, blood streaked phlegm, bloody phlegm, blood in phlegm,
    spitting up blood]

wheeze:
  name: Wheeze
  kind: symptom
  background: 0.05
  synonyms: [wheezy, expiratory wheeze, polyphonic wheeze, bronchospasm, whistling breathing, whistling in the chest,
    sibilant rhonchi, wheezing sound]
  denials: [lungs clear, clear to auscultation, chest is clear, CTAB, CTA bilaterally, lungs CTA, clear breath sounds]

chest_pain:
  name: Chest pain
  kind: symptom
  background: 0.1
  hpo: HP:0100749
  synonyms: [chest discomfort, chest soreness, pain in the chest, discomfort in the chest, pain in the upper chest,
    pain in the lower chest, pain in the side of the chest, chest wall pain, thoracic discomfort, "pain, chest",
    "discomfort, chest"]
  abbreviations: [CP]

pleuritic_chest_pain:
  name: Pleuritic chest pain
  kind: symptom
  background: 0.025
  hpo: HP:0033771
  parent: chest_pain
  synonyms: [pleuritic, pleuritic pain, pleurisy, worse on inspiration, worse on deep inspiration, worse on deep
    breathing, pain on inspiration, pain on deep breathing, pain increases on inspiration, pain increases breathing,
    pain worse breathing, hurts to take a breath, painful respiration, sharp catch when breathing in, catches when I
    breathe in]

sharp_chest_pain:
  name: Sharp chest pain
  kind: symptom
  background: 0.03
  parent: chest_pain
  synonyms: [stabbing chest pain, knife like chest pain, sharp pain in the chest, stabbing pain in the chest]

pressure_chest_pain:
  name: Chest pressure
  kind: symptom
  background: 0.022
  parent: chest_pain
  synonyms: [crushing chest pain, crushing substernal chest pain, crushing central chest pain,
    crushing retrosternal chest pain, squeezing chest pain, squeezing substernal chest pain,
    squeezing central chest pain, squeezing retrosternal chest pain, pressure like chest pain,
    pressure like substernal chest pain, pressure like central chest pain, pressure like retrosternal chest pain,
    heavy chest pain, heavy substernal chest pain, heavy central chest pain, heavy retrosternal chest pain,
    constricting chest pain, constricting substernal chest pain, constricting central chest pain,
    constricting retrosternal chest pain, oppressive chest pain, oppressive substernal chest pain,
    oppressive central chest pain, oppressive retrosternal chest pain, crushing pain, chest heaviness,
    pressure in the chest, heaviness in the chest, substernal pressure, retrosternal pressure, anginal pain,
    chest squeezing, elephant on chest, heavy weight on chest, vice like chest pain, weight on chest, sitting on chest,
    band around chest, band across chest, chest being crushed, chest in a vice, gripping chest pain, tight band chest,
    heavy chest, heavy feeling in chest, clutching chest, something heavy on chest, weight behind the breastbone,
    tight weight chest, truck on chest, heavy ache chest, tightness and pressure chest]

central_chest_pain:
  name: Central chest pain
  kind: symptom
  background: 0.035
  parent: chest_pain
  synonyms: [substernal chest pain, substernal pain, substernal discomfort, substernal chest discomfort,
    retrosternal chest pain, retrosternal pain, retrosternal discomfort, retrosternal chest discomfort,
    precordial chest pain, precordial pain, precordial discomfort, precordial chest discomfort, midsternal chest pain,
    midsternal pain, midsternal discomfort, midsternal chest discomfort, pain behind the sternum,
    pain behind the breastbone, pain in the middle of the chest, pain in the centre of the chest]
  abbreviations: [SSCP]

exertional_chest_pain:
  name: Exertional chest pain
  kind: symptom
  background: 0.012
  parent: chest_pain
  synonyms: [chest pain on exertion, chest pain with exercise, chest pain with activity, chest pain when walking,
    chest pain climbing stairs, chest discomfort on exertion, chest discomfort with exercise,
    chest discomfort with activity, chest discomfort when walking, chest discomfort climbing stairs, exertional angina,
    exertional chest discomfort, exertional chest tightness, exertional chest pressure, effort angina]

rest_chest_pain:
  name: Chest pain at rest
  kind: symptom
  background: 0.02
  parent: chest_pain
  synonyms: [angina at rest, chest discomfort at rest, chest pressure at rest, rest angina, chest pain even at rest,
    pain came on at rest]

crescendo_chest_pain:
  name: Crescendo chest pain
  kind: symptom
  background: 0.004
  parent: chest_pain
  synonyms: [crescendo angina, worsening angina, accelerating angina, increasing angina, more frequent chest pain,
    increasingly frequent chest pain]

burning_chest_pain:
  name: Burning chest pain
  kind: symptom
  background: 0.012
  parent: chest_pain
  synonyms: [retrosternal burning, substernal burning, chest burning, burning in the chest,
    burning sensation in the chest, burning retrosternal pain, burning substernal pain]

sudden_chest_pain:
  name: Sudden chest pain
  kind: symptom
  background: 0.015
  parent: chest_pain
  synonyms: [sudden onset chest pain, acute onset chest pain, sudden severe chest pain]

tearing_pain:
  name: Tearing pain
  kind: symptom
  background: 0.002
  synonyms: [tearing sensation, ripping sensation, ripping pain, tearing in nature, tearing in character,
    tearing in quality]

positional_chest_pain:
  name: Pain eased by leaning forward
  kind: symptom
  background: 0.003
  parent: chest_pain
  synonyms: [relieved by leaning forward, relieved by sitting forward, relieved by sitting up leaning]

worse_lying_down:
  name: Worse lying down
  kind: symptom
  background: 0.02
  synonyms: [worse when lying flat, worse when supine, worse when recumbent]

pain_on_movement:
  name: Pain on movement
  kind: symptom
  background: 0.06
  synonyms: [worse with movement, worse with twisting, worse with moving, pain with motion]

radiation_to_arm_or_jaw:
  name: Pain radiating to the arm or jaw
  kind: symptom
  background: 0.014
  synonyms: [radiating to the arm, radiating to the jaw, radiating down the arm, spreads to the arm, spreads to the jaw,
    radiating to both arms, radiating to upper extremity, rad to arm, rad to jaw, going into jaw, going down left arm,
    goes down arm, up into jaw, radiating to neck and jaw, pain down the left arm, pain into the left arm, spreading
    down arm, moving down arm, shooting down left arm, ache down left arm, chest into left arm, chest and left arm,
    chest down left arm, jaw and left arm]

radiation_to_shoulder:
  name: Pain radiating to the shoulder
  kind: symptom
  background: 0.014
  synonyms: [radiating to the shoulder, trapezius ridge, spreads to the shoulder]

radiation_to_back:
  name: Pain radiating to the back
  kind: symptom
  background: 0.015
  synonyms: [radiating to the back, radiating through to the back, interscapular pain, pain between shoulder blades,
    pain between scapulae, boring through to back, through to the back, through to between the shoulder blades, goes
    through to back, pain going to the back]

relieved_by_rest:
  name: Relieved by rest
  kind: symptom
  background: 0.015
  synonyms: [resolves with rest, subsides with rest, settles with rest, goes away with rest]

relieved_by_nitrate:
  name: Relieved by nitrate
  kind: symptom
  background: 0.005
  synonyms: [relieved by nitroglycerin, relieved by GTN, relieved by sublingual nitroglycerin,
    responds to nitroglycerin, responds to GTN, responds to nitrates, responds to sublingual nitroglycerin,
    relieved by nitro, relieved by NTG]

relieved_by_antacid:
  name: Relieved by antacid
  kind: symptom
  background: 0.008
  synonyms: [responds to antacids, relieved by Tums, relieved by Maalox]

worse_after_meals:
  name: Worse after meals
  kind: symptom
  background: 0.025
  synonyms: [worse after eating, worse after food, postprandial pain, postprandial discomfort, postprandial burning,
    pain after large meals, burning after meals, discomfort after meals, symptoms after meals, worse postprandially]

chest_tightness:
  name: Chest tightness
  kind: symptom
  background: 0.035
  hpo: HP:0031352
  synonyms: [tight chest, tightness across the chest, chest feels tight]

palpitations:
  name: Palpitations
  kind: symptom
  background: 0.04
  hpo: HP:0001962
  synonyms: [racing heart, racing heartbeat, pounding heart, pounding heartbeat, fluttering heart, fluttering heartbeat,
    heart racing, heart pounding, heart fluttering, fluttering in the chest, rapid heartbeat, fast heartbeat, heart
    thumping, heart beating fast, awareness of heartbeat, heart jumping, heart flip flopping]

skipped_beats:
  name: Skipped beats
  kind: symptom
  background: 0.008
  parent: palpitations
  synonyms: [missed beats, extra beats, heart skips]

syncope:
  name: Syncope
  kind: symptom
  background: 0.025
  hpo: HP:0001279
  synonyms: [syncopal, fainting, passed out, blacked out, blackout, loss of consciousness, went unconscious, keeled
    over, collapsed and lost consciousness, knocked unconscious]
  abbreviations: [LOC, TLOC]
  unless_after: [are, is, were, very, shows, reveals, near, pre]

exertional_syncope:
  name: Exertional syncope
  kind: symptom
  background: 0.002
  parent: syncope
  synonyms: [syncope on exertion, syncope during exercise, fainted during exercise, fainted while running,
    fainted while playing, collapsed during exercise, collapsed while running, passed out during exercise,
    passed out while running, passed out while playing, syncope playing, lost consciousness exercising,
    lost consciousness playing, collapsed during game, collapsed during practice, lost consciousness running]

dizziness:
  name: Dizziness
  kind: symptom
  background: 0.08
  synonyms: [lightheaded, light headed, lightheadedness, light headedness, giddy, woozy]

faint_trigger:
  name: Prolonged standing or other vasovagal setting
  kind: symptom
  background: 0.01
  synonyms: [prolonged standing, standing for a long time, sight of blood, during venepuncture, during venipuncture,
    during a blood draw, hot crowded room]

fatigue:
  name: Fatigue
  kind: symptom
  background: 0.2
  hpo: HP:0012378
  synonyms: [tired, tiredness, exhaustion, exhausted, fatigability, low energy, lack of energy, generalised weakness,
    asthenia, worn out, lassitude, feels drained, run down feeling, knackered, wiped out, drained of energy]
  abbreviations: [TATT]

malaise:
  name: Malaise
  kind: symptom
  background: 0.1
  hpo: HP:0033834
  synonyms: [generally unwell, feels unwell, feels ill, flu like symptoms, flu like illness, feeling poorly,
    not feeling well, under the weather]

fever:
  name: Fever
  kind: symptom
  background: 0.2
  hpo: HP:0001945
  synonyms: [febrile, feverish, pyrexia, pyrexial, low grade fever, running a temperature, spiking temperatures, febrile
    episode, bit of a temp]
  denials: [afebrile, apyrexial, non febrile]
  unless_after: [hay, rheumatic, scarlet, yellow, valley]

chills:
  name: Chills
  kind: symptom
  background: 0.07
  hpo: HP:0025143
  synonyms: [rigors, shivering, shaking chills, teeth chattering, uncontrollable shaking, shivery]

night_sweats:
  name: Night sweats
  kind: symptom
  background: 0.02
  hpo: HP:0030166
  synonyms: [nocturnal sweats, sweats at night, wakes drenched sweat, soaks sheets sweat]

sweating:
  name: Sweating
  kind: symptom
  background: 0.04
  hpo: HP:0000975
  synonyms: [diaphoresis, diaphoretic, sweaty, clammy, perspiring, cold sweat, perspiration, hyperhidrosis,
    drenching sweats]

weight_loss:
  name: Weight loss
  kind: symptom
  background: 0.05
  hpo: HP:0001824
  synonyms: [lost weight, cachexia, cachectic, emaciated, lost pounds, lost kg, lost lb, clothes fit loosely,
    clothes have become loose, temporal wasting, dropped weight, weight is down, lost stone]
  denials: [weight stable]
  unless_after: [difficulty, trouble, to, recommend, recommended, encourage, encouraged]
  unless_before: [surgery, program, programme, plan, clinic, diet, goal, medication]

weight_gain:
  name: Weight gain
  kind: symptom
  background: 0.02
  synonyms: [gained weight, put on weight, gained pounds, gained kg, gained lb, increase in weight, weight is up]
  denials: [weight stable]

appetite_loss:
  name: Loss of appetite or poor intake
  kind: symptom
  background: 0.08
  hpo: HP:0004396
  synonyms: [loss of appetite, anorexia, poor appetite, reduced appetite, appetite loss, off his food, not hungry,
    lack of appetite, refuses to eat, poor oral intake, decreased oral intake, anorectic, not eating much,
    poor PO intake, decreased PO intake, not feel like eating]
  denials: [good appetite, normal appetite, eating well]

poor_feeding:
  name: Poor feeding
  kind: symptom
  background: 0.012
  hpo: HP:0011968
  synonyms: [feeding poorly, breastfeeding poorly, difficulty feeding, feeding difficulty, reduced feeding,
    refusing feeds, not feeding well, refuses bottle]
  denials: [feeding well]

failure_to_thrive:
  name: Failure to thrive
  kind: symptom
  background: 0.005
  hpo: HP:0001508
  synonyms: [poor weight gain, faltering growth, not gaining weight, weight below 3rd percentile,
    weight below 5th percentile, weight below third percentile, weight below fifth percentile, growth failure,
    growth retardation, falling growth curve, fallen percentiles, poor linear growth, poor somatic growth]
  abbreviations: [FTT]
  unless_after: [intrauterine, fetal]

myalgia:
  name: Myalgia
  kind: symptom
  background: 0.07
  hpo: HP:0003326
  synonyms: [muscle aches, muscle soreness, body aches, aching muscles, achy all over, aching all over]

joint_pain:
  name: Joint pain or arthritis
  kind: symptom
  background: 0.09
  hpo: HP:0002829
  synonyms: [joint pain, arthralgia, polyarthralgia, painful joints, joint tenderness, sore joints]
  unless_after: [rheumatoid, psoriatic]

back_pain:
  name: Back pain
  kind: symptom
  background: 0.08
  hpo: HP:0003418
  synonyms: [backache, lumbago, pain in the back, sore back, back discomfort, dorsalgia]

bone_pain:
  name: Bone pain
  kind: symptom
  background: 0.01
  hpo: HP:0002653
  synonyms: [bony pain, skeletal pain, bone tenderness, bony tenderness, aching bones]

headache:
  name: Headache
  kind: symptom
  background: 0.13
  hpo: HP:0002315
  synonyms: [head pain, cephalgia, cephalalgia]
  abbreviations: [HA]

sore_throat:
  name: Sore throat
  kind: symptom
  background: 0.08
  hpo: HP:0033050
  synonyms: [throat pain, pharyngitis, painful throat, scratchy throat, throat irritation, throat discomfort,
    raw throat]

coryza:
  name: Coryza
  kind: symptom
  background: 0.09
  synonyms: [runny nose, running nose, rhinorrhoea, nasal discharge, coryzal, cold symptoms, nasal drainage, dripping
    nose, sniffles, URI symptoms, upper respiratory symptoms, snotty, streaming nose]

anosmia:
  name: Loss of smell or taste
  kind: symptom
  background: 0.005
  hpo: HP:0000458
  synonyms: [anosmia, loss of smell, loss of taste, loss of sense of smell, ageusia, hyposmia, cannot smell,
    unable to smell, reduced sense of smell]

hoarseness:
  name: Hoarseness or voice change
  kind: symptom
  background: 0.015
  hpo: HP:0001609
  synonyms: [hoarseness, hoarse voice, dysphonia, voice change, raspy voice, husky voice, breathy voice, hoarse cry,
    rough voice, gravelly voice, croaky voice, croaky]

muffled_voice:
  name: Muffled voice
  kind: symptom
  background: 0.003
  synonyms: [hot potato voice]

drooling:
  name: Drooling
  kind: symptom
  background: 0.004
  hpo: HP:0002307
  synonyms: [sialorrhoea, pooling of saliva, pooling of secretions, unable to swallow saliva, dribbling saliva,
    unable to handle secretions]
  denials: [handling secretions, tolerating secretions]

dysphagia:
  name: Dysphagia
  kind: symptom
  background: 0.018
  hpo: HP:0002015
  synonyms: [difficulty swallowing, swallowing difficulty, food sticks, food gets stuck, food stuck in chest,
    food stuck in throat, problems swallowing, hard to swallow, impaired swallowing]

odynophagia:
  name: Odynophagia
  kind: symptom
  background: 0.015
  hpo: HP:0032043
  synonyms: [painful swallowing, swallowing discomfort, sore to swallow, hurts to swallow]

heartburn:
  name: Heartburn or indigestion
  kind: symptom
  background: 0.03
  hpo: HP:0002020
  synonyms: [heartburn, pyrosis, acid indigestion, indigestion, dyspepsia, reflux symptoms, heart burn, burning behind
    the breastbone]

acid_regurgitation:
  name: Regurgitation or sour taste
  kind: symptom
  background: 0.012
  synonyms: [acid regurgitation, sour taste, acid taste, bitter taste, waterbrash, water brash, acid in throat,
    acid comes up]

belching:
  name: Belching
  kind: symptom
  background: 0.012
  synonyms: [burping, eructation]

nausea:
  name: Nausea
  kind: symptom
  background: 0.14
  hpo: HP:0002018
  synonyms: [nauseous, nauseated, queasy, sick to stomach, N/V, N/V/D]

vomiting:
  name: Vomiting
  kind: symptom
  background: 0.11
  hpo: HP:0002013
  synonyms: [N/V, N/V/D, emesis, throwing up, threw up, vomitus, puking, can't keep anything down, unable to keep
    anything down, cannot keep food down, unable to keep food down, non bloody emesis, non bloody vomiting, been sick,
    being sick, thrown up, throws up, sick everywhere, chucking up]

retching:
  name: Retching or forceful vomiting
  kind: symptom
  background: 0.005
  parent: vomiting
  synonyms: [retching, forceful vomiting, violent vomiting, dry heaving]

haematemesis:
  name: Haematemesis
  kind: symptom
  background: 0.006
  hpo: HP:0002248
  parent: vomiting
  synonyms: [vomiting blood, coffee ground vomit, coffee ground emesis, bloody vomit, bloody emesis, blood in vomit,
    blood streaked vomit, blood tinged emesis, throwing up blood, coffee grounds, bloody vomitus,
    vomited bright red blood, threw up blood, vomited fresh blood, bringing up blood, sick with blood, sinkful of blood,
    vomited red blood, sick red blood, vomiting large amounts of fresh blood, vomiting fresh blood]

abdominal_pain:
  name: Abdominal pain
  kind: symptom
  background: 0.14
  hpo: HP:0002027
  synonyms: [stomach pain, abdominal discomfort, pain in the abdomen, stomachache, bellyache, stomach discomfort,
    sore abdomen, abd pain, abdo pain, abd discomfort]

epigastric_pain:
  name: Epigastric pain
  kind: symptom
  background: 0.035
  hpo: HP:0410019
  parent: abdominal_pain
  synonyms: [epigastric discomfort, epigastric burning, upper abdominal pain, pain in the epigastrium,
    midepigastric pain, mid epigastric pain, pain in pit of stomach, subxiphoid pain, upper abdominal discomfort,
    epigastralgia]
  unless_after: [right, left]

abdominal_distension:
  name: Abdominal distension
  kind: symptom
  background: 0.035
  hpo: HP:0003270
  synonyms: [abdominal distention, abdominal swelling, distended abdomen, protuberant abdomen,
    increasing abdominal girth, swollen belly, enlarging abdomen, abd distension, abd distended]
  denials: [nondistended, non distended, flat abdomen, abdomen soft and flat]

diarrhoea:
  name: Diarrhoea
  kind: symptom
  background: 0.07
  hpo: HP:0002014
  synonyms: [N/V/D, loose stools, loose bowel movements, runny stools, frequent bowel movements, increased stool
    frequency, loose motions, unformed stools, hyperdefecation, diarrhoeal, runny poo]

constipation:
  name: Constipation
  kind: symptom
  background: 0.04
  hpo: HP:0002019
  synonyms: [constipated, hard stools, infrequent bowel movements, difficulty passing stool, straining at stool,
    straining during defecation, straining with bowel movements, pellet like stools, hard bowel movements, infrequent
    stools, costive, trouble moving bowels, can't poo, bunged up]
  denials: [regular bowel movements, normal bowel movements]

gastrointestinal_bleeding:
  name: Gastrointestinal bleeding
  kind: symptom
  background: 0.018
  hpo: HP:0002239
  synonyms: [GI bleed, gastrointestinal haemorrhage, intestinal bleeding, GI haemorrhage]
  abbreviations: [GIB, UGIB, LGIB]

heavy_periods:
  name: Heavy periods
  kind: symptom
  background: 0.012
  synonyms: [menorrhagia, heavy menstrual bleeding, heavy menses, prolonged menses, menometrorrhagia, periods heavier,
    heavy menstrual periods, menses with clots, changes pads hourly, heavy menstrual flow, prolonged menstrual periods,
    hypermenorrhoea]

pica:
  name: Pica
  kind: symptom
  background: 0.002
  hpo: HP:0011856
  synonyms: [craving ice, chewing ice, eating ice, pagophagia, eats dirt, eats clay, eats paint chips]

dysuria:
  name: Dysuria
  kind: symptom
  background: 0.04
  hpo: HP:0100518
  synonyms: [painful urination, burning on urination, burning micturition, stinging urine, painful micturition, burning
    sensation urination, painful voiding, pain passing urine, burning while peeing, discomfort with urination, hurts to
    pee, burning with voiding, stinging when I wee, stings to pee, stinging on passing urine, hurts to wee, hurts when I
    pee, burns when I pee]

haematuria:
  name: Haematuria
  kind: symptom
  background: 0.02
  hpo: HP:0000790
  synonyms: [blood in the urine, bloody urine, red blood cells in urine, urinary blood]

nocturia:
  name: Nocturia
  kind: symptom
  background: 0.015
  hpo: HP:0000017
  synonyms: [urinating at night, passing urine at night, wakes to urinate, gets up to urinate, nighttime urination,
    waking to void, bathroom at night]

oliguria:
  name: Oliguria
  kind: symptom
  background: 0.015
  hpo: HP:0100520
  synonyms: [reduced urine output, poor urine output, anuria, oliguric, anuric, urinating less, no urine output,
    decreased urination, fewer wet diapers, scanty urine, low UOP, not urinating much]
  denials: [good urine output, normal urine output, adequate urine output]

leg_pain:
  name: Calf pain or tenderness
  kind: symptom
  background: 0.015
  hpo: HP:0012514
  synonyms: [calf pain, calf tenderness, calf cramp, tender calf, painful calf, Homans sign, pain on dorsiflexion calf,
    sore calf]
  denials: [calves nontender, calves soft]

rash:
  name: Rash
  kind: symptom
  background: 0.07
  synonyms: [skin eruption, exanthem, skin rash, dermatitis, cutaneous eruption, pruritic eruption]
  denials: [skin clear]

itching:
  name: Itching
  kind: symptom
  background: 0.035
  hpo: HP:0000989
  synonyms: [pruritus, itchy, pruritic, constantly scratching, keeps scratching]
  denials: [non pruritic, nonpruritic, non itchy]

anxiety:
  name: Anxiety
  kind: symptom
  background: 0.06
  hpo: HP:0000739
  synonyms: [anxious, nervousness, panicky, panic, apprehensive, nervous feeling, feels nervous, appears nervous,
    feels on edge, feels keyed up, feels tense, feels jittery, appears fearful]

sense_of_doom:
  name: Sense of doom
  kind: symptom
  background: 0.005
  hpo: HP:0033845
  synonyms: [impending doom, fear of dying, fear of losing control, about to die, feels going to die,
    afraid going to die, thought going to die, afraid of dying]

derealisation:
  name: Derealisation
  kind: symptom
  background: 0.003
  hpo: HP:5200218
  synonyms: [depersonalisation, feeling detached, feeling unreal, outside own body, watching himself from outside,
    watching herself from outside, like in a dream, out of body experience, detached from body, like a robot,
    surroundings unreal, dreamlike, outside observer]

paraesthesia:
  name: Paraesthesia
  kind: symptom
  background: 0.035
  hpo: HP:0003401
  synonyms: [tingling, pins and needles, prickling sensation, dysaesthesia, feels tingly, tingly sensation, P+N, P&N]

tremor:
  name: Tremor
  kind: symptom
  background: 0.02
  hpo: HP:0001337
  synonyms: [trembling, shaky, tremulous, shaking hands, hands shake]

confusion:
  name: Confusion
  kind: symptom
  background: 0.05
  hpo: HP:0001289
  synonyms: [confused, altered mental status, altered mentation, altered consciousness, disoriented, disorientated,
    disorientation, encephalopathy, encephalopathic, not oriented, oriented only to person, oriented only to self,
    mental status changes, altered sensorium, muddled, acting confused, mental change, mental status change,
    altered mentality, altered mental state, change in mentation, talking nonsense, not making sense, incoherent,
    delirious, stopped making sense, does not recognise family, doesn't recognise me, doesn't know who I am]
  abbreviations: [AMS]
  denials: [alert and oriented, fully oriented, mental status normal, oriented x3, oriented x4, oriented x 3,
    oriented x 4, oriented times three, oriented to person place and time, AAOx3, AOx3, A&Ox3, A&Ox4, normal mentation]

seizure:
  name: Seizure
  kind: symptom
  background: 0.018
  hpo: HP:0001250
  synonyms: [convulsion, seizing, convulsing, convulsive, epileptic fit, seizure activity, seizure like activity,
    fitting now, having a fit, had a fit, is fitting, started fitting, jerking all four limbs, post seizure,
    shaking all over and unresponsive, had fits, two fits, having fits, fitting]
  unless_after: [tight, loose, ill, poorly, well, coil, iud, implant, denture, lens, aid, shoe, brace, mask, pessary,
    spacer, orthotic, prosthesis, splint]
  unless_before: [shoes, clothes, clothing, dentures, mask, appointment, footwear]

focal_weakness:
  name: Focal neurological deficit
  kind: symptom
  background: 0.025
  synonyms: [focal weakness, focal deficit, lateralising signs, focal neurological signs, focal motor deficit,
    neurologic deficit, neuro deficit, focal neurologic findings, lateralising deficit]
  denials: [nonfocal, non focal, neurological examination normal, neurologic examination normal, neurologically intact,
    neuro intact, neurologic examination unremarkable, neurological examination unremarkable, neuro exam normal]

visual_disturbance:
  name: Visual disturbance
  kind: symptom
  background: 0.025
  synonyms: [vision changes, visual symptoms, vision problems, trouble seeing, visual complaints,
    difficulty with vision, eyesight problems]
  denials: [vision intact, vision normal]

sudden_onset:
  name: Sudden onset
  kind: symptom
  background: 0.09
  synonyms: [suddenly, abrupt onset, abruptly, came on suddenly, acute onset, out of nowhere, all of a sudden, sudden,
    abrupt, within seconds, out of the blue, instantly, in an instant]
  unless_after: [died]

episodic_symptoms:
  name: Recurrent episodes
  kind: symptom
  background: 0.09
  synonyms: [similar episodes, intermittent episodes, repeated episodes, episodic, recurrent attacks,
    intermittent symptoms, pain comes and goes, symptoms come and go]

choking:
  name: Choking or gagging
  kind: symptom
  background: 0.004
  synonyms: [choking, choking episode, gagging]

apnoea:
  name: Apnoea
  kind: symptom
  background: 0.003
  hpo: HP:0002104
  synonyms: [apnoeic episodes, apnoeic spells, pauses in breathing, stopped breathing, apnoeic]
  unless_after: [sleep]

raynaud_phenomenon:
  name: Raynaud phenomenon
  kind: symptom
  background: 0.004
  hpo: HP:0030880
  synonyms: [Raynaud, fingers turn white, fingers turn blue, fingers turn pale, fingertips turn white,
    fingertips turn blue, fingers blanch cold, fingers change colour, finger discoloration cold, hands turn blue cold]

xanthopsia:
  name: Yellow vision
  kind: symptom
  background: 0.0002
  parent: visual_disturbance
  synonyms: [xanthopsia, yellow halos, yellow tinted vision, yellow green vision, yellowish tinge vision,
    objects appear yellow]

snowfield_vision:
  name: Snowfield vision
  kind: symptom
  background: 0.0002
  parent: visual_disturbance
  synonyms: [snowstorm vision]

metallic_taste:
  name: Metallic taste
  kind: symptom
  background: 0.002
  hpo: HP:0031249
  synonyms: [tastes metal]

perioral_tingling:
  name: Perioral numbness
  kind: symptom
  background: 0.003
  parent: paraesthesia
  synonyms: [circumoral numbness, perioral tingling, perioral paresthesia, tingling around mouth, tingling lips,
    numb lips, numbness around mouth, numb tongue]

temperature_reversal:
  name: Hot-cold reversal
  kind: symptom
  background: 0.0002
  synonyms: [cold objects feel hot, reversed temperature sensation, hot feels cold]

inner_restlessness:
  name: Inner restlessness
  kind: symptom
  background: 0.001
  synonyms: [unable to sit still, urge to pace, constantly pacing, shifting from foot to foot, marching in place]

brain_zaps:
  name: Brain zaps
  kind: symptom
  background: 0.0002
  synonyms: [electric shock sensations head, electric zaps, electric zaps in head]

generalised_weakness:
  name: Weakness
  kind: symptom
  background: 0.12
  synonyms: [feels weak]

bleeding_anywhere:
  name: Bleeding
  kind: symptom
  background: 0.08
  synonyms: [haemorrhage, blood loss]
  unless_after: [non-, non]

urinary_symptoms:
  name: Urinary symptoms
  kind: symptom
  background: 0.06
  synonyms: [urinary complaints, urinary problems, change in urination, bladder symptoms, change in bladder habits,
    urinary changes, GU symptoms, genitourinary symptoms]

gastrointestinal_symptoms:
  name: Gastrointestinal symptoms
  kind: symptom
  background: 0.1
  synonyms: [GI symptoms, GI complaints, gastrointestinal complaints, GI upset, upset stomach, digestive problems]

respiratory_symptoms:
  name: Respiratory symptoms
  kind: symptom
  background: 0.1
  synonyms: [respiratory complaints, pulmonary symptoms]

neurological_symptoms:
  name: Neurological symptoms
  kind: symptom
  background: 0.05
  synonyms: [neurologic complaints]

constitutional_symptoms:
  name: Constitutional symptoms
  kind: symptom
  background: 0.05
  synonyms: [systemic symptoms, B symptoms]

incontinence_unspecified:
  name: Incontinence
  kind: symptom
  background: 0.03
  synonyms: [incontinent]

weight_change:
  name: Weight change
  kind: symptom
  background: 0.06
  synonyms: [weight fluctuation]
  denials: [weight stable]

appetite_change:
  name: Appetite change
  kind: symptom
  background: 0.06
  synonyms: [altered appetite]
  denials: [normal appetite]

hearing_change:
  name: Hearing change
  kind: symptom
  background: 0.02
  synonyms: [hearing problems, hearing disturbance]

speech_change:
  name: Speech change
  kind: symptom
  background: 0.02
  synonyms: [speech problems, speech difficulty, speech disturbance]
  denials: [normal speech, speech clear]

skin_change:
  name: Skin changes
  kind: symptom
  background: 0.04
  synonyms: [skin problems]

taste_change:
  name: Altered taste
  kind: symptom
  background: 0.005
  synonyms: [dysgeusia, taste change, taste disturbance]

congestion_unspecified:
  name: Congestion
  kind: symptom
  background: 0.04
  synonyms: [chest congestion]
  unless_after: [vascular, venous, hepatic, pulmonary, pelvic, passive, conjunctival]

cramping:
  name: Cramping
  kind: symptom
  background: 0.04
  synonyms: [crampy]

noisy_breathing:
  name: Noisy breathing
  kind: symptom
  background: 0.006
  synonyms: [rattly breathing, stertor]

homicidal_ideation:
  name: Homicidal ideation
  kind: symptom
  background: 0.002
  synonyms: [homicidal, homicidal thoughts, thoughts of harming others]

difficulty_with_stairs:
  name: Difficulty climbing stairs
  kind: symptom
  background: 0.008
  synonyms: [difficulty with stairs, unable to climb stairs, cannot climb stairs, struggles with stairs,
    difficulty walking upstairs]
