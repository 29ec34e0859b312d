# Model-written; not reviewed by a clinician.
tachycardia:
  name: Tachycardia
  kind: sign
  background: 0.18
  hpo: HP:0001649
  synonyms: [tachycardic, rapid pulse, rapid heart rate, fast pulse, fast heart rate, elevated heart rate, racing pulse]

bradycardia:
  name: Bradycardia
  kind: sign
  background: 0.04
  hpo: HP:0001662
  synonyms: [bradycardic, slow pulse, slow heart rate, slow heartbeat]

tachypnoea:
  name: Tachypnoea
  kind: sign
  background: 0.12
  hpo: HP:0002789
  synonyms: [tachypnoeic, rapid breathing, fast breathing, breathing fast, breathing rapidly, rapid shallow breathing,
    rapid respirations, increased respiratory rate, breathing very fast]

hyperventilation:
  name: Hyperventilation
  kind: sign
  background: 0.008
  hpo: HP:0002883
  parent: tachypnoea
  synonyms: [hyperventilating, overbreathing]

hypotension:
  name: Hypotension
  kind: sign
  background: 0.035
  hpo: HP:0002615
  synonyms: [hypotensive, haemodynamically unstable, haemodynamic instability, circulatory shock, obstructive shock,
    in shock, low blood pressure, low BP]
  denials: [normotensive, haemodynamically stable]

severe_hypertension:
  name: Severe hypertension
  kind: sign
  background: 0.03
  parent: raised_blood_pressure
  synonyms: [hypertensive crisis, hypertensive urgency, severely elevated blood pressure, very high blood pressure]

hypoxaemia:
  name: Hypoxaemia
  kind: sign
  background: 0.07
  hpo: HP:0012418
  synonyms: [hypoxia, hypoxic, hypoxaemic, desaturation, desaturating, requiring oxygen, oxygen requirement,
    respiratory failure, low oxygen saturation, low sats, desats, low O2 sat]
  denials: [saturating well, satting well]

refractory_hypoxaemia:
  name: Refractory hypoxaemia
  kind: sign
  background: 0.004
  parent: hypoxaemia
  synonyms: [severe hypoxaemia, severe hypoxia, profound hypoxaemia, profound hypoxia, refractory hypoxia,
    despite 100% oxygen, despite high flow oxygen, despite supplemental oxygen]

hypothermia:
  name: Hypothermia
  kind: sign
  background: 0.005
  hpo: HP:0002045
  synonyms: [hypothermic]

cyanosis:
  name: Cyanosis
  kind: sign
  background: 0.012
  hpo: HP:0000961
  synonyms: [cyanotic, cyanosed, blue lips, turning blue, bluish discoloration lips, bluish skin, dusky,
    perioral cyanosis, appears blue, lips turned blue, lips dusky, lips grey, grey lips, purple lips,
    blue around the mouth, going blue, gone blue, went blue, dusky round mouth, turning purple, face going dark,
    going purple, gone purple, floppy and blue, is blue, blue in the lips, blue in the face]
  denials: [acyanotic]

pallor:
  name: Pallor
  kind: sign
  background: 0.05
  hpo: HP:0000980
  synonyms: [pale, pale conjunctivae, conjunctival pallor, pasty complexion, looks washed out]
  denials: [pink conjunctivae]

jaundice:
  name: Jaundice
  kind: sign
  background: 0.018
  hpo: HP:0000952
  synonyms: [icterus, icteric, yellow skin, yellow eyes, yellow sclera, yellow discoloration of skin,
    yellowish discoloration of eyes, scleral icterus]
  denials: [anicteric, nonicteric, sclerae white, non icteric]

cool_extremities:
  name: Cool or poorly perfused extremities
  kind: sign
  background: 0.02
  synonyms: [cool extremities, cold extremities, mottled extremities, cool peripheries, cold peripheries,
    delayed capillary refill, prolonged capillary refill, poor perfusion, mottling, cool hands and feet,
    sluggish capillary refill, delayed cap refill, mottled, marbled skin, skin looks marbled,
    hands and feet are freezing, cold hands and feet with fever, poorly perfused, cold and blotchy, blotchy purple skin]
  denials: [well perfused, warm extremities, brisk capillary refill, normal capillary refill, WWP]

respiratory_distress:
  name: Respiratory distress
  kind: sign
  background: 0.04
  hpo: HP:0002098
  synonyms: [laboured breathing, increased work of breathing, accessory muscle use, accessory muscles,
    intercostal retractions, intercostal recession, subcostal retractions, subcostal recession,
    suprasternal retractions, suprasternal recession, chest retractions, chest recession, retractions,
    laboured respirations, increased respiratory effort, chest indrawing, increased WOB, tracheal tug,
    sucking in under ribs, ribs sucking in, ribs pulling in, working hard to breathe, acc muscle use, tugging at ribs,
    flaring nostrils, nasal flaring]
  denials: [unlaboured, nonlaboured, breathing comfortably, normal respiratory effort, normal work of breathing,
    speaking full sentences, non laboured, non laboured breathing, non laboured respirations]
  unless_after: [nipple, lid, eyelid, skin, clot, membrane, tendon]

stridor:
  name: Stridor
  kind: sign
  background: 0.005
  hpo: HP:0010307
  synonyms: [stridulous, inspiratory stridor, high pitched inspiratory sound, harsh inspiratory sound,
    crowing inspiration, high pitched sound breathing in, high pitched noise breathing in, squeaking when breathing in,
    whistling noise breathing in]

crackles:
  name: Crackles
  kind: sign
  background: 0.06
  hpo: HP:0030830
  synonyms: [rales, crepitations, creps, coarse crackles, inspiratory crackles, crepitant rales]
  denials: [clear to auscultation, lungs are clear, lungs clear, chest is clear, chest clear, CTAB, CTA bilaterally,
    lungs CTA, clear breath sounds]

basal_crackles:
  name: Basal crackles
  kind: sign
  background: 0.03
  parent: crackles
  synonyms: [bibasal creps, basal creps,
    bibasal crackles, bibasal rales, bibasal crepitations, bibasilar crackles, bibasilar rales,
    bibasilar crepitations, basilar crackles, basilar rales, basilar crepitations, basal rales, basal crepitations,
    crackles at the bases, crackles at the lung bases, crackles at both bases, crackles at both lung bases,
    rales at the bases, rales at the lung bases, rales at both bases, rales at both lung bases,
    crepitations at the bases, crepitations at the lung bases, crepitations at both bases,
    crepitations at both lung bases]

velcro_crackles:
  name: Fine dry crackles
  kind: sign
  background: 0.006
  parent: crackles
  synonyms: [velcro crackles, velcro like crackles, dry crackles, fine end inspiratory crackles,
    fine inspiratory crackles, fine late inspiratory crackles, velcro rales]

rhonchi:
  name: Rhonchi or coarse breath sounds
  kind: sign
  background: 0.02
  hpo: HP:0030831
  synonyms: [rhonchi, rhonchus, coarse breath sounds, rhonchorous, ronchi]
  denials: [lungs clear, clear to auscultation, CTAB, clear breath sounds]

bronchial_breathing:
  name: Bronchial breathing or other consolidation sign
  kind: sign
  background: 0.006
  synonyms: [bronchial breathing, bronchial breath sounds, egophony, bronchophony, whispered pectoriloquy,
    increased tactile fremitus, increased fremitus, increased vocal resonance, tubular breath sounds]

reduced_breath_sounds:
  name: Reduced breath sounds
  kind: sign
  background: 0.04
  synonyms: [decreased air entry, quiet breath sounds, quiet air entry, breath sounds are decreased, poor air entry,
    poor air movement, distant breath sounds, diminished at the bases, diminished air movement, decreased lung sounds]
  denials: [equal breath sounds, normal breath sounds, good air entry, good air movement, equal air entry,
    symmetric breath sounds]
  goes_with: [cxr.pneumothorax, cxr.effusion]

absent_breath_sounds:
  name: Absent breath sounds
  kind: sign
  background: 0.004
  parent: reduced_breath_sounds
  synonyms: [breath sounds are absent, absent air entry, no air entry, no AE]
  goes_with: [cxr.pneumothorax, cxr.effusion]

dullness_to_percussion:
  name: Dullness to percussion
  kind: sign
  background: 0.015
  synonyms: [stony dull to percussion, stony dull, dull percussion note, percussion dullness]
  denials: [resonant to percussion, normal percussion]
  goes_with: [cxr.effusion, cxr.consolidation]

reduced_fremitus:
  name: Reduced fremitus
  kind: sign
  background: 0.005
  synonyms: [decreased tactile fremitus, decreased vocal fremitus, decreased vocal resonance]

hyperresonance:
  name: Hyperresonance
  kind: sign
  background: 0.004
  synonyms: [hyperresonant, hyper resonant]
  goes_with: [cxr.pneumothorax]

tracheal_deviation:
  name: Tracheal or mediastinal shift
  kind: sign
  background: 0.002
  synonyms: [tracheal deviation, deviated trachea, trachea is deviated, mediastinal shift, tracheal shift,
    trachea shifted, trachea pushed, trachea to the left, trachea to the right]
  denials: [trachea midline, trachea central]

subcutaneous_emphysema:
  name: Subcutaneous emphysema
  kind: sign
  background: 0.0015
  hpo: HP:6001021
  synonyms: [surgical emphysema, subcutaneous air, subcutaneous crepitus, neck crepitus, chest wall crepitus,
    crepitus over the chest, crepitus over the neck, Hamman sign, chest wall emphysema, surg emphysema]

prolonged_expiration:
  name: Prolonged or pursed-lip expiration
  kind: sign
  background: 0.012
  synonyms: [prolonged expiration, prolonged expiratory phase, prolonged exhalation, pursed lip breathing]

barrel_chest:
  name: Barrel chest
  kind: sign
  background: 0.005
  hpo: HP:0001552
  synonyms: [barrel shaped chest, increased anteroposterior diameter, increased AP diameter]

pleural_rub:
  name: Pleural rub
  kind: sign
  background: 0.002
  hpo: HP:0032000
  synonyms: [pleural friction rub]

pericardial_rub:
  name: Pericardial rub
  kind: sign
  background: 0.002
  synonyms: [pericardial friction rub, friction rub, scratchy rub, triphasic rub, grating sound sternal, cardiac rub,
    scratchy sound auscultation, scratching sound heard, scratchy sound sternal, leathery sound auscultation,
    precordial rub]

chest_wall_tenderness:
  name: Chest wall tenderness
  kind: sign
  background: 0.018
  synonyms: [rib tenderness, costochondral tenderness, parasternal tenderness, sternal tenderness, chest tenderness,
    tender chest wall, tender ribs, reproducible on palpation, reproducible chest pain, reproducible tenderness, pain
    reproduced by palpation, reproduced by pressing, hurts to press on chest, chest sore to press]
  denials: [chest wall nontender, chest nontender]

chest_wall_bruising:
  name: Chest wall bruising
  kind: sign
  background: 0.003
  synonyms: [bruising over the chest, ecchymosis over the chest, ecchymoses over the chest, seat belt sign,
    seatbelt sign, chest wall ecchymosis]

flail_segment:
  name: Flail segment
  kind: sign
  background: 0.001
  synonyms: [paradoxical chest movement, paradoxical chest wall movement]

clubbing:
  name: Clubbing
  kind: sign
  background: 0.007
  hpo: HP:0001217
  synonyms: [finger clubbing, digital clubbing, nail clubbing, clubbed fingers, clubbed nails, drumstick fingers]

raised_jugular_venous_pressure:
  name: Raised jugular venous pressure
  kind: sign
  background: 0.018
  synonyms: [jugular venous distension, jugular venous distention, jugular vein distension, jugular vein distention,
    neck vein distension, neck vein distention, raised JVP, JVP is raised, jugular venous pressure is raised,
    distended neck veins, distended jugular veins, engorged neck veins, engorged jugular veins,
    neck veins are distended, hepatojugular reflux, abdominojugular reflux, JVP distended, jugular distension]
  abbreviations: [JVD, HJR]
  denials: [normal JVP, normal jugular venous pressure]

kussmaul_sign:
  name: Kussmaul sign
  kind: sign
  background: 0.001
  parent: raised_jugular_venous_pressure
  synonyms: [JVP rises on inspiration, jugular distension increases inspiration,
    jugular venous pressure increases inspiration, neck veins distend inspiration]

cannon_waves:
  name: Cannon waves
  kind: sign
  background: 0.001

peripheral_oedema:
  name: Peripheral oedema
  kind: sign
  background: 0.08
  hpo: HP:0012398
  synonyms: [leg oedema, ankle oedema, pedal oedema, pitting oedema, lower extremity oedema, lower limb oedema,
    pretibial oedema, dependent oedema, sacral oedema, ankle swelling, leg swelling, lower extremity swelling,
    swollen ankles, swollen legs, swollen feet, swelling of both legs, swelling of both ankles, swelling of both feet,
    oedema of the legs, oedema of the lower extremities, oedema of the ankles, oedema of both legs,
    oedema of both lower extremities, oedema of both ankles, anasarca, edema feet, bilateral edema,
    swelling lower limbs, edema to knees, edema shins, LE oedema, BLE oedema, LE swelling, extremity oedema,
    trace oedema, puffy ankles]

calf_swelling:
  name: Calf swelling
  kind: sign
  background: 0.007
  synonyms: [swollen calf, unilateral leg swelling, unilateral leg oedema, one swollen leg, calf circumference larger,
    calf asymmetry, calf edema, one leg larger, asymmetric leg swelling]

ascites:
  name: Ascites
  kind: sign
  background: 0.012
  hpo: HP:0001541
  synonyms: [shifting dullness, fluid wave, fluid thrill, ascitic fluid, flank dullness, bulging flanks,
    abdominal fluid wave]

hepatomegaly:
  name: Hepatomegaly
  kind: sign
  background: 0.018
  hpo: HP:0002240
  synonyms: [enlarged liver, liver is enlarged, liver edge below costal margin, liver palpated below costal margin,
    palpable liver, increased liver span, liver edge palpable]
  denials: [normal liver size, normal liver span]

splenomegaly:
  name: Splenomegaly
  kind: sign
  background: 0.012
  hpo: HP:0001744
  synonyms: [enlarged spleen, palpable spleen, spleen is enlarged, spleen tip palpable, spleen below costal margin,
    spleen palpated, splenic enlargement]
  denials: [normal spleen size]

lymphadenopathy:
  name: Lymphadenopathy
  kind: sign
  background: 0.04
  hpo: HP:0002716
  synonyms: [swollen lymph nodes, swollen glands, enlarged lymph nodes, adenopathy, palpable lymph nodes,
    palpable nodes, enlarged nodes, lymph node mass, nodal mass, shotty nodes, enlarged lymph glands,
    prominent lymph nodes]
  denials: [lymph nodes normal]

supraclavicular_lymphadenopathy:
  name: Supraclavicular lymphadenopathy
  kind: sign
  background: 0.003
  hpo: HP:0034750
  parent: lymphadenopathy
  synonyms: [supraclavicular node, supraclavicular lymph node, supraclavicular adenopathy]

irregular_pulse:
  name: Irregular pulse
  kind: sign
  background: 0.035
  synonyms: [irregular heartbeat, irregular heart beat, irregular rhythm, irregular heart rate, irregular heart rhythm,
    pulse is irregular, rhythm is irregular, irregular beats]
  denials: [regular rate and rhythm, regular rhythm, regular pulse, pulse is regular, RRR, pulse regular, heart regular]

irregularly_irregular_pulse:
  name: Irregularly irregular pulse
  kind: sign
  background: 0.018
  parent: irregular_pulse
  synonyms: [irregularly irregular, pulse deficit]

murmur:
  name: Heart murmur
  kind: sign
  background: 0.05
  hpo: HP:0030148
  synonyms: [murmur, cardiac murmur, m/r/g]
  denials: [normal heart sounds, cardiac examination normal, cardiopulmonary examination normal, normal S1 S2]

systolic_murmur:
  name: Systolic murmur
  kind: sign
  background: 0.035
  parent: murmur
  synonyms: [soft systolic murmur, flow murmur]

ejection_murmur:
  name: Ejection murmur
  kind: sign
  background: 0.012
  parent: systolic_murmur
  synonyms: [ejection systolic murmur, systolic ejection murmur, crescendo decrescendo murmur,
    crescendo decrescendo systolic murmur, midsystolic murmur, mid systolic murmur, late peaking systolic murmur,
    diamond shaped murmur]
  abbreviations: [ESM, SEM]

murmur_to_carotids:
  name: Murmur radiating to the carotids
  kind: sign
  background: 0.003
  parent: ejection_murmur
  synonyms: [radiating to the carotids, radiating to the carotid arteries, radiating to both carotids]

pansystolic_murmur:
  name: Pansystolic murmur
  kind: sign
  background: 0.009
  parent: systolic_murmur
  synonyms: [holosystolic murmur, pan systolic murmur, holosystolic, pansystolic]
  abbreviations: [PSM]

diastolic_murmur:
  name: Diastolic murmur
  kind: sign
  background: 0.005
  parent: murmur
  synonyms: [murmur in diastole]

early_diastolic_murmur:
  name: Early diastolic murmur
  kind: sign
  background: 0.002
  parent: diastolic_murmur
  synonyms: [decrescendo diastolic murmur, diastolic decrescendo murmur, blowing diastolic murmur, Austin Flint murmur]

diastolic_rumble:
  name: Diastolic rumble
  kind: sign
  background: 0.0015
  parent: diastolic_murmur
  synonyms: [mid diastolic murmur, middiastolic murmur, rumbling diastolic murmur, rumbling murmur,
    low pitched diastolic murmur, apical diastolic murmur, diastolic murmur apex, presystolic murmur,
    late diastolic murmur]

murmur_louder_with_valsalva:
  name: Murmur louder with Valsalva or less filling
  kind: sign
  background: 0.001
  parent: systolic_murmur
  synonyms: [murmur louder with valsalva, louder with Valsalva, increases in intensity with Valsalva,
    murmur increases standing, murmur decreases squatting, murmur softer squatting, murmur decreases handgrip,
    murmur increases Valsalva, murmur intensifies Valsalva]

systolic_click:
  name: Systolic click or late systolic murmur
  kind: sign
  background: 0.002
  synonyms: [systolic click, midsystolic click, mid systolic click, late systolic murmur]

third_heart_sound:
  name: Third heart sound or gallop
  kind: sign
  background: 0.008
  hpo: HP:0031658
  synonyms: [third heart sound, S3 gallop, gallop rhythm, ventricular gallop, summation gallop, gallop,
    extra heart sound early diastole, low pitched early diastolic sound]
  abbreviations: [S3]

fourth_heart_sound:
  name: Fourth heart sound
  kind: sign
  background: 0.008
  hpo: HP:0031659
  synonyms: [S4 gallop, atrial gallop, presystolic gallop, late diastolic sound, extra sound before S1]
  abbreviations: [S4]

loud_p2:
  name: Loud P2 or second heart sound
  kind: sign
  background: 0.003
  synonyms: [loud P2, accentuated P2, prominent P2, palpable P2, loud pulmonary component, loud pulmonic component,
    loud second heart sound, loud S2, accentuated pulmonic component, accentuated second heart sound,
    prominent pulmonic component, accentuated S2]

muffled_heart_sounds:
  name: Muffled heart sounds
  kind: sign
  background: 0.003
  synonyms: [distant heart sounds, quiet heart sounds, faint heart sounds, heart sounds are muffled,
    heart sounds are distant]

pericardial_knock:
  name: Pericardial knock
  kind: sign
  background: 0.001
  synonyms: [diastolic knock]

displaced_apex_beat:
  name: Displaced apex beat
  kind: sign
  background: 0.007
  synonyms: [displaced apex, displaced apical impulse, displaced PMI, displaced point of maximal impulse,
    apex beat is displaced, apex beat is laterally displaced, apical impulse is displaced,
    apical impulse is laterally displaced, PMI is displaced, PMI is laterally displaced,
    point of maximal impulse is displaced, point of maximal impulse is laterally displaced,
    apex beat anterior axillary line, apical impulse shifted, point of maximal impulse shifted]
  denials: [PMI nondisplaced, normal PMI]

parasternal_heave:
  name: Precordial heave or lift
  kind: sign
  background: 0.003
  synonyms: [parasternal heave, ventricular heave, RV heave, parasternal lift, heave, sternal lift, RV lift,
    precordial heave]
  unless_after: [dry]

pulsus_paradoxus:
  name: Pulsus paradoxus
  kind: sign
  background: 0.002
  hpo: HP:6000046
  synonyms: [paradoxical pulse, blood pressure falls on inspiration, blood pressure drops on inspiration,
    blood pressure decreases on inspiration, systolic pressure decreases inspiration,
    systolic pressure drops inspiration, pulse disappears inspiration]

slow_rising_pulse:
  name: Slow rising pulse
  kind: sign
  background: 0.0015
  synonyms: [parvus et tardus, delayed carotid upstroke, delayed carotid pulse, weak delayed pulse, pulsus tardus]
  denials: [normal carotid upstroke, brisk carotid upstroke]

collapsing_pulse:
  name: Bounding pulse or wide pulse pressure sign
  kind: sign
  background: 0.003
  synonyms: [collapsing pulse, water hammer pulse, bounding pulse, Corrigan pulse, wide pulse pressure,
    widened pulse pressure, head bobbing, Quincke sign, de Musset sign, nail bed pulsation, capillary pulsation,
    bounding peripheral pulses, Duroziez sign, rapid rise and fall pulse, pulsating uvula, pistol shot femoral,
    pistol shot sounds]

unequal_pulses:
  name: Unequal pulses or arm pressures
  kind: sign
  background: 0.002
  synonyms: [unequal pulses, asymmetric pulses, unequal blood pressures, blood pressure difference,
    blood pressure differential, blood pressure discrepancy, radio radial delay, difference between arms]
  denials: [pulses equal, pulses symmetric]

endocarditis_stigmata:
  name: Stigmata of endocarditis
  kind: sign
  background: 0.001
  synonyms: [splinter haemorrhages, Janeway lesions, Osler nodes, Roth spots, subungual haemorrhages,
    painless macules palms soles, tender nodules fingertips, tender nodules finger pads, linear haemorrhages nails,
    nontender macules palms, retinal haemorrhages pale centres]

petechiae:
  name: Petechiae or purpura
  kind: sign
  background: 0.01
  hpo: HP:0000967
  synonyms: [petechiae, petechial, purpura, purpuric, nonblanching spots, nonblanching rash, purple spots,
    non blanching, does not blanch, do not blanch, does not fade under glass, do not fade under glass, fails glass test,
    spots stay when pressed, spots do not fade, rash does not fade, rash won't fade, spots don't go away when pressed,
    spots that do not go when pressed]

urticaria:
  name: Urticaria
  kind: sign
  background: 0.01
  hpo: HP:0001025
  parent: rash
  synonyms: [hives, wheals, welts, urticarial, raised edematous plaques, nettle rash]

angioedema:
  name: Angioedema or throat tightness
  kind: sign
  background: 0.005
  hpo: HP:0100665
  synonyms: [angioedema, lip swelling, swollen lips, angio oedema, throat tightness]

facial_swelling:
  name: Facial swelling
  kind: sign
  background: 0.006
  hpo: HP:0000282
  synonyms: [facial oedema, swollen face]

flushing:
  name: Flushing
  kind: sign
  background: 0.015
  hpo: HP:0031284
  unless_after: [saline, line, catheter]

dermatomal_rash:
  name: Dermatomal rash
  kind: sign
  background: 0.003
  parent: rash
  synonyms: [band of blisters, band like rash, rash not crossing midline, zosteriform, vesicles in dermatome, dermatomal
    eruption, rash dermatomal distribution, strip of blisters, stripe of rash]

allodynia:
  name: Allodynia or hyperaesthesia
  kind: sign
  background: 0.004
  hpo: HP:0012533
  synonyms: [allodynia, hyperaesthesia, pain with light touch, hyperalgesia, skin sensitive to touch]

erythema_nodosum:
  name: Erythema nodosum or tender leg nodules
  kind: sign
  background: 0.0015
  hpo: HP:0012219
  synonyms: [erythema nodosum, tender red nodules, nodules on the shins, tender nodules shins, painful nodules shins,
    red nodules shins, nodules anterior legs, pretibial nodules, erythematous nodules lower legs, tender nodules legs]

uveitis:
  name: Uveitis
  kind: sign
  background: 0.002
  hpo: HP:0000554
  synonyms: [iritis, iridocyclitis, cells and flare, anterior chamber cells, anterior chamber leukocytes,
    keratic precipitates, aqueous flare, posterior synechiae, anterior chamber inflammation]

conjunctivitis:
  name: Conjunctivitis
  kind: sign
  background: 0.018
  hpo: HP:0000509
  parent: red_eye
  synonyms: [pinkeye, inflamed conjunctiva, conjunctival inflammation]

pharyngeal_erythema:
  name: Pharyngeal erythema
  kind: sign
  background: 0.04
  synonyms: [red throat, inflamed throat, erythematous pharynx, erythematous oropharynx, injected pharynx,
    erythematous tonsils, oropharyngeal erythema, tonsillar erythema, pharyngeal injection, pharyngeal hyperaemia,
    oropharyngeal hyperaemia, injected throat]
  denials: [oropharynx clear, throat clear, pharynx normal, oropharynx normal, OP clear]

horner_syndrome:
  name: Horner syndrome
  kind: sign
  background: 0.001
  hpo: HP:0002277
  synonyms: [ptosis and miosis, oculosympathetic palsy, miosis anhidrosis, ptosis anhidrosis]

papilloedema:
  name: Papilloedema
  kind: sign
  background: 0.003
  hpo: HP:0001085
  synonyms: [optic disc swelling, optic disk swelling, optic disc oedema, optic disk oedema, blurred disc margins,
    blurred disk margins, blurring optic disc, disc swelling, papillitis, optic nerve head swelling]
  denials: [sharp disc margins, fundoscopy normal, fundi normal]

koilonychia:
  name: Koilonychia
  kind: sign
  background: 0.002
  hpo: HP:0001598
  synonyms: [spoon nails, spoon shaped nails]

macroglossia:
  name: Macroglossia
  kind: sign
  background: 0.001
  hpo: HP:0000158
  synonyms: [enlarged tongue, large tongue]

marfanoid_habitus:
  name: Marfanoid habitus
  kind: sign
  background: 0.002
  hpo: HP:0001519
  synonyms: [marfanoid, Marfan, arachnodactyly, long slender fingers, long thin fingers, arm span exceeds height,
    arm span greater height, increased arm span, spider fingers]

tall_thin_build:
  name: Tall and thin
  kind: sign
  background: 0.004
  synonyms: [tall and slender, thin and tall, asthenic build]

abdominal_tenderness:
  name: Abdominal tenderness
  kind: sign
  background: 0.09
  synonyms: [tender abdomen, abdomen tender to palpation, tenderness on abdominal palpation, abd tenderness,
    abdomen TTP]
  denials: [abdomen nontender, soft nontender, abdomen non tender, abdomen benign, abd nontender, soft non tender,
    soft NT, NTND, NT/ND, nontender nondistended]

oedema_anywhere:
  name: Oedema
  kind: sign
  background: 0.1
  synonyms: [oedematous]
  unless_after: [non-, non]

swelling_anywhere:
  name: Swelling
  kind: sign
  background: 0.12
  synonyms: [swollen]
  unless_after: [non-, non]

acute_distress:
  name: Acute distress
  kind: sign
  background: 0.08
  synonyms: [apparent distress, obvious distress, in distress, appears distressed, appears uncomfortable,
    moderate distress, mild distress, severe distress]
  denials: [NAD, appears comfortable, resting comfortably]

tenderness_anywhere:
  name: Tenderness to palpation
  kind: sign
  background: 0.25
  synonyms: [tenderness, tender to touch]
  denials: [nontender, non tender]
  abbreviations: [TTP]

mass_anywhere:
  name: Mass or lump
  kind: sign
  background: 0.06
  synonyms: [palpable mass, masses palpated, lump, mass lesion, mass]
  unless_after: [body, muscle, ventricular, lv, bone, cell, lean]

bruit_anywhere:
  name: Bruit
  kind: sign
  background: 0.012

rub_anywhere:
  name: Rub on auscultation
  kind: sign
  background: 0.004
  synonyms: [murmurs rubs, rubs gallops, audible rub]

exudate_anywhere:
  name: Exudate
  kind: sign
  background: 0.02
  unless_after: [non-, non]

deformity_anywhere:
  name: Deformity
  kind: sign
  background: 0.03

crepitus_anywhere:
  name: Crepitus
  kind: sign
  background: 0.015
  synonyms: [crepitance, bony crepitus]

ulcer_anywhere:
  name: Ulceration
  kind: sign
  background: 0.04
  synonyms: [ulcer]
  unless_after: [non-, non]

wound_drainage:
  name: Wound drainage
  kind: sign
  background: 0.015
  synonyms: [wound discharge, draining wound, drainage from incision]
  denials: [clean dry intact]

hernia_anywhere:
  name: Palpable hernia
  kind: sign
  background: 0.02
  synonyms: [abdominal hernia, hernia on examination]

muscle_spasm_sign:
  name: Spasm
  kind: sign
  background: 0.015
  unless_after: [coronary, esophageal, oesophageal, infantile, carpal, carpopedal]

abnormal_bowel_sounds:
  name: Abnormal bowel sounds
  kind: sign
  background: 0.04
  denials: [normal bowel sounds, normoactive bowel sounds, NABS]

head_trauma_signs:
  name: Signs of trauma
  kind: sign
  background: 0.015
  synonyms: [evidence of trauma, signs of injury, external trauma]
  denials: [atraumatic, NCAT]

volume_overload:
  name: Fluid overload
  kind: sign
  background: 0.03
  synonyms: [volume overload, hypervolaemia, hypervolaemic, fluid retention]

wound_healing_well:
  name: Wound healing well
  kind: sign
  background: 0.015
  synonyms: [incision healing well, incision clean dry intact, wound clean dry intact, incision healing nicely]

signs_of_dehydration:
  name: Dry mucous membranes or poor skin turgor
  kind: sign
  background: 0.035
  parent: dehydration
  synonyms: [dry mucous membranes, reduced skin turgor, poor skin turgor, sunken eyes, skin tenting, dry oral mucosa,
    dry MM, tacky mucous membranes, parched lips, dry tongue, lips are dry]
