# Model-written; not reviewed by a clinician.
postural_dizziness:
  name: Dizziness on standing
  kind: symptom
  background: 0.015
  parent: dizziness
  synonyms: [lightheaded standing up, dizzy standing up, lightheadedness standing, orthostatic dizziness,
    orthostatic intolerance, dizzy getting up, fainted after standing up, lightheaded getting out of bed,
    postural lightheadedness]

neck_pressure_syncope:
  name: Fainting with neck pressure
  kind: symptom
  background: 0.0004
  synonyms: [carotid sinus hypersensitivity, carotid massage pause, fainted while shaving, syncope while shaving,
    passed out shaving, lost consciousness shaving, dizzy while shaving, fainted tight collar, syncope tight collar,
    lightheaded buttoning collar, fainted tying tie, lost consciousness tying tie, lost consciousness buttoning]

syncope_prodrome:
  name: Prodrome before fainting
  kind: symptom
  background: 0.006
  synonyms: [warmth before fainting, nausea before fainting, sweating before passing out, vision went dark,
    greying of vision, felt warm before fainting, felt warm before passing out]

situational_syncope:
  name: Situational fainting
  kind: symptom
  background: 0.001
  hpo: HP:0012668
  parent: syncope
  synonyms: [micturition syncope, fainted while urinating, cough syncope, defecation syncope, passed out urinating]

nocturnal_chest_pain:
  name: Chest pain at night
  kind: symptom
  background: 0.003
  parent: rest_chest_pain
  synonyms: [nocturnal angina, chest pain wakes from sleep, chest pain early morning, chest pain awakens,
    chest discomfort at night]

cyanotic_spells:
  name: Cyanotic spells
  kind: symptom
  background: 0.0005
  parent: cyanosis
  synonyms: [tet spells, hypercyanotic spells, blue when crying, blue during feeding, cyanosis crying, cyanosis feeding]

squatting_relief:
  name: Relief by squatting
  kind: symptom
  background: 0.0002
  synonyms: [squats during play, squats to catch breath, improves knee chest position, squats when tired]

sweating_with_feeds:
  name: Sweating or tiring with feeds
  kind: symptom
  background: 0.0008
  parent: poor_feeding
  synonyms: [sweats during feeding, diaphoresis feeding, tires during feeding, fatigue with feeding, breathless feeding,
    sweating breastfeeding]

intermittent_claudication:
  name: Intermittent claudication
  kind: symptom
  background: 0.005
  hpo: HP:0004417
  parent: vascular_disease
  synonyms: [claudication, calf pain walking, leg pain walking, calf cramping walking, leg cramps walking,
    leg pain relieved rest, calf pain exertion, pain after walking blocks]

buttock_claudication:
  name: Buttock claudication
  kind: symptom
  background: 0.0006
  parent: intermittent_claudication
  synonyms: [thigh claudication, buttock pain walking, thigh pain walking, gluteal pain walking, hip claudication]

arm_claudication:
  name: Arm claudication
  kind: symptom
  background: 0.0006
  synonyms: [arm fatigue use, arm cramping exertion, arm tires, dizziness arm exercise, dizzy using arm,
    arm cramps exercise, arm pain with exertion relieved rest]

ischaemic_rest_pain:
  name: Ischaemic rest pain
  kind: symptom
  background: 0.001
  synonyms: [foot pain at rest, relieved dangling, hanging leg over bed, forefoot pain night, foot pain worse elevation]

overhead_arm_symptoms:
  name: Arm symptoms when overhead
  kind: symptom
  background: 0.0004
  synonyms: [Adson test, Roos test, radial pulse disappears abduction, tingling arms overhead,
    numbness overhead activity, pulse diminishes turning head]

leg_heaviness:
  name: Leg heaviness
  kind: symptom
  background: 0.005
  synonyms: [heavy legs, legs ache standing, legs feel heavy, legs feel like lead]

dependent_swelling:
  name: Swelling worse with dependency
  kind: symptom
  background: 0.005
  parent: peripheral_oedema
  synonyms: [swelling worse end of day, swelling improves elevation, swelling worse evening, edema improves elevation,
    swelling resolves overnight, swelling worse standing, relieved leg elevation, oedema worse evening]

rusty_sputum:
  name: Rusty sputum
  kind: symptom
  background: 0.002
  parent: purulent_sputum
  synonyms: [rust coloured sputum]

currant_jelly_sputum:
  name: Currant jelly sputum
  kind: symptom
  background: 0.0004
  parent: purulent_sputum
  synonyms: [gelatinous red sputum, thick mucoid bloody sputum]

mucus_plugs:
  name: Mucus plugs or brown sputum
  kind: symptom
  background: 0.0006
  hpo: HP:0025695
  parent: productive_cough
  synonyms: [mucus plugs, brown plugs, brownish sputum, mucoid impaction, finger in glove, bronchial casts,
    mucous plugging]

black_sputum:
  name: Black sputum
  kind: symptom
  background: 0.0003
  parent: productive_cough
  synonyms: [melanoptysis, black phlegm]

symptoms_away_improve:
  name: Better away from work
  kind: symptom
  background: 0.001
  synonyms: [improves on weekends, improves on vacation, resolves on holiday, worse at work, resolved during vacation]

postnasal_drip:
  name: Postnasal drip or throat clearing
  kind: symptom
  background: 0.01
  synonyms: [postnasal drip, post nasal drip, mucus back of throat, postnasal drainage, frequent throat clearing,
    constantly clearing throat, drainage down throat]

globus:
  name: Globus sensation
  kind: symptom
  background: 0.003
  synonyms: [lump in throat, something stuck throat, foreign body sensation throat]

voice_loss:
  name: Loss of voice
  kind: symptom
  background: 0.002
  hpo: HP:0001686
  parent: hoarseness
  synonyms: [aphonia, can only whisper]

halitosis:
  name: Halitosis
  kind: symptom
  background: 0.005
  hpo: HP:0100812
  synonyms: [bad breath, foul breath, foul smelling breath, malodorous breath, fetid breath]

mouth_pain:
  name: Mouth pain
  kind: symptom
  background: 0.008
  synonyms: [sore mouth, oral pain, burning mouth, painful tongue, sore tongue]

dry_mouth:
  name: Dry mouth
  kind: symptom
  background: 0.012
  hpo: HP:0000217
  synonyms: [xerostomia, decreased saliva, oral dryness]

toothache:
  name: Toothache or dental infection
  kind: symptom
  background: 0.008
  synonyms: [toothache, tooth pain, dental pain, molar pain, dentalgia, maxillary teeth pain, upper teeth pain,
    infected tooth, infected molar]

jaw_pain:
  name: Jaw pain
  kind: symptom
  background: 0.006
  hpo: HP:0040264
  synonyms: [mandibular pain, preauricular pain]

mealtime_gland_swelling:
  name: Gland swelling at meals
  kind: symptom
  background: 0.0002
  synonyms: [swelling worse eating, swelling during meals, salivary colic, swelling before meals]

nasal_obstruction:
  name: Nasal obstruction
  kind: symptom
  background: 0.04
  hpo: HP:0001742
  parent: coryza
  synonyms: [nasal congestion, stuffy nose, blocked nose, nasal stuffiness, nasal blockage,
    difficulty breathing through nose, congested nose, sinus congestion, stuffed up nose, head congestion]
  denials: [nares patent]

sneezing:
  name: Sneezing
  kind: symptom
  background: 0.02
  parent: coryza

purulent_nasal_discharge:
  name: Purulent nasal discharge
  kind: symptom
  background: 0.01
  parent: coryza
  synonyms: [green nasal discharge, yellow nasal discharge, purulent rhinorrhoea, thick nasal discharge, mucopurulent
    nasal, pus middle meatus, purulent nasal drainage, green snot, yellow snot]

watery_rhinorrhoea:
  name: Watery nasal discharge
  kind: symptom
  background: 0.015
  parent: coryza
  synonyms: [clear rhinorrhoea, clear nasal discharge, watery rhinorrhoea]

unilateral_nasal_discharge:
  name: One-sided or foul nasal discharge
  kind: symptom
  background: 0.0005
  parent: coryza
  synonyms: [one-sided nasal discharge, foul smelling nasal discharge, unilateral nasal discharge,
    discharge one nostril, malodorous nasal discharge, foul discharge nostril, object in nostril]

itchy_nose:
  name: Itchy nose or allergic facies
  kind: symptom
  background: 0.005
  synonyms: [itchy nose, nasal itching, allergic salute, transverse nasal crease, allergic shiners, itchy palate]

seasonal_symptoms:
  name: Seasonal symptoms
  kind: symptom
  background: 0.005
  synonyms: [every spring, each spring, worse in spring, same time every year, pollen season, springtime]

facial_pressure:
  name: Facial or sinus pressure
  kind: symptom
  background: 0.012
  synonyms: [facial pressure, sinus pressure, sinus pain, pain over cheeks, maxillary pain, pressure behind eyes,
    facial pain bending forward, facial fullness]

double_worsening:
  name: Worsening after initial improvement
  kind: symptom
  background: 0.002
  synonyms: [double sickening, initially improved then worsened]

ear_pain:
  name: Ear pain or tugging
  kind: symptom
  background: 0.02
  hpo: HP:0030766
  synonyms: [ear pain, otalgia, earache, tugging ear, pulling ear, sore ear]

ear_discharge:
  name: Ear discharge
  kind: symptom
  background: 0.005
  synonyms: [otorrhoea, ear drainage, draining ear, pus ear canal, discharge auditory canal, runny ear, fluid leaking
    from ear, fluid coming from ear]

chronic_ear_discharge:
  name: Chronic foul ear discharge
  kind: symptom
  background: 0.0008
  parent: ear_discharge
  synonyms: [foul smelling ear discharge, persistent otorrhoea, recurrent ear drainage, malodorous otorrhoea,
    chronic otorrhoea]

ear_fullness:
  name: Ear fullness
  kind: symptom
  background: 0.006
  synonyms: [aural fullness, blocked ear, ear pressure, plugged ear]

itchy_ear:
  name: Itchy ear
  kind: symptom
  background: 0.002
  synonyms: [ear pruritus, itching ear canal]

hearing_loss:
  name: Hearing loss
  kind: symptom
  background: 0.025
  synonyms: [deafness, difficulty hearing, decreased hearing, hearing impairment, hard of hearing, muffled hearing,
    can't hear well, hypoacusis]
  abbreviations: [HOH]
  denials: [hearing normal, hearing intact, hearing grossly intact]

speech_in_noise_difficulty:
  name: Trouble following speech
  kind: symptom
  background: 0.002
  parent: hearing_loss
  synonyms: [trouble following speech in noise, difficulty understanding conversations, difficulty hearing crowded,
    trouble hearing restaurants, turns up television, difficulty hearing background noise, asks people to repeat]

better_hearing_in_noise:
  name: Paracusis or stapes fixation
  kind: symptom
  background: 0.0002
  synonyms: [hears better in noise, paracusis, Carhart notch, Schwartze sign, stapes fixation, absent stapedial reflex]

tinnitus:
  name: Tinnitus
  kind: symptom
  background: 0.012
  hpo: HP:0000360
  synonyms: [ringing in ears, buzzing in ear, roaring in ear, ringing sound ear, humming in ear, hissing in ear]

epistaxis:
  name: Nosebleed
  kind: symptom
  background: 0.01
  hpo: HP:0000421
  synonyms: [epistaxis, nose bleed, nasal bleeding, bleeding from nose, bloody nasal discharge]

snoring:
  name: Snoring
  kind: symptom
  background: 0.02
  hpo: HP:0025267
  synonyms: [snorer]

witnessed_apnoeas:
  name: Witnessed apnoeas in sleep
  kind: symptom
  background: 0.004
  parent: apnoea
  synonyms: [stops breathing sleep, gasping during sleep, choking during sleep, witnessed apnea, breathing pauses sleep,
    stops breathing asleep, gasps at night, stops breathing at night]

salty_skin:
  name: Salty skin or other cystic fibrosis marker
  kind: symptom
  background: 0.0002
  synonyms: [salty skin, salty sweat, tastes salty, CFTR mutation, raised immunoreactive trypsinogen,
    absent vas deferens]

hot_cold_drink_trigger:
  name: Brought on by hot or cold drinks
  kind: symptom
  background: 0.0005
  synonyms: [triggered cold drinks, worse cold liquids, hot or cold beverages, worse hot liquids]

ear_popping:
  name: Ear popping
  kind: symptom
  background: 0.001
  parent: ear_fullness
  synonyms: [crackling in ear]
