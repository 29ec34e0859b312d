# Model-written; not reviewed by a clinician.
tachycardia:
  name: Tachycardia
  kind: sign
  background: 0.18
  synonyms: [tachycardic, rapid pulse, rapid heart rate, fast pulse, fast heart rate]

bradycardia:
  name: Bradycardia
  kind: sign
  background: 0.04
  synonyms: [bradycardic, slow pulse, slow heart rate, slow heartbeat]

tachypnoea:
  name: Tachypnoea
  kind: sign
  background: 0.12
  synonyms: [tachypnoeic, rapid breathing, fast breathing, breathing fast, breathing rapidly, rapid shallow breathing,
    tachypnea, tachypneic]

hyperventilation:
  name: Hyperventilation
  kind: sign
  background: 0.008
  parent: tachypnoea
  synonyms: [hyperventilating, overbreathing]

hypotension:
  name: Hypotension
  kind: sign
  background: 0.035
  synonyms: [hypotensive, haemodynamically unstable, haemodynamic instability, cardiogenic shock,
    circulatory shock, obstructive shock, in shock, hemodynamically unstable, hemodynamic instability]

severe_hypertension:
  name: Severe hypertension
  kind: sign
  background: 0.06
  synonyms: [hypertensive crisis, hypertensive urgency, markedly hypertensive, severely elevated blood pressure]

hypoxaemia:
  name: Hypoxaemia
  kind: sign
  background: 0.07
  synonyms: [hypoxia, hypoxic, hypoxaemic, desaturation, desaturating, requiring oxygen, oxygen requirement,
    respiratory failure, hypoxemia, hypoxemic]

refractory_hypoxaemia:
  name: Refractory hypoxaemia
  kind: sign
  background: 0.004
  parent: hypoxaemia
  synonyms: [severe hypoxaemia, severe hypoxia, profound hypoxaemia, profound hypoxia, refractory hypoxia,
    despite 100% oxygen, despite high flow oxygen, despite supplemental oxygen, refractory hypoxemia,
    severe hypoxemia, profound hypoxemia]

hypothermia:
  name: Hypothermia
  kind: sign
  background: 0.005
  synonyms: [hypothermic]

cyanosis:
  name: Cyanosis
  kind: sign
  background: 0.012
  synonyms: [cyanotic, cyanosed, blue lips, bluish lips, turning blue, turned blue]

pallor:
  name: Pallor
  kind: sign
  background: 0.05
  synonyms: [pale, pale conjunctivae, conjunctival pallor, ashen]

jaundice:
  name: Jaundice
  kind: sign
  background: 0.018
  synonyms: [jaundiced, icterus, icteric, yellow skin, yellow eyes]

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
  synonyms: [laboured breathing, labored breathing, increased work of breathing, accessory muscle use,
    accessory muscles, intercostal retractions, intercostal recession, subcostal retractions, subcostal recession,
    suprasternal retractions, suprasternal recession, chest retractions, chest recession, nasal flaring,
    grunting, tripod position]

stridor:
  name: Stridor
  kind: sign
  background: 0.005
  synonyms: [stridulous, inspiratory stridor]

crackles:
  name: Crackles
  denials: [clear to auscultation, lungs are clear, lungs clear, chest is clear, chest clear, CTAB]
  kind: sign
  background: 0.06
  synonyms: [rales, crepitations, creps, coarse crackles, inspiratory crackles]

basal_crackles:
  name: Basal crackles
  kind: sign
  background: 0.03
  parent: crackles
  synonyms: [bibasal crackles, bibasal rales, bibasal crepitations, bibasilar crackles, bibasilar rales,
    bibasilar crepitations, basilar crackles, basilar rales, basilar crepitations, basal rales, basal crepitations,
    crackles at the bases, crackles at the lung bases, crackles at both bases, crackles at both lung bases,
    rales at the bases, rales at the lung bases, rales at both bases, rales at both lung bases, crepitations at the bases,
    crepitations at the lung bases, crepitations at both bases, crepitations at both lung bases]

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
  synonyms: [rhonchus, coarse breath sounds]

bronchial_breathing:
  name: Bronchial breathing
  kind: sign
  background: 0.006
  synonyms: [bronchial breath sounds, egophony, aegophony, bronchophony, whispered pectoriloquy, increased tactile fremitus,
    increased fremitus, increased vocal resonance]

reduced_breath_sounds:
  name: Reduced breath sounds
  goes_with: [cxr.pneumothorax, cxr.effusion]
  kind: sign
  background: 0.04
  synonyms: [decreased breath sounds, decreased air entry, diminished breath sounds, diminished air entry,
    reduced air entry, quiet breath sounds, quiet air entry, breath sounds are decreased, breath sounds are diminished,
    breath sounds are reduced, poor air entry, poor air movement, distant breath sounds]

absent_breath_sounds:
  name: Absent breath sounds
  goes_with: [cxr.pneumothorax, cxr.effusion]
  kind: sign
  background: 0.004
  parent: reduced_breath_sounds
  synonyms: [breath sounds are absent, absent air entry, silent chest]

dullness_to_percussion:
  name: Dullness to percussion
  goes_with: [cxr.effusion, cxr.consolidation]
  kind: sign
  background: 0.015
  synonyms: [dull to percussion, dull on percussion, stony dull to percussion, stony dull on percussion,
    dullness on percussion, stony dull, stony dullness, dull percussion note, percussion dullness]

reduced_fremitus:
  name: Reduced fremitus
  kind: sign
  background: 0.005
  synonyms: [decreased tactile fremitus, decreased vocal fremitus, decreased vocal resonance, reduced tactile fremitus,
    reduced vocal fremitus, reduced vocal resonance, diminished tactile fremitus, diminished vocal fremitus,
    diminished vocal resonance, decreased fremitus]

hyperresonance:
  name: Hyperresonance
  goes_with: [cxr.pneumothorax]
  kind: sign
  background: 0.004
  synonyms: [hyperresonant, hyper resonant, hyper resonance]

tracheal_deviation:
  name: Tracheal deviation
  kind: sign
  background: 0.002
  synonyms: [deviated trachea, trachea is deviated, trachea deviated, mediastinal shift, tracheal shift,
    deviation of the trachea]

subcutaneous_emphysema:
  name: Subcutaneous emphysema
  kind: sign
  background: 0.0015
  synonyms: [surgical emphysema, subcutaneous air, subcutaneous crepitus, neck crepitus, chest wall crepitus,
    crepitus over the chest, crepitus over the neck, crepitus in the chest, crepitus in the neck,
    Hamman sign, Hamman's sign]

prolonged_expiration:
  name: Prolonged expiration
  kind: sign
  background: 0.012
  synonyms: [prolonged expiratory phase, prolonged exhalation, pursed lip breathing, pursed lips]

barrel_chest:
  name: Barrel chest
  kind: sign
  background: 0.005
  synonyms: [barrel shaped chest, barrel chested, increased anteroposterior diameter, increased AP diameter]

pleural_rub:
  name: Pleural rub
  kind: sign
  background: 0.002
  synonyms: [pleural friction rub]

pericardial_rub:
  name: Pericardial rub
  kind: sign
  background: 0.002
  synonyms: [pericardial friction rub, friction rub, scratchy sound, scratchy rub]

chest_wall_tenderness:
  name: Chest wall tenderness
  kind: sign
  background: 0.018
  synonyms: [rib tenderness, costochondral tenderness, parasternal tenderness, sternal tenderness,
    chest tenderness, tender chest wall, tender ribs, reproducible on palpation, reproducible with palpation,
    reproducible by palpation, reproduced on palpation, reproduced with palpation, reproduced by palpation,
    reproducible chest pain, reproducible tenderness]

chest_wall_bruising:
  name: Chest wall bruising
  kind: sign
  background: 0.003
  synonyms: [bruising over the chest, bruising on the chest, ecchymosis over the chest, ecchymosis on the chest,
    ecchymoses over the chest, ecchymoses on the chest, seat belt sign, seatbelt sign, chest wall ecchymosis]

flail_segment:
  name: Flail segment
  kind: sign
  background: 0.001
  synonyms: [flail chest, paradoxical chest movement, paradoxical chest wall movement, bony crepitus]

clubbing:
  name: Clubbing
  kind: sign
  background: 0.007
  synonyms: [finger clubbing, digital clubbing, nail clubbing, clubbed fingers, clubbed nails]

raised_jugular_venous_pressure:
  name: Raised jugular venous pressure
  kind: sign
  background: 0.018
  synonyms: [jugular venous distension, jugular venous distention, jugular vein distension, jugular vein distention,
    neck vein distension, neck vein distention, raised JVP, elevated JVP, elevated jugular venous pressure,
    increased JVP, increased jugular venous pressure, JVP is raised, JVP is elevated, JVP raised,
    JVP elevated, jugular venous pressure is raised, jugular venous pressure is elevated, jugular venous pressure raised,
    jugular venous pressure elevated, distended neck veins, distended jugular veins, engorged neck veins,
    engorged jugular veins, neck veins are distended, hepatojugular reflux, abdominojugular reflux]
  abbreviations: [JVD]

kussmaul_sign:
  name: Kussmaul sign
  kind: sign
  background: 0.001
  parent: raised_jugular_venous_pressure
  synonyms: [Kussmaul's sign, JVP rises on inspiration, JVP rises with inspiration]

cannon_waves:
  name: Cannon waves
  kind: sign
  background: 0.001
  synonyms: [cannon a waves]

peripheral_oedema:
  name: Peripheral oedema
  kind: sign
  background: 0.06
  synonyms: [leg oedema, ankle oedema, pedal oedema, pitting oedema, lower extremity oedema, lower limb oedema,
    pretibial oedema, dependent oedema, sacral oedema, ankle swelling, leg swelling, lower extremity swelling,
    swollen ankles, swollen legs, swollen feet, swelling of the legs, swelling of the ankles, swelling of the feet,
    swelling of his legs, swelling of his ankles, swelling of his feet, swelling of her legs, swelling of her ankles,
    swelling of her feet, swelling of both legs, swelling of both ankles, swelling of both feet, swelling in the legs,
    swelling in the ankles, swelling in the feet, swelling in his legs, swelling in his ankles, swelling in his feet,
    swelling in her legs, swelling in her ankles, swelling in her feet, swelling in both legs, swelling in both ankles,
    swelling in both feet, oedema of the legs, oedema of the lower extremities, oedema of the ankles,
    oedema of both legs, oedema of both lower extremities, oedema of both ankles, anasarca, peripheral edema,
    leg edema, ankle edema, pedal edema, pitting edema, lower extremity edema, lower limb edema, pretibial edema,
    dependent edema, sacral edema, edema of the legs, edema of the lower extremities, edema of the ankles,
    edema of both legs, edema of both lower extremities, edema of both ankles]

calf_swelling:
  name: Calf swelling
  kind: sign
  background: 0.007
  synonyms: [swollen calf, unilateral leg swelling, unilateral leg oedema, calf is swollen, swelling of the calf,
    swelling of his calf, swelling of her calf, one swollen leg, unilateral leg edema]

ascites:
  name: Ascites
  kind: sign
  background: 0.012
  synonyms: [shifting dullness, fluid wave, fluid thrill]

hepatomegaly:
  name: Hepatomegaly
  kind: sign
  background: 0.018
  synonyms: [enlarged liver, liver is enlarged, liver enlargement, hepatic congestion, hepatosplenomegaly]

splenomegaly:
  name: Splenomegaly
  kind: sign
  background: 0.012
  synonyms: [enlarged spleen, palpable spleen, spleen is enlarged]

lymphadenopathy:
  name: Lymphadenopathy
  kind: sign
  background: 0.04
  synonyms: [swollen lymph nodes, swollen glands, enlarged lymph nodes, enlarged glands, adenopathy]

supraclavicular_lymphadenopathy:
  name: Supraclavicular lymphadenopathy
  kind: sign
  background: 0.003
  parent: lymphadenopathy
  synonyms: [supraclavicular node, supraclavicular lymph node, supraclavicular adenopathy]

irregular_pulse:
  name: Irregular pulse
  denials: [regular rate and rhythm, regular rhythm, regular pulse, pulse is regular, RRR]
  kind: sign
  background: 0.035
  synonyms: [irregular heartbeat, irregular heart beat, irregular rhythm, irregular heart rate, irregular heart rhythm,
    pulse is irregular, rhythm is irregular]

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
  synonyms: [murmur, cardiac murmur]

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
  synonyms: [ejection systolic murmur, systolic ejection murmur, crescendo decrescendo murmur, crescendo decrescendo systolic murmur,
    harsh systolic murmur, midsystolic murmur, mid systolic murmur, late peaking systolic murmur]
  abbreviations: [ESM]

murmur_to_carotids:
  name: Murmur radiating to the carotids
  kind: sign
  background: 0.003
  parent: ejection_murmur
  synonyms: [radiating to the carotids, radiating to the carotid arteries, radiating to both carotids,
    radiating to carotids, radiates to the carotids, radiates to the carotid arteries, radiates to both carotids,
    radiates to carotids, radiation to the carotids, radiation to the carotid arteries, radiation to both carotids,
    radiation to carotids]

pansystolic_murmur:
  name: Pansystolic murmur
  kind: sign
  background: 0.009
  parent: systolic_murmur
  synonyms: [holosystolic murmur, pan systolic murmur, apical systolic murmur, blowing systolic murmur,
    holosystolic, pansystolic, radiating to the axilla, radiates to the axilla]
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
  synonyms: [decrescendo diastolic murmur, diastolic decrescendo murmur, blowing diastolic murmur,
    Austin Flint murmur]

diastolic_rumble:
  name: Diastolic rumble
  kind: sign
  background: 0.0015
  parent: diastolic_murmur
  synonyms: [mid diastolic murmur, middiastolic murmur, rumbling diastolic murmur, rumbling murmur,
    opening snap]

murmur_louder_with_valsalva:
  name: Murmur louder with valsalva
  kind: sign
  background: 0.001
  parent: systolic_murmur
  synonyms: [increases with Valsalva, increases with the Valsalva, increases on Valsalva, increases on the Valsalva,
    increases during Valsalva, increases during the Valsalva, louder with Valsalva, louder with the Valsalva,
    louder on Valsalva, louder on the Valsalva, louder during Valsalva, louder during the Valsalva,
    intensifies with Valsalva, intensifies with the Valsalva, intensifies on Valsalva, intensifies on the Valsalva,
    intensifies during Valsalva, intensifies during the Valsalva, increases in intensity with Valsalva,
    increases in intensity with the Valsalva, increases in intensity on Valsalva, increases in intensity on the Valsalva,
    increases in intensity during Valsalva, increases in intensity during the Valsalva]

systolic_click:
  name: Systolic click
  kind: sign
  background: 0.002
  synonyms: [midsystolic click, mid systolic click, late systolic murmur]

third_heart_sound:
  name: Third heart sound
  kind: sign
  background: 0.008
  synonyms: [S3 gallop, gallop rhythm, ventricular gallop, summation gallop, gallop]
  abbreviations: [S3]

fourth_heart_sound:
  name: Fourth heart sound
  kind: sign
  background: 0.008
  synonyms: [S4 gallop, atrial gallop]
  abbreviations: [S4]

loud_p2:
  name: Loud P2
  kind: sign
  background: 0.003
  synonyms: [accentuated P2, prominent P2, palpable P2, loud pulmonary component, loud pulmonic component,
    loud second heart sound, loud S2]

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
    apex beat is displaced, apex beat is laterally displaced, apical impulse is displaced, apical impulse is laterally displaced,
    PMI is displaced, PMI is laterally displaced, point of maximal impulse is displaced, point of maximal impulse is laterally displaced]

parasternal_heave:
  name: Parasternal heave
  kind: sign
  background: 0.003
  synonyms: [ventricular heave, RV heave, parasternal lift]

pulsus_paradoxus:
  name: Pulsus paradoxus
  kind: sign
  background: 0.002
  synonyms: [paradoxical pulse, blood pressure falls on inspiration, blood pressure falls with inspiration,
    blood pressure falls during inspiration, blood pressure drops on inspiration, blood pressure drops with inspiration,
    blood pressure drops during inspiration, blood pressure decreases on inspiration, blood pressure decreases with inspiration,
    blood pressure decreases during inspiration]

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
    head bobbing, Quincke sign]

unequal_pulses:
  name: Unequal pulses
  kind: sign
  background: 0.002
  synonyms: [asymmetric pulses, asymmetrical pulses, unequal blood pressures, blood pressure difference,
    blood pressure differential, blood pressure discrepancy, radio radial delay, difference between arms]

endocarditis_stigmata:
  name: Stigmata of endocarditis
  kind: sign
  background: 0.001
  synonyms: [splinter haemorrhages, Janeway lesions, Osler nodes, Osler's nodes, Roth spots, subungual haemorrhages,
    splinter hemorrhages, subungual hemorrhages]

petechiae:
  name: Petechiae
  kind: sign
  background: 0.01
  synonyms: [petechial, purpura, purpuric]

urticaria:
  name: Urticaria
  kind: sign
  background: 0.01
  parent: rash
  synonyms: [hives, wheals, welts, urticarial]

angioedema:
  name: Angioedema
  kind: sign
  background: 0.005
  synonyms: [lip swelling, tongue swelling, throat swelling, swollen lips, swollen tongue, swelling of the lips,
    swelling of the tongue, angio oedema, throat closing, throat tightness, angio edema]

facial_swelling:
  name: Facial swelling
  kind: sign
  background: 0.006
  synonyms: [facial oedema, facial plethora, swollen face, swelling of the face, distended chest wall veins,
    dilated chest wall veins, facial edema]

flushing:
  name: Flushing
  kind: sign
  background: 0.015
  synonyms: [flushed]

dermatomal_rash:
  name: Dermatomal rash
  kind: sign
  background: 0.003
  parent: rash
  synonyms: [vesicular rash, grouped vesicles, dermatomal, band of blisters, dermatome]

allodynia:
  name: Allodynia
  kind: sign
  background: 0.004
  synonyms: [skin sensitivity, hyperaesthesia, burning skin pain, hyperesthesia]

erythema_nodosum:
  name: Erythema nodosum
  kind: sign
  background: 0.0015
  synonyms: [tender red nodules, tender erythematous nodules, nodules on the shins, lupus pernio]

uveitis:
  name: Uveitis
  kind: sign
  background: 0.002
  synonyms: [iritis, iridocyclitis]

conjunctivitis:
  name: Conjunctivitis
  kind: sign
  background: 0.018
  synonyms: [red eye, pink eye, conjunctival injection]

pharyngeal_erythema:
  name: Pharyngeal erythema
  kind: sign
  background: 0.04
  synonyms: [red throat, inflamed throat, erythematous pharynx, erythematous oropharynx, injected pharynx]

horner_syndrome:
  name: Horner syndrome
  kind: sign
  background: 0.001
  synonyms: [Horner's syndrome, ptosis and miosis]

papilloedema:
  name: Papilloedema
  kind: sign
  background: 0.003
  synonyms: [optic disc swelling, optic disk swelling, hypertensive retinopathy, flame haemorrhages,
    retinal haemorrhages, papilledema, flame hemorrhages, retinal hemorrhages]

koilonychia:
  name: Koilonychia
  kind: sign
  background: 0.002
  synonyms: [spoon nails, spoon shaped nails, glossitis, angular cheilitis, angular stomatitis]

macroglossia:
  name: Macroglossia
  kind: sign
  background: 0.001
  synonyms: [enlarged tongue, periorbital purpura]

marfanoid_habitus:
  name: Marfanoid habitus
  kind: sign
  background: 0.002
  synonyms: [marfanoid, Marfan, Marfan syndrome, Marfan's syndrome, Ehlers Danlos, arachnodactyly]

tall_thin_build:
  name: Tall and thin
  kind: sign
  background: 0.004
  synonyms: [tall thin, tall and slender, thin and tall, asthenic build]

abdominal_tenderness:
  name: Abdominal tenderness
  kind: sign
  background: 0.09
  synonyms: [tender abdomen, abdomen is tender, epigastric tenderness, guarding, rebound tenderness]
