# Model-written; not reviewed by a clinician.
dyspnoea:
  name: Dyspnoea
  kind: symptom
  background: 0.17
  synonyms: [dyspnoeic, short of breath, shortness of breath, breathless, breathlessness, difficulty breathing,
    trouble breathing, difficulty in breathing, difficulty with breathing, problems breathing, breathing difficulty,
    breathing difficulties, breathing problem, out of breath, hard to breathe, struggling to breathe,
    unable to breathe, cannot breathe, can't breathe, gasping for air, gasping for breath, air hunger,
    winded, catch his breath, catch her breath, catch my breath, catching his breath, catching her breath,
    catching my breath, dyspnea, dyspneic]
  abbreviations: [SOB, DIB]

exertional_dyspnoea:
  name: Exertional dyspnoea
  kind: symptom
  background: 0.06
  parent: dyspnoea
  synonyms: [dyspnoea on exertion, dyspnoea with exertion, dyspnoea with activity, dyspnoea on minimal exertion,
    dyspnoea on walking, dyspnoea when walking, dyspnoea climbing stairs, shortness of breath on exertion,
    shortness of breath with exertion, shortness of breath with activity, shortness of breath on minimal exertion,
    shortness of breath on walking, shortness of breath when walking, shortness of breath climbing stairs,
    short of breath on exertion, short of breath with exertion, short of breath with activity, short of breath on minimal exertion,
    short of breath on walking, short of breath when walking, short of breath climbing stairs, breathless on exertion,
    breathless with exertion, breathless with activity, breathless on minimal exertion, breathless on walking,
    breathless when walking, breathless climbing stairs, breathlessness on exertion, breathlessness with exertion,
    breathlessness with activity, breathlessness on minimal exertion, breathlessness on walking, breathlessness when walking,
    breathlessness climbing stairs, exertional breathlessness, exertional shortness of breath, effort dyspnoea,
    exertional dyspnea, dyspnea on exertion, dyspnea with exertion, dyspnea with activity, dyspnea on minimal exertion,
    dyspnea on walking, dyspnea when walking, dyspnea climbing stairs, effort dyspnea]
  abbreviations: [DOE, SOBOE]

rest_dyspnoea:
  name: Dyspnoea at rest
  kind: symptom
  background: 0.035
  parent: dyspnoea
  synonyms: [short of breath at rest, short of breath even at rest, shortness of breath at rest, shortness of breath even at rest,
    breathless at rest, breathless even at rest, breathlessness at rest, breathlessness even at rest,
    resting dyspnoea, dyspnoea even at rest, dyspnea at rest, resting dyspnea, dyspnea even at rest]

sudden_dyspnoea:
  name: Sudden dyspnoea
  kind: symptom
  background: 0.018
  parent: dyspnoea
  synonyms: [sudden shortness of breath, sudden breathlessness, sudden onset dyspnoea, sudden onset shortness of breath,
    sudden onset breathlessness, sudden onset of dyspnoea, sudden onset of shortness of breath, sudden onset of breathlessness,
    acute onset dyspnoea, acute onset shortness of breath, acute onset breathlessness, acute onset of dyspnoea,
    acute onset of shortness of breath, acute onset of breathlessness, suddenly breathless, suddenly short of breath,
    sudden dyspnea, sudden onset dyspnea, sudden onset of dyspnea, acute onset dyspnea, acute onset of dyspnea]

progressive_dyspnoea:
  name: Progressive dyspnoea
  kind: symptom
  background: 0.05
  parent: dyspnoea
  synonyms: [progressive shortness of breath, progressive breathlessness, worsening dyspnoea, worsening shortness of breath,
    worsening breathlessness, increasing dyspnoea, increasing shortness of breath, increasing breathlessness,
    increased dyspnoea, increased shortness of breath, increased breathlessness, increasingly breathless,
    increasingly short of breath, progressive dyspnea, worsening dyspnea, increasing dyspnea, increased dyspnea]

orthopnoea:
  name: Orthopnoea
  kind: symptom
  background: 0.02
  parent: dyspnoea
  synonyms: [orthopnoeic, breathless lying flat, breathless when lying flat, breathless when lying down,
    breathless while lying down, short of breath lying flat, short of breath when lying flat, short of breath when lying down,
    short of breath while lying down, shortness of breath lying flat, shortness of breath when lying flat,
    shortness of breath when lying down, shortness of breath while lying down, dyspnoea lying flat,
    dyspnoea when lying flat, dyspnoea when lying down, dyspnoea while lying down, cannot lie flat,
    can't lie flat, unable to lie flat, inability to lie flat, difficulty lying flat, two pillows,
    three pillows, four pillows, 2 pillows, 3 pillows, 4 pillows, extra pillows, several pillows,
    sleeps upright, sleeps sitting up, sleeps propped up, sleeps in a recliner, sleeps in a chair,
    orthopnea, orthopneic, dyspnea lying flat, dyspnea when lying flat, dyspnea when lying down, dyspnea while lying down]

paroxysmal_nocturnal_dyspnoea:
  name: Paroxysmal nocturnal dyspnoea
  kind: symptom
  background: 0.012
  parent: dyspnoea
  synonyms: [nocturnal dyspnoea, wakes breathless, wakes gasping, wakes short of breath, wakes up breathless,
    wakes up gasping, wakes up short of breath, waking breathless, waking gasping, waking short of breath,
    waking up breathless, waking up gasping, waking up short of breath, woke up breathless, woke up gasping,
    woke up short of breath, breathless at night, short of breath at night, shortness of breath at night,
    bouts of choking at night, paroxysmal nocturnal dyspnea, nocturnal dyspnea]
  abbreviations: [PND]

exercise_intolerance:
  name: Exercise intolerance
  kind: symptom
  background: 0.04
  synonyms: [reduced exercise tolerance, reduced exercise capacity, decreased exercise tolerance,
    decreased exercise capacity, poor exercise tolerance, poor exercise capacity, declining exercise tolerance,
    declining exercise capacity, effort intolerance, tires easily]

cough:
  name: Cough
  kind: symptom
  background: 0.2
  synonyms: [coughing, coughed, coughy, tussis]

dry_cough:
  name: Dry cough
  kind: symptom
  background: 0.07
  parent: cough
  synonyms: [non productive cough, nonproductive cough, unproductive cough, hacking cough, tickly cough,
    cough is dry]

productive_cough:
  name: Productive cough
  kind: symptom
  background: 0.07
  parent: cough
  synonyms: [wet cough, chesty cough, moist cough, loose cough, cough productive of, cough with sputum,
    cough with phlegm, cough and sputum, cough and phlegm, sputum production, coughing up phlegm,
    coughing up sputum, coughing up mucus, coughs up phlegm, coughs up sputum, coughs up mucus, bringing up phlegm,
    bringing up sputum, bringing up mucus, phlegm, expectoration, white sputum, clear sputum, mucoid sputum]

purulent_sputum:
  name: Purulent sputum
  kind: symptom
  background: 0.035
  parent: productive_cough
  synonyms: [green sputum, green phlegm, yellow sputum, yellow phlegm, greenish sputum, greenish phlegm,
    yellowish sputum, yellowish phlegm, mucopurulent sputum, mucopurulent phlegm, thick sputum, thick phlegm,
    coloured sputum, coloured phlegm, discoloured sputum, discoloured phlegm, rusty sputum, rust coloured sputum,
    currant jelly sputum, sputum purulence, colored sputum, colored phlegm, discolored sputum, discolored phlegm,
    rust colored sputum]

foul_sputum:
  name: Foul sputum
  kind: symptom
  background: 0.002
  parent: productive_cough
  synonyms: [foul smelling sputum, putrid sputum, fetid sputum, malodorous sputum, offensive sputum,
    foul smelling phlegm]

copious_sputum:
  name: Copious sputum
  kind: symptom
  background: 0.008
  parent: productive_cough
  synonyms: [increased sputum, increasing sputum, more sputum, daily sputum, large amounts of sputum,
    large volumes of sputum, increased sputum volume, increased sputum production, bronchorrhoea,
    bronchorrhea]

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
  parent: cough
  synonyms: [persistent cough, longstanding cough, long standing cough, daily cough, morning cough,
    smoker's cough, cough for months, cough for years, cough for several months]

nocturnal_cough:
  name: Nocturnal cough
  kind: symptom
  background: 0.015
  parent: cough
  synonyms: [night cough, nighttime cough, night time cough, cough at night, coughing at night, cough worse at night]

barking_cough:
  name: Barking cough
  kind: symptom
  background: 0.004
  parent: cough
  synonyms: [barky cough, croupy cough, seal like cough, brassy cough]

paroxysmal_cough:
  name: Paroxysmal cough
  kind: symptom
  background: 0.006
  parent: cough
  synonyms: [coughing fits, coughing spells, coughing bouts, coughing paroxysms, fits of coughing,
    paroxysms of coughing, bouts of coughing, spasmodic cough]

whoop:
  name: Inspiratory whoop
  kind: symptom
  background: 0.001
  synonyms: [whoop, whooping sound, whooping noise]

post_tussive_vomiting:
  name: Post tussive vomiting
  kind: symptom
  background: 0.003
  synonyms: [posttussive vomiting, posttussive emesis, post tussive emesis, vomiting after coughing,
    vomits after coughing]

haemoptysis:
  name: Haemoptysis
  kind: symptom
  background: 0.01
  parent: cough
  synonyms: [coughs up blood, coughs blood, coughing up blood, coughing blood, coughed up blood, coughed blood,
    bloody sputum, blood stained sputum, bloodstained sputum, blood streaked sputum, blood tinged sputum,
    blood in the sputum, blood in his sputum, blood in her sputum, blood in my sputum, blood in sputum,
    hemoptysis]

wheeze:
  name: Wheeze
  kind: symptom
  background: 0.05
  synonyms: [wheezing, wheezy, expiratory wheeze, polyphonic wheeze, bronchospasm, whistling breathing,
    whistling in the chest]

chest_pain:
  name: Chest pain
  kind: symptom
  background: 0.1
  synonyms: [chest discomfort, chest ache, chest soreness, pain in the chest, pain in his chest, pain in her chest,
    pain in my chest, discomfort in the chest, discomfort in his chest, discomfort in her chest, discomfort in my chest,
    pain in the upper chest, pain in the lower chest, pain in the side of the chest, thoracic pain, chest hurts, chest wall pain]
  abbreviations: [CP]

pleuritic_chest_pain:
  name: Pleuritic chest pain
  kind: symptom
  background: 0.025
  parent: chest_pain
  synonyms: [pleuritic, pleuritic pain, pleurisy, worse on inspiration, worse on deep inspiration,
    worse on breathing, worse on deep breathing, worse on deep breaths, worse with inspiration, worse with deep inspiration,
    worse with breathing, worse with deep breathing, worse with deep breaths, worsens on inspiration,
    worsens on deep inspiration, worsens on breathing, worsens on deep breathing, worsens on deep breaths,
    worsens with inspiration, worsens with deep inspiration, worsens with breathing, worsens with deep breathing,
    worsens with deep breaths, worsened on inspiration, worsened on deep inspiration, worsened on breathing,
    worsened on deep breathing, worsened on deep breaths, worsened with inspiration, worsened with deep inspiration,
    worsened with breathing, worsened with deep breathing, worsened with deep breaths, increases on inspiration,
    increases on deep inspiration, increases on breathing, increases on deep breathing, increases on deep breaths,
    increases with inspiration, increases with deep inspiration, increases with breathing, increases with deep breathing,
    increases with deep breaths, pain on inspiration, pain on breathing, pain on deep breathing, pain with inspiration,
    pain with breathing, pain with deep breathing, hurts to breathe, worse on breathing in, worse when breathing in]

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
  synonyms: [crushing chest pain, crushing substernal chest pain, crushing central chest pain, crushing retrosternal chest pain,
    squeezing chest pain, squeezing substernal chest pain, squeezing central chest pain, squeezing retrosternal chest pain,
    pressure like chest pain, pressure like substernal chest pain, pressure like central chest pain,
    pressure like retrosternal chest pain, heavy chest pain, heavy substernal chest pain, heavy central chest pain,
    heavy retrosternal chest pain, constricting chest pain, constricting substernal chest pain, constricting central chest pain,
    constricting retrosternal chest pain, oppressive chest pain, oppressive substernal chest pain,
    oppressive central chest pain, oppressive retrosternal chest pain, crushing pain, chest heaviness,
    pressure in the chest, pressure on the chest, heaviness in the chest, heaviness on the chest,
    weight in the chest, weight on the chest, substernal pressure, retrosternal pressure, anginal pain]

central_chest_pain:
  name: Central chest pain
  kind: symptom
  background: 0.035
  parent: chest_pain
  synonyms: [substernal chest pain, substernal pain, substernal discomfort, substernal chest discomfort,
    retrosternal chest pain, retrosternal pain, retrosternal discomfort, retrosternal chest discomfort,
    precordial chest pain, precordial pain, precordial discomfort, precordial chest discomfort, midsternal chest pain,
    midsternal pain, midsternal discomfort, midsternal chest discomfort, pain behind the sternum,
    pain behind the breastbone]

exertional_chest_pain:
  name: Exertional chest pain
  kind: symptom
  background: 0.012
  parent: chest_pain
  synonyms: [chest pain on exertion, chest pain with exertion, chest pain with exercise, chest pain with activity,
    chest pain when walking, chest pain climbing stairs, chest discomfort on exertion, chest discomfort with exertion,
    chest discomfort with exercise, chest discomfort with activity, chest discomfort when walking,
    chest discomfort climbing stairs, exertional angina, exertional chest discomfort, exertional chest tightness,
    exertional chest pressure, effort angina]

rest_chest_pain:
  name: Chest pain at rest
  kind: symptom
  background: 0.02
  parent: chest_pain
  synonyms: [angina at rest, chest discomfort at rest, chest pressure at rest, rest angina, chest pain even at rest]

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
  synonyms: [retrosternal burning, substernal burning, chest burning, burning in the chest, burning sensation in the chest,
    burning retrosternal pain, burning substernal pain]

sudden_chest_pain:
  name: Sudden chest pain
  kind: symptom
  background: 0.015
  parent: chest_pain
  synonyms: [sudden onset chest pain, sudden onset of chest pain, acute onset chest pain, acute onset of chest pain,
    sudden severe chest pain]

tearing_pain:
  name: Tearing pain
  kind: symptom
  background: 0.002
  synonyms: [tearing chest pain, tearing back pain, tearing sensation, ripping chest pain, ripping back pain,
    ripping sensation, ripping pain, pain is tearing, tearing in nature, tearing in character, tearing in quality]

positional_chest_pain:
  name: Pain eased by leaning forward
  kind: symptom
  background: 0.003
  parent: chest_pain
  synonyms: [relieved by leaning forward, relieved by sitting forward, relieved with leaning forward,
    relieved with sitting forward, relieved on leaning forward, relieved on sitting forward, relieved when leaning forward,
    relieved when sitting forward, improved by leaning forward, improved by sitting forward, improved with leaning forward,
    improved with sitting forward, improved on leaning forward, improved on sitting forward, improved when leaning forward,
    improved when sitting forward, improves by leaning forward, improves by sitting forward, improves with leaning forward,
    improves with sitting forward, improves on leaning forward, improves on sitting forward, improves when leaning forward,
    improves when sitting forward, better by leaning forward, better by sitting forward, better with leaning forward,
    better with sitting forward, better on leaning forward, better on sitting forward, better when leaning forward,
    better when sitting forward, eased by leaning forward, eased by sitting forward, eased with leaning forward,
    eased with sitting forward, eased on leaning forward, eased on sitting forward, eased when leaning forward,
    eased when sitting forward, positional chest pain]

worse_lying_down:
  name: Worse lying down
  kind: symptom
  background: 0.02
  synonyms: [worse when lying down, worse when lying flat, worse when supine, worse on lying down,
    worse on lying flat, worse on supine, worse while lying down, worse while lying flat, worse while supine,
    worsens when lying down, worsens when lying flat, worsens when supine, worsens on lying down,
    worsens on lying flat, worsens on supine, worsens while lying down, worsens while lying flat,
    worsens while supine, worse lying flat]

pain_on_movement:
  name: Pain on movement
  kind: symptom
  background: 0.06
  synonyms: [worse with movement, worse with twisting, worse with moving, worse on movement, worse on twisting,
    worse on moving, worsens with movement, worsens with twisting, worsens with moving, worsens on movement,
    worsens on twisting, worsens on moving, aggravated by movement, pain with movement]

radiation_to_arm_or_jaw:
  name: Pain radiating to the arm or jaw
  kind: symptom
  background: 0.014
  synonyms: [radiating to the arm, radiating to the jaw, radiating to his arm, radiating to his jaw,
    radiating to her arm, radiating to her jaw, radiates to the arm, radiates to the jaw, radiates to his arm,
    radiates to his jaw, radiates to her arm, radiates to her jaw, radiation to the arm, radiation to the jaw,
    radiation to his arm, radiation to his jaw, radiation to her arm, radiation to her jaw, radiated to the arm,
    radiated to the jaw, radiated to his arm, radiated to his jaw, radiated to her arm, radiated to her jaw,
    radiating to arm, radiating to jaw, radiates to arm, radiates to jaw, radiation to arm, radiation to jaw,
    radiating down the arm, radiating down his arm, radiating down her arm, radiating into the arm,
    radiating into his arm, radiating into her arm, radiates down the arm, radiates down his arm,
    radiates down her arm, radiates into the arm, radiates into his arm, radiates into her arm, spreads to the arm,
    spreads to the jaw, spreading to the arm, spreading to the jaw, radiating to both arms]

radiation_to_shoulder:
  name: Pain radiating to the shoulder
  kind: symptom
  background: 0.014
  synonyms: [radiating to the shoulder, radiating to his shoulder, radiating to her shoulder, radiates to the shoulder,
    radiates to his shoulder, radiates to her shoulder, radiation to the shoulder, radiation to his shoulder,
    radiation to her shoulder, trapezius ridge]

radiation_to_back:
  name: Pain radiating to the back
  kind: symptom
  background: 0.015
  synonyms: [radiating to the back, radiating to his back, radiating to her back, radiates to the back,
    radiates to his back, radiates to her back, radiation to the back, radiation to his back, radiation to her back,
    radiated to the back, radiated to his back, radiated to her back, radiating through to the back,
    radiating to back, radiates through to the back, radiates to back, interscapular pain, between the shoulder blades,
    between the scapulae, between his shoulder blades, between his scapulae, between her shoulder blades,
    between her scapulae]

relieved_by_rest:
  name: Relieved by rest
  kind: symptom
  background: 0.015
  synonyms: [relieved with rest, resolves with rest, improves with rest, subsides with rest, settles with rest,
    eases with rest, better with rest, goes away with rest, resolves at rest]

relieved_by_nitrate:
  name: Relieved by nitrate
  kind: symptom
  background: 0.005
  synonyms: [relieved by nitroglycerin, relieved by GTN, relieved by sublingual nitroglycerin, relieved with nitroglycerin,
    relieved with GTN, relieved with nitrates, relieved with sublingual nitroglycerin, responds to nitroglycerin,
    responds to GTN, responds to nitrates, responds to sublingual nitroglycerin, improved with nitroglycerin,
    improved with GTN, improved with nitrates, improved with sublingual nitroglycerin]

relieved_by_antacid:
  name: Relieved by antacid
  kind: symptom
  background: 0.008
  synonyms: [relieved with antacids, improves with antacids, better with antacids, responds to antacids]

worse_after_meals:
  name: Worse after meals
  kind: symptom
  background: 0.025
  synonyms: [worse after eating, worse after food, worsens after eating, worsens after meals, worsens after food,
    after large meals, after heavy meals, after spicy meals, postprandial pain, postprandial discomfort,
    postprandial burning]

chest_tightness:
  name: Chest tightness
  kind: symptom
  background: 0.035
  synonyms: [tight chest, tightness in the chest, tightness in his chest, tightness in her chest,
    tightness in my chest, tightness of the chest, tightness of his chest, tightness of her chest,
    tightness of my chest, tightness across the chest, tightness across his chest, tightness across her chest,
    tightness across my chest, chest feels tight]

palpitations:
  name: Palpitations
  kind: symptom
  background: 0.04
  synonyms: [racing heart, racing heartbeat, pounding heart, pounding heartbeat, fluttering heart,
    fluttering heartbeat, heart racing, heart pounding, heart fluttering, heart is racing, heart was racing,
    fluttering in the chest, fluttering in his chest, fluttering in her chest, rapid heartbeat, fast heartbeat]

skipped_beats:
  name: Skipped beats
  kind: symptom
  background: 0.008
  parent: palpitations
  synonyms: [missed beats, extra beats, skipping beats, heart skips, skips a beat]

syncope:
  name: Syncope
  kind: symptom
  background: 0.025
  synonyms: [syncopal, fainting, fainted, passed out, passing out, blacked out, blacking out, blackout,
    loss of consciousness, lost consciousness]
  abbreviations: [LOC, TLOC]

exertional_syncope:
  name: Exertional syncope
  kind: symptom
  background: 0.002
  parent: syncope
  synonyms: [syncope on exertion, syncope with exertion, syncope during exercise, fainted during exercise,
    fainted while running, fainted while playing, fainted while exercising, collapsed during exercise,
    collapsed while running, collapsed while playing, collapsed while exercising, passed out during exercise,
    passed out while running, passed out while playing, passed out while exercising]

dizziness:
  name: Dizziness
  kind: symptom
  background: 0.08
  synonyms: [dizzy, lightheaded, light headed, lightheadedness, light headedness, presyncope, near syncope,
    feeling faint, felt faint, feels faint, giddy, giddiness]

faint_trigger:
  name: Prolonged standing
  kind: symptom
  background: 0.004
  synonyms: [standing for a long time, sight of blood, during venepuncture, during venipuncture, during a blood draw,
    hot crowded room]

fatigue:
  name: Fatigue
  kind: symptom
  background: 0.2
  synonyms: [fatigued, tired, tiredness, exhaustion, exhausted, fatigability, lethargy, lethargic,
    low energy, lack of energy, generalised weakness, general weakness, asthenia, generalized weakness]

malaise:
  name: Malaise
  kind: symptom
  background: 0.1
  synonyms: [generally unwell, feels unwell, feels ill, feeling unwell, feeling ill, felt unwell,
    felt ill, flu like symptoms, flu like illness]

fever:
  name: Fever
  denials: [afebrile, apyrexial]
  kind: symptom
  background: 0.2
  synonyms: [febrile, feverish, pyrexia, pyrexial, low grade fever, running a temperature]

chills:
  name: Chills
  kind: symptom
  background: 0.07
  synonyms: [rigors, shivering, shivers, shaking chills]

night_sweats:
  name: Night sweats
  kind: symptom
  background: 0.02
  synonyms: [nocturnal sweats, nocturnal sweating, sweats at night, sweating at night, drenching sweats]

sweating:
  name: Sweating
  kind: symptom
  background: 0.04
  synonyms: [diaphoresis, diaphoretic, sweaty, sweats, clammy, perspiring, cold sweat]

weight_loss:
  name: Weight loss
  kind: symptom
  background: 0.05
  synonyms: [lost weight, losing weight, loss of weight, cachexia, cachectic, emaciated]

weight_gain:
  name: Weight gain
  kind: symptom
  background: 0.02
  synonyms: [gained weight, gaining weight, put on weight, fluid retention]

appetite_loss:
  name: Loss of appetite
  kind: symptom
  background: 0.08
  synonyms: [anorexia, poor appetite, reduced appetite, decreased appetite, appetite loss, off his food,
    off her food]

poor_feeding:
  name: Poor feeding
  kind: symptom
  background: 0.012
  synonyms: [feeding poorly, breastfeeding poorly, difficulty feeding, trouble feeding, feeding difficulty,
    feeding difficulties, reduced feeding, decreased feeding, refusing feeds]

failure_to_thrive:
  name: Failure to thrive
  kind: symptom
  background: 0.005
  synonyms: [poor weight gain, poor growth, faltering growth]

myalgia:
  name: Myalgia
  kind: symptom
  background: 0.07
  synonyms: [muscle aches, muscle pain, muscle soreness, body aches, aching muscles, aching all over]

joint_pain:
  name: Joint pain
  kind: symptom
  background: 0.07
  synonyms: [arthralgia, polyarthralgia, painful joints, aching joints, swollen joints, joint swelling,
    polyarthritis]

back_pain:
  name: Back pain
  kind: symptom
  background: 0.08
  synonyms: [backache, lumbago, pain in the back, pain in his back, pain in her back]

bone_pain:
  name: Bone pain
  kind: symptom
  background: 0.01
  synonyms: [bony pain, skeletal pain]

headache:
  name: Headache
  kind: symptom
  background: 0.13
  synonyms: [head pain, cephalgia, head hurts]

sore_throat:
  name: Sore throat
  kind: symptom
  background: 0.08
  synonyms: [throat pain, pharyngitis, painful throat, scratchy throat]

coryza:
  name: Coryza
  kind: symptom
  background: 0.09
  synonyms: [runny nose, stuffy nose, blocked nose, running nose, rhinorrhoea, nasal congestion, nasal discharge,
    coryzal, sneezing, cold symptoms, rhinorrhea]

anosmia:
  name: Anosmia
  kind: symptom
  background: 0.005
  synonyms: [loss of smell, loss of taste, loss of sense of smell, lost smell, lost taste, lost sense of smell,
    ageusia, hyposmia, dysgeusia]

hoarseness:
  name: Hoarseness
  kind: symptom
  background: 0.015
  synonyms: [hoarse, hoarse voice, dysphonia, voice change]

muffled_voice:
  name: Muffled voice
  kind: symptom
  background: 0.003
  synonyms: [hot potato voice]

drooling:
  name: Drooling
  kind: symptom
  background: 0.004
  synonyms: [sialorrhoea, pooling of saliva, pooling of secretions, unable to swallow saliva, sialorrhea]

dysphagia:
  name: Dysphagia
  kind: symptom
  background: 0.018
  synonyms: [difficulty swallowing, trouble swallowing, difficulty in swallowing, swallowing difficulty,
    food sticks, food sticking, food gets stuck]

odynophagia:
  name: Odynophagia
  kind: symptom
  background: 0.015
  synonyms: [painful swallowing, pain on swallowing, pain with swallowing, pain when swallowing]

heartburn:
  name: Heartburn
  kind: symptom
  background: 0.03
  synonyms: [pyrosis, acid indigestion, indigestion, dyspepsia]

acid_regurgitation:
  name: Acid regurgitation
  kind: symptom
  background: 0.012
  synonyms: [sour taste, acid taste, bitter taste, waterbrash, water brash, regurgitation of food,
    food regurgitation, regurgitates]

belching:
  name: Belching
  kind: symptom
  background: 0.012
  synonyms: [burping, eructation]

nausea:
  name: Nausea
  kind: symptom
  background: 0.14
  synonyms: [nauseous, nauseated, queasy, feels sick, feeling sick]

vomiting:
  name: Vomiting
  kind: symptom
  background: 0.11
  synonyms: [vomited, vomits, emesis, throwing up, threw up]

retching:
  name: Retching
  kind: symptom
  background: 0.005
  parent: vomiting
  synonyms: [forceful vomiting, violent vomiting, repeated vomiting, dry heaving, retched]

haematemesis:
  name: Haematemesis
  kind: symptom
  background: 0.006
  parent: vomiting
  synonyms: [vomiting blood, vomited blood, coffee ground vomit, coffee ground emesis, bloody vomit,
    bloody emesis, hematemesis]

abdominal_pain:
  name: Abdominal pain
  kind: symptom
  background: 0.14
  synonyms: [stomach pain, stomach ache, belly pain, belly ache, tummy pain, tummy ache, abdominal discomfort,
    abdominal cramps, abdominal cramping, pain in the abdomen, pain in his abdomen, pain in her abdomen,
    upper quadrant pain, lower quadrant pain]

epigastric_pain:
  name: Epigastric pain
  kind: symptom
  background: 0.035
  parent: abdominal_pain
  synonyms: [epigastric discomfort, epigastric burning, upper abdominal pain, pain in the epigastrium]

abdominal_distension:
  name: Abdominal distension
  kind: symptom
  background: 0.035
  synonyms: [abdominal distention, abdominal swelling, bloating, bloated, distended abdomen]

diarrhoea:
  name: Diarrhoea
  kind: symptom
  background: 0.07
  synonyms: [loose stools, watery stools, diarrhea]

constipation:
  name: Constipation
  kind: symptom
  background: 0.04
  synonyms: [constipated, hard stools]

gastrointestinal_bleeding:
  name: Gastrointestinal bleeding
  kind: symptom
  background: 0.018
  synonyms: [melaena, black stools, tarry stools, bloody stools, haematochezia, rectal bleeding, blood in the stool,
    GI bleed, GI bleeding, melena, hematochezia]

heavy_periods:
  name: Heavy periods
  kind: symptom
  background: 0.012
  synonyms: [menorrhagia, heavy menstrual bleeding, heavy menses]

pica:
  name: Pica
  kind: symptom
  background: 0.002
  synonyms: [craving ice, chewing ice, eating ice, pagophagia]

dysuria:
  name: Dysuria
  kind: symptom
  background: 0.04
  synonyms: [painful urination, burning on urination, burning with urination, pain on urination, pain with urination]

haematuria:
  name: Haematuria
  kind: symptom
  background: 0.02
  synonyms: [blood in the urine, blood in his urine, blood in her urine, bloody urine, hematuria]

nocturia:
  name: Nocturia
  kind: symptom
  background: 0.015
  synonyms: [urinating at night, passing urine at night]

oliguria:
  name: Oliguria
  kind: symptom
  background: 0.015
  synonyms: [reduced urine output, decreased urine output, low urine output, poor urine output, anuria]

leg_pain:
  name: Calf pain
  kind: symptom
  background: 0.015
  synonyms: [calf tenderness, calf cramp, calf ache, tender calf, painful calf, pain in the calf,
    pain in his calf, pain in her calf, Homans sign]

rash:
  name: Rash
  kind: symptom
  background: 0.07
  synonyms: [skin eruption, exanthem]

itching:
  name: Itching
  kind: symptom
  background: 0.035
  synonyms: [pruritus, itchy, pruritic, itch]

anxiety:
  name: Anxiety
  kind: symptom
  background: 0.06
  synonyms: [anxious, nervousness, panicky, panic, apprehensive]

sense_of_doom:
  name: Sense of doom
  kind: symptom
  background: 0.005
  synonyms: [impending doom, fear of dying, fear of losing control, going to die, about to die]

derealisation:
  name: Derealisation
  kind: symptom
  background: 0.003
  synonyms: [depersonalisation, feeling detached, feeling unreal, feels detached, feels unreal, derealization,
    depersonalization]

paraesthesia:
  name: Paraesthesia
  kind: symptom
  background: 0.035
  synonyms: [tingling, pins and needles, perioral numbness, circumoral numbness, paresthesia]

tremor:
  name: Tremor
  kind: symptom
  background: 0.02
  synonyms: [trembling, shaky, tremulous, shakiness]

confusion:
  name: Confusion
  kind: symptom
  background: 0.05
  synonyms: [confused, altered mental status, altered mentation, altered consciousness, delirium,
    disoriented, disorientated, drowsy, drowsiness, obtunded, somnolent]
  abbreviations: [AMS]

seizure:
  name: Seizure
  kind: symptom
  background: 0.018
  synonyms: [convulsion, tonic clonic]

focal_weakness:
  name: Focal weakness
  kind: symptom
  background: 0.025
  synonyms: [hemiparesis, hemiplegia, facial droop, slurred speech, aphasia, dysarthria, focal neurological deficit,
    focal neurologic deficit, arm weakness, leg weakness]

visual_disturbance:
  name: Visual disturbance
  kind: symptom
  background: 0.025
  synonyms: [blurred vision, blurry vision, double vision, tunnel vision, vision loss, visual loss,
    diplopia]

sudden_onset:
  name: Sudden onset
  kind: symptom
  background: 0.09
  synonyms: [suddenly, abrupt onset, abruptly, came on suddenly, sudden]

episodic_symptoms:
  name: Recurrent episodes
  kind: symptom
  background: 0.07
  synonyms: [similar episodes, intermittent episodes, repeated episodes, episodic, comes and goes,
    recurrent attacks]

choking:
  name: Choking
  kind: symptom
  background: 0.004
  synonyms: [choked, choking episode, gagging, gagged]

apnoea:
  name: Apnoea
  kind: symptom
  background: 0.003
  synonyms: [apnoeic episodes, apnoeic spells, pauses in breathing, stopped breathing, apnea, apneic episodes,
    apneic spells]

raynaud_phenomenon:
  name: Raynaud phenomenon
  kind: symptom
  background: 0.004
  synonyms: [Raynaud, Raynaud's, Raynaud's phenomenon]
