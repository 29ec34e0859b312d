# Model-written; not reviewed by a clinician.
tachycardia:
  name: Tachycardia
  kind: sign
  background: 0.18
  hpo: HP:0001649
  synonyms: [tachycardic, rapid pulse, rapid heart rate, fast pulse, fast heart rate]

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
  synonyms: [tachypnoeic, rapid breathing, fast breathing, breathing fast, breathing rapidly, rapid shallow breathing]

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
    in shock, low blood pressure]

severe_hypertension:
  name: Severe hypertension
  kind: sign
  background: 0.06
  parent: raised_blood_pressure
  synonyms: [hypertensive crisis, hypertensive urgency, markedly hypertensive, severely elevated blood pressure]

hypoxaemia:
  name: Hypoxaemia
  kind: sign
  background: 0.07
  hpo: HP:0012418
  synonyms: [hypoxia, hypoxic, hypoxaemic, desaturation, desaturating, requiring oxygen, oxygen requirement,
    respiratory failure]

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
    perioral cyanosis, appears blue]

pallor:
  name: Pallor
  kind: sign
  background: 0.05
  hpo: HP:0000980
  synonyms: [pale, pale conjunctivae, conjunctival pallor, ashen]

jaundice:
  name: Jaundice
  kind: sign
  background: 0.018
  hpo: HP:0000952
  synonyms: [icterus, icteric, yellow skin, yellow eyes, yellow sclera, yellow discoloration of skin,
    yellowish discoloration of eyes]
  denials: [anicteric]

cool_extremities:
  name: Cool extremities
  kind: sign
  background: 0.02
  synonyms: [cold extremities, mottled extremities, cool peripheries, cold peripheries, delayed capillary refill,
    prolonged capillary refill, poor perfusion, mottling]

respiratory_distress:
  name: Respiratory distress
  kind: sign
  background: 0.04
  hpo: HP:0002098
  synonyms: [laboured breathing, increased work of breathing, accessory muscle use, accessory muscles,
    intercostal retractions, intercostal recession, subcostal retractions, subcostal recession,
    suprasternal retractions, suprasternal recession, chest retractions, chest recession, nasal flaring]

stridor:
  name: Stridor
  kind: sign
  background: 0.005
  hpo: HP:0010307
  synonyms: [stridulous, inspiratory stridor, noisy breathing, high pitched inspiratory sound, harsh inspiratory sound,
    crowing]

crackles:
  name: Crackles
  kind: sign
  background: 0.06
  hpo: HP:0030830
  synonyms: [rales, crepitations, creps, coarse crackles, inspiratory crackles]
  denials: [clear to auscultation, lungs are clear, lungs clear, chest is clear, chest clear, CTAB]

basal_crackles:
  name: Basal crackles
  kind: sign
  background: 0.03
  parent: crackles
  synonyms: [bibasal crackles, bibasal rales, bibasal crepitations, bibasilar crackles, bibasilar rales,
    bibasilar crepitations, basilar crackles, basilar rales, basilar crepitations, basal rales, basal crepitations,
    crackles at the bases, crackles at the lung bases, crackles at both bases, crackles at both lung bases,
    rales at the bases, rales at the lung bases, rales at both bases, rales at both lung bases,
    crepitations at the bases, crepitations at the lung bases, crepitations at both bases,
    crepitations at both lung bases]

velcro_crackles:
  name: Velcro crackles
  kind: sign
  background: 0.003
  parent: crackles
  synonyms: [velcro like crackles, dry crackles, fine end inspiratory crackles, fine inspiratory crackles,
    fine late inspiratory crackles, velcro rales]

rhonchi:
  name: Rhonchi
  kind: sign
  background: 0.02
  hpo: HP:0030831
  synonyms: [rhonchus, coarse breath sounds]

bronchial_breathing:
  name: Bronchial breathing
  kind: sign
  background: 0.006
  synonyms: [bronchial breath sounds, egophony, bronchophony, whispered pectoriloquy, increased tactile fremitus,
    increased fremitus, increased vocal resonance]

reduced_breath_sounds:
  name: Reduced breath sounds
  kind: sign
  background: 0.04
  synonyms: [decreased air entry, quiet breath sounds, quiet air entry, breath sounds are decreased, poor air entry,
    poor air movement, distant breath sounds]
  denials: [equal breath sounds, normal breath sounds, good air entry]
  goes_with: [cxr.pneumothorax, cxr.effusion]

absent_breath_sounds:
  name: Absent breath sounds
  kind: sign
  background: 0.004
  parent: reduced_breath_sounds
  synonyms: [breath sounds are absent, absent air entry, silent chest]
  goes_with: [cxr.pneumothorax, cxr.effusion]

dullness_to_percussion:
  name: Dullness to percussion
  kind: sign
  background: 0.015
  synonyms: [stony dull to percussion, stony dull, dull percussion note, percussion dullness]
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
  name: Tracheal deviation
  kind: sign
  background: 0.002
  synonyms: [deviated trachea, trachea is deviated, mediastinal shift, tracheal shift]

subcutaneous_emphysema:
  name: Subcutaneous emphysema
  kind: sign
  background: 0.0015
  hpo: HP:6001021
  synonyms: [surgical emphysema, subcutaneous air, subcutaneous crepitus, neck crepitus, chest wall crepitus,
    crepitus over the chest, crepitus over the neck, Hamman sign]

prolonged_expiration:
  name: Prolonged expiration
  kind: sign
  background: 0.012
  synonyms: [prolonged expiratory phase, prolonged exhalation, pursed lip breathing, pursed lips]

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
  synonyms: [pericardial friction rub, friction rub, scratchy sound, scratchy rub, scratching sound, triphasic rub,
    grating sound sternal, leathery sound]

chest_wall_tenderness:
  name: Chest wall tenderness
  kind: sign
  background: 0.018
  synonyms: [rib tenderness, costochondral tenderness, parasternal tenderness, sternal tenderness, chest tenderness,
    tender chest wall, tender ribs, reproducible on palpation, reproducible chest pain, reproducible tenderness]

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
  synonyms: [paradoxical chest movement, paradoxical chest wall movement, bony crepitus]

clubbing:
  name: Clubbing
  kind: sign
  background: 0.007
  hpo: HP:0001217
  synonyms: [finger clubbing, digital clubbing, nail clubbing, clubbed fingers, clubbed nails]

raised_jugular_venous_pressure:
  name: Raised jugular venous pressure
  kind: sign
  background: 0.018
  synonyms: [jugular venous distension, jugular venous distention, jugular vein distension, jugular vein distention,
    neck vein distension, neck vein distention, raised JVP, JVP is raised, jugular venous pressure is raised,
    distended neck veins, distended jugular veins, engorged neck veins, engorged jugular veins,
    neck veins are distended, hepatojugular reflux, abdominojugular reflux]
  abbreviations: [JVD]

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
  background: 0.06
  hpo: HP:0012398
  synonyms: [leg oedema, ankle oedema, pedal oedema, pitting oedema, lower extremity oedema, lower limb oedema,
    pretibial oedema, dependent oedema, sacral oedema, ankle swelling, leg swelling, lower extremity swelling,
    swollen ankles, swollen legs, swollen feet, swelling of both legs, swelling of both ankles, swelling of both feet,
    oedema of the legs, oedema of the lower extremities, oedema of the ankles, oedema of both legs,
    oedema of both lower extremities, oedema of both ankles, anasarca, edema feet, bilateral edema,
    swelling lower limbs, edema to knees, edema shins]

calf_swelling:
  name: Calf swelling
  kind: sign
  background: 0.007
  synonyms: [swollen calf, unilateral leg swelling, unilateral leg oedema, one swollen leg, calf circumference larger,
    calf asymmetry, calf edema, one leg larger]

ascites:
  name: Ascites
  kind: sign
  background: 0.012
  hpo: HP:0001541
  synonyms: [shifting dullness, fluid wave, fluid thrill, ascitic fluid, flank dullness, bulging flanks]

hepatomegaly:
  name: Hepatomegaly
  kind: sign
  background: 0.018
  hpo: HP:0002240
  synonyms: [enlarged liver, liver is enlarged, hepatic congestion, liver edge below costal margin,
    liver palpated below costal margin, palpable liver, increased liver span]

splenomegaly:
  name: Splenomegaly
  kind: sign
  background: 0.012
  hpo: HP:0001744
  synonyms: [enlarged spleen, palpable spleen, spleen is enlarged, spleen tip palpable, spleen below costal margin,
    spleen palpated, splenic enlargement]

lymphadenopathy:
  name: Lymphadenopathy
  kind: sign
  background: 0.04
  hpo: HP:0002716
  synonyms: [swollen lymph nodes, swollen glands, enlarged lymph nodes, enlarged glands, adenopathy,
    palpable lymph nodes, palpable nodes, enlarged nodes, lymph node mass, nodal mass]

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
    pulse is irregular, rhythm is irregular]
  denials: [regular rate and rhythm, regular rhythm, regular pulse, pulse is regular, RRR, pulse regular]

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
  synonyms: [murmur, cardiac murmur]
  denials: [normal heart sounds, cardiac examination normal, cardiopulmonary examination normal]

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
    crescendo decrescendo systolic murmur, harsh systolic murmur, midsystolic murmur, mid systolic murmur,
    late peaking systolic murmur]
  abbreviations: [ESM]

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
  synonyms: [holosystolic murmur, pan systolic murmur, apical systolic murmur, blowing systolic murmur, holosystolic,
    pansystolic]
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
  name: Murmur louder with valsalva
  kind: sign
  background: 0.001
  parent: systolic_murmur
  synonyms: [increases with Valsalva, louder with Valsalva, intensifies with Valsalva,
    increases in intensity with Valsalva, murmur increases standing, murmur decreases squatting,
    murmur softer squatting, murmur decreases handgrip]

systolic_click:
  name: Systolic click
  kind: sign
  background: 0.002
  synonyms: [midsystolic click, mid systolic click, late systolic murmur]

third_heart_sound:
  name: Third heart sound
  kind: sign
  background: 0.008
  hpo: HP:0031658
  synonyms: [S3 gallop, gallop rhythm, ventricular gallop, summation gallop, gallop, extra heart sound early diastole,
    low pitched early diastolic sound]
  abbreviations: [S3]

fourth_heart_sound:
  name: Fourth heart sound
  kind: sign
  background: 0.008
  hpo: HP:0031659
  synonyms: [S4 gallop, atrial gallop, presystolic gallop, late diastolic sound, extra sound before S1]
  abbreviations: [S4]

loud_p2:
  name: Loud P2
  kind: sign
  background: 0.003
  synonyms: [accentuated P2, prominent P2, palpable P2, loud pulmonary component, loud pulmonic component,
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

parasternal_heave:
  name: Parasternal heave
  kind: sign
  background: 0.003
  synonyms: [ventricular heave, RV heave, parasternal lift]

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
  synonyms: [parvus et tardus, delayed carotid upstroke, delayed carotid pulse, weak and delayed]

collapsing_pulse:
  name: Collapsing pulse
  kind: sign
  background: 0.003
  synonyms: [water hammer pulse, bounding pulse, Corrigan pulse, wide pulse pressure, widened pulse pressure,
    head bobbing, Quincke sign, de Musset sign, nail bed pulsation, capillary pulsation, pistol shot,
    bounding peripheral pulses, Duroziez sign, rapid rise and fall pulse, pulsating uvula]

unequal_pulses:
  name: Unequal pulses
  kind: sign
  background: 0.002
  synonyms: [asymmetric pulses, unequal blood pressures, blood pressure difference, blood pressure differential,
    blood pressure discrepancy, radio radial delay, difference between arms]

endocarditis_stigmata:
  name: Stigmata of endocarditis
  kind: sign
  background: 0.001
  synonyms: [splinter haemorrhages, Janeway lesions, Osler nodes, Roth spots, subungual haemorrhages,
    painless macules palms soles, tender nodules fingertips, tender nodules finger pads, linear haemorrhages nails,
    nontender macules palms, retinal haemorrhages pale centres]

petechiae:
  name: Petechiae
  kind: sign
  background: 0.01
  hpo: HP:0000967
  synonyms: [petechial, purpura, purpuric]

urticaria:
  name: Urticaria
  kind: sign
  background: 0.01
  hpo: HP:0001025
  parent: rash
  synonyms: [hives, wheals, welts, urticarial, raised edematous plaques, nettle rash]

angioedema:
  name: Angioedema
  kind: sign
  background: 0.005
  hpo: HP:0100665
  synonyms: [lip swelling, tongue swelling, throat swelling, swollen lips, swollen tongue, angio oedema, throat closing,
    throat tightness]

facial_swelling:
  name: Facial swelling
  kind: sign
  background: 0.006
  hpo: HP:0000282
  synonyms: [facial oedema, facial plethora, swollen face]

flushing:
  name: Flushing
  kind: sign
  background: 0.015
  hpo: HP:0031284

dermatomal_rash:
  name: Dermatomal rash
  kind: sign
  background: 0.003
  parent: rash
  synonyms: [dermatomal, band of blisters, dermatome, band like rash, rash not crossing midline, zosteriform]

allodynia:
  name: Allodynia
  kind: sign
  background: 0.004
  hpo: HP:0012533
  synonyms: [skin sensitivity, hyperaesthesia, burning skin pain, pain with light touch, hyperalgesia]

erythema_nodosum:
  name: Erythema nodosum
  kind: sign
  background: 0.0015
  hpo: HP:0012219
  synonyms: [tender red nodules, nodules on the shins, lupus pernio, tender nodules shins, painful nodules shins,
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
    erythematous tonsils, oropharyngeal erythema, tonsillar erythema, pharyngeal injection]

horner_syndrome:
  name: Horner syndrome
  kind: sign
  background: 0.001
  hpo: HP:0002277
  synonyms: [ptosis and miosis, oculosympathetic palsy, miosis anhidrosis, ptosis anhidrosis, facial anhidrosis]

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
  synonyms: [enlarged tongue, periorbital purpura]

marfanoid_habitus:
  name: Marfanoid habitus
  kind: sign
  background: 0.002
  hpo: HP:0001519
  synonyms: [marfanoid, Marfan, arachnodactyly, long slender fingers, long thin fingers, arm span exceeds height,
    arm span greater height, increased arm span, long fingers, spider fingers]

tall_thin_build:
  name: Tall and thin
  kind: sign
  background: 0.004
  synonyms: [tall and slender, thin and tall, asthenic build]

abdominal_tenderness:
  name: Abdominal tenderness
  kind: sign
  background: 0.09
  synonyms: [tender abdomen, abdomen tender to palpation, tenderness on abdominal palpation]
  denials: [abdomen nontender, soft nontender, abdomen non tender, abdomen benign]
