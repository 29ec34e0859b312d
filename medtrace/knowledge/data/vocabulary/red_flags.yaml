# Model-written; not reviewed by a clinician. Terms that the alert rules need, beside those that the profiles list.

athlete:
  name: Endurance athlete
  kind: history
  background: 0.01
  parent: sports_activity
  synonyms: [marathon runner, distance runner, triathlete, competitive cyclist, competitive swimmer, competitive rower,
    athletic heart, athletic bradycardia, keen cyclist, keen runner, trained runner, athlete, rower, elite sport,
    training twice daily, varsity, cross country runner, long distance cyclist]

early_repolarisation:
  name: Early repolarisation
  kind: test
  background: 0.005
  synonyms: [high take off, benign ST elevation]

severe_pain:
  name: Severe pain
  kind: symptom
  background: 0.05
  synonyms: [excruciating, agonising, agony, unbearable pain, worst pain, intense pain, extreme pain, terrible pain,
    screaming in pain, screaming with pain, doubled over, extremely painful, pain is unbearable, very severe pain]

presyncope:
  name: Near faint
  kind: symptom
  background: 0.03
  parent: dizziness
  synonyms: [presyncope, pre syncope, presyncopal, near syncope, nearly fainted, almost fainted, nearly passed out,
    almost passed out, feels faint, feeling faint, about to faint, going to pass out, nearly collapsed,
    faint on standing, keeps going faint, goes black when I stand, goes black when I sit up, go faint when I stand]

ashen:
  name: Grey or ashen look
  kind: sign
  background: 0.005
  parent: pallor
  synonyms: [ashen, grey and clammy, grey and sweaty, grey and sweating, looks grey, gone grey, went grey,
    grey in colour, pale and clammy, cold and clammy, cool and clammy, pale and sweaty, pale and diaphoretic,
    white as a sheet, grey skin, grey faced, peripherally shut down, peri arrest, periarrest, moribund, in extremis]

high_energy_injury:
  name: High-energy injury
  kind: history
  background: 0.005
  parent: trauma
  synonyms: [major trauma, polytrauma, high speed MVC, ejected from car, thrown from motorcycle, thrown from horse,
    came off motorbike, motorcycle crash, motorcycle collision, rollover, hit by a car, struck by a car,
    struck by vehicle, pedestrian struck, pedestrian versus car, run over by, fell from balcony, prolonged extrication,
    trapped in vehicle, unrestrained passenger]

unaware_incontinence:
  name: Incontinence without feeling it
  kind: symptom
  background: 0.005
  parent: urinary_incontinence
  synonyms: [wet myself, wet herself, wet himself, soiled myself, soiled himself, soiled herself, cannot feel bladder,
    cannot feel passing urine, new urinary incontinence, leaking urine without knowing]

not_breathing:
  name: Not breathing
  kind: sign
  background: 0.001
  parent: apnoea
  synonyms: [respiratory arrest, agonal breathing, agonal gasps, agonal respirations, no signs of life, lifeless,
    barely breathing, bag mask ventilation, being bagged, is not breathing, unresponsive and not breathing]

emergency_response:
  name: Emergency response called
  kind: history
  background: 0.002
  synonyms: [code blue, code stroke, stroke code, stroke alert, stroke call, stroke team activated, code STEMI,
    STEMI alert, cath lab activated, activate cath lab, primary PCI activated, code sepsis, sepsis alert,
    sepsis six started, trauma call, trauma activation, trauma team activated, crash call, crash team, arrest call,
    peri arrest call, MET call, medical emergency team, rapid response called, rapid response team, RRT called,
    emergency buzzer, fast bleeped, pre alert, prealert, massive transfusion protocol, major haemorrhage protocol,
    blue lighted, blue light transfer, lights and sirens, straight to resus, moved to resus, taken to resus,
    to theatre now, straight to theatre, emergent intubation, category 1 caesarean, crash section]

stridor_at_rest:
  name: Stridor at rest
  kind: sign
  background: 0.001
  parent: stridor
  synonyms: [resting stridor, biphasic stridor]

cannot_swallow:
  name: Unable to swallow
  kind: symptom
  background: 0.005
  parent: dysphagia
  synonyms: [cannot swallow, can't swallow, will not swallow, won't swallow, spitting out saliva, absolute dysphagia,
    struggling to swallow saliva, can't swallow spit]

airway_obstruction:
  name: Blocked airway
  kind: sign
  background: 0.001
  synonyms: [airway obstruction, obstructed airway, airway compromise, compromised airway, not protecting airway,
    blocked tracheostomy, dislodged tracheostomy, tracheostomy fell out, tongue pushed up, clutching throat, is choking,
    no sound coming out, can't cry or cough, cannot cough or speak, silent cough, back blows, abdominal thrusts,
    Heimlich]

cannot_speak:
  name: Too breathless to speak
  kind: sign
  background: 0.002
  parent: respiratory_distress
  synonyms: [unable to complete sentences, cannot complete sentences, can't complete sentences, cannot finish sentences,
    can't finish a sentence, unable to speak in full sentences, cannot speak in full sentences,
    can't speak in full sentences, speaking in single words, single words only, one word sentences, two word sentences,
    1-2 word sentences, word dyspnoea, too breathless to talk, can barely talk, can hardly speak, word at a time,
    words at a time]

silent_chest:
  name: Silent chest
  kind: sign
  background: 0.001
  parent: absent_breath_sounds
  synonyms: [quiet chest, minimal air entry, minimal air movement, barely moving air, poor respiratory effort,
    peak flow unrecordable, PEF unrecordable, life threatening asthma, impending respiratory failure,
    barely any air movement, hardly any air entry]

gasping:
  name: Gasping for breath
  kind: sign
  background: 0.003
  parent: dyspnoea
  synonyms: [gasping, fighting for breath, struggling to breathe, struggling for breath, fighting for air, severe
    respiratory distress, can barely breathe, can hardly breathe, severe recession, severe retractions, pauses for
    breath every few words]

neck_swelling:
  name: Swelling of the neck
  kind: sign
  background: 0.005
  parent: swelling_anywhere
  synonyms: [neck haematoma, neck bulging, tense neck]

airway_swelling:
  name: Swelling of the tongue or throat
  kind: sign
  background: 0.001
  parent: angioedema
  synonyms: [tongue swelling, throat swelling, swollen tongue, throat closing, laryngeal oedema, uvular oedema,
    tongue filling mouth, swollen lips and tongue, tongue getting bigger, tongue fills mouth, tongue feels thick,
    throat feels like closing, throat shutting, tongue getting huge, throat closing up, tongue huge]

allergic_reaction:
  name: Allergic reaction
  kind: symptom
  background: 0.005
  synonyms: [used epipen, given IM adrenaline, given IM epinephrine, blotchy all over, blotches all over,
    welts all over]

defibrillator_shock:
  name: Shocks from a defibrillator
  kind: symptom
  background: 0.001
  synonyms: [ICD shocks, ICD fired, ICD firing, defibrillator fired, defibrillator went off, shocked by ICD,
    ICD discharges]

pulseless_limb:
  name: Limb without a pulse
  kind: sign
  background: 0.002
  parent: reduced_limb_pulses
  synonyms: [pulseless foot, pulseless hand, pulseless arm, pulseless limb, no pedal pulses, no foot pulses,
    no popliteal pulse, no distal pulses, no doppler signal, no pulses below, no pulse in the foot, no radial pulse,
    absent foot pulses]

open_fracture:
  name: Open fracture
  kind: sign
  background: 0.001
  parent: fracture_seen
  synonyms: [compound fracture, bone sticking out, bone protruding, bone poking through, bone visible in wound]

traumatic_amputation:
  name: Traumatic amputation
  kind: sign
  background: 0.001
  parent: trauma
  synonyms: [partially amputated, severed hand, severed arm, severed finger, mangled limb, degloved]

massive_haemoptysis:
  name: Massive haemoptysis
  kind: symptom
  background: 0.001
  parent: haemoptysis
  synonyms: [large volume haemoptysis, coughing up cupfuls of blood, coughed up cup of blood,
    coughing mouthfuls of blood, coughed up mug blood, coughed up mugs blood, coughed up cupful blood,
    coughed up bowl blood, coughed up pint blood]

large_bleed:
  name: Heavy bleeding
  kind: symptom
  background: 0.005
  parent: bleeding_anywhere
  synonyms: [bleeding heavily, brisk bleeding, active bleeding, bleeding will not stop, bleeding won't stop,
    cannot stop the bleeding, can't stop the bleeding, uncontrolled bleeding, uncontrolled haemorrhage, large clots,
    fist sized clots, bowl of blood, bowls of fresh blood, cup of blood, mouthfuls of blood, toilet full of blood,
    pouring blood, gushing blood, blood running down legs, soaked through towels, large volume bleed, spitting blood,
    clots as big as, clots the size of, bleeding is pouring, gone through five pads, large amounts of fresh blood,
    large amount of blood, copious fresh blood]

lethargy:
  name: Lethargy
  kind: sign
  background: 0.03
  parent: fatigue
  synonyms: [lethargic, listless, very sleepy, unusually sleepy, too sleepy to feed, not waking for feeds,
    limp and quiet]

responds_only_to_stimulus:
  name: Responds only to voice or pain
  kind: sign
  background: 0.01
  parent: reduced_consciousness
  synonyms: [responds to pain, responds to voice, responds only to pain, responds only to voice,
    responsive only to pain, responding to pain only, responds to painful stimuli, responds to verbal stimuli,
    rouses only to, rousable to pain, rousable to voice, arousable to pain, opens eyes to pain, opens eyes to voice,
    withdraws to pain, localises to pain, groans to pain, moans to sternal rub, AVPU V, AVPU P, V on AVPU, P on AVPU,
    obtunded, stuporous, stupor, difficult to arouse, difficult to rouse, hard to arouse, hard to rouse, hard to wake,
    difficult to wake, barely responsive, barely rousable, barely conscious, minimally responsive, semiconscious,
    semi conscious, semicomatose, barely wake, hardly wake, in and out of consciousness, keeps drifting off,
    can't keep awake, cannot keep awake, increasingly drowsy, very drowsy, hardly keep awake, barely keep awake,
    hardly opens eyes, barely opens eyes, keeps nodding off mid sentence, barely rouse, hardly rouse,
    keeps falling asleep mid, struggling to keep awake, AVPU = P, AVPU = V]

confusion_new:
  name: Acute confusion
  kind: symptom
  background: 0.01
  parent: confusion
  synonyms: [new confusion, newly confused, suddenly confused, acutely confused, increasingly confused]

residual_deficit:
  name: Deficit left by an earlier illness
  kind: history
  background: 0.005
  synonyms: [residual weakness, residual hemiparesis, residual deficit, residual dysphasia, residual aphasia,
    longstanding hemiparesis, longstanding weakness, chronic hemiparesis, stroke rehabilitation, post stroke,
    since his stroke, since her stroke, hemiplegic cerebral palsy, old stroke]

cannot_stand:
  name: Unable to stand
  kind: sign
  background: 0.005
  parent: gait_disturbance
  synonyms: [cannot stand unaided, can't stand up, unable to sit upright, falls to one side, veering to one side,
    cannot walk straight]

hard_eye:
  name: Hard eyeball
  kind: sign
  background: 0.001
  parent: raised_iop
  synonyms: [firm globe, stony hard globe, rock hard eye, rock hard globe, globe feels hard, eyeball feels hard]

peritonism:
  name: Peritonism
  kind: sign
  background: 0.003
  parent: rebound_tenderness
  synonyms: [peritonitic, generalised peritonitis, diffuse peritonitis, peritoneal signs, faecal peritonitis,
    generalised guarding, diffuse guarding]

closed_loop_obstruction:
  name: Closed loop or ischaemic bowel
  kind: test
  background: 0.001
  synonyms: [closed loop obstruction, non enhancing bowel, reduced bowel wall enhancement, ischaemic bowel,
    bowel ischaemia, bowel wall does not enhance, swirled mesentery]

meter_reads_high:
  name: Glucose above the range of the meter
  kind: test
  background: 0.001
  parent: hyperglycaemia
  synonyms: [meter reads HI, meter says HI, glucometer reads high, meter reading high, sugar too high to read]

swallowed_battery:
  name: Swallowed battery or magnets
  kind: history
  background: 0.0005
  parent: swallowed_object
  synonyms: [button battery, coin battery, disc battery, round battery, coin cell, swallowed battery, swallowed magnet,
    double rim, battery is missing, battery is gone]

suicide_plan:
  name: Plan or intent to die
  kind: symptom
  background: 0.002
  parent: suicidal_ideation
  synonyms: [suicide plan, suicidal intent, suicidal with a plan, active suicidal ideation, actively suicidal,
    plan to kill, plans to end life, going to kill myself, going to end it, intends to die, intends to kill,
    plans to hang, plans to jump, plans to overdose, plans to shoot, going to jump, going to hang myself,
    goodbye letters, goodbye notes, written goodbye, made a noose, tied a noose, end it tonight, kill myself tonight,
    SI with plan, intends to jump, about to jump, rope already tied]

lethal_means:
  name: Means of suicide at hand
  kind: history
  background: 0.001
  synonyms: [loaded gun, loaded handgun, loaded firearm, has a gun, stockpiled tablets, stockpiling pills,
    saved up tablets, pills lined up, bought a rope, noose, on the bridge, on the railway]

penetrating_injury:
  name: Stab or gunshot wound
  kind: history
  background: 0.002
  parent: trauma
  synonyms: [stab wound, gunshot, shot in the abdomen, knife wound, impaled, penetrating trauma, penetrating injury,
    sucking chest wound, stabbed in the chest, stabbed in the abdomen, stabbed in the belly, stabbed in the stomach,
    stabbed in the neck, stabbed in the back, stabbed in the thigh, stabbed in the groin, stabbed in the flank,
    knifed in the chest, knifed in the abdomen, knifed in the belly, knifed in the stomach, knifed in the neck,
    knifed in the back, knifed in the thigh, knifed in the groin, knifed in the flank, was stabbed with, been stabbed,
    stabbing victim]
  abbreviations: [GSW]

major_burn:
  name: Major burn
  kind: sign
  background: 0.001
  parent: burn_wound
  synonyms: [extensive burns, deep burns, burns to the face and neck, facial burns, circumferential burn,
    clothes caught fire]

strangulation:
  name: Hanging or strangling
  kind: history
  background: 0.0005
  parent: trauma
  synonyms: [found hanging, strangled, near hanging, attempted hanging]

feels_well:
  name: Well, or attending for something routine
  kind: history
  background: 0.2
  synonyms: [annual review, annual check, annual visit, annual physical, annual follow up, annual appointment, annual
    recall, annual check up, yearly review, yearly check, yearly visit, yearly physical, yearly follow up, yearly
    appointment, yearly recall, yearly check up, routine review, routine check, routine visit, routine physical, routine
    follow up, routine appointment, routine recall, routine check up, planned review, planned check, planned visit,
    planned physical, planned follow up, planned appointment, planned recall, planned check up, scheduled review,
    scheduled check, scheduled visit, scheduled physical, scheduled follow up, scheduled appointment, scheduled recall,
    scheduled check up, periodic review, periodic check, periodic visit, periodic physical, periodic follow up, periodic
    appointment, periodic recall, periodic check up, feels well, feels fine, feels great, feels good, feels excellent,
    keeping well, doing well, well today, remains well, is well, fit and well, usual self, asymptomatic, no complaints,
    no symptoms, no concerns, symptom free, back at work, back to work, well child, well baby, well visit, wellness
    visit, health check, medication review, repeat prescription, medication refill, needs a letter, insurance form,
    travel letter, fit for work, pre employment, preoperative assessment, pre op assessment, flu vaccine, flu jab,
    cervical smear, no rush, next month is fine, doing really well, no problems, no fresh complaints, no new complaints,
    thriving, feeling well, feeling fine, felt fine, in good health, well in himself, well in herself, well woman, well
    man, annual exam, fit for duty, cleared for, no further imaging, no follow up needed, continue same treatment,
    sports physical, school physical, pre participation, driver exam, screening visit, screening CT, routine screening,
    routine care, routine scan, routine bloods, routine referral, stable for years, euthymic, asthma check, diabetes
    check, baby check, antenatal check, recall in, review in months, review in one year, return in one year, see in 6
    months, sometime next month, sick note, certificate, renewal, pre op clinic, preadmission clinic, in for refills,
    here for refills, see in months, well child examination, well child care, well woman exam, wellness check, wellness
    exam, now back to normal, feels back to normal, otherwise well, generally well, currently well, been well, looks
    well, systemically well, well now, fine in himself, fine in herself, completely resolved, fully recovered]
  unless_before: [developed, nourished, healed, controlled, perfused, hydrated, seen, visualized, known, tolerated,
    groomed, aligned, circumscribed, defined, maintained, preserved, positioned, seated, approximated, aware, oriented,
    aerated, of, with, as]

just_happened:
  name: Within the last hours
  kind: history
  background: 0.2
  synonyms: [minutes ago, mins ago, min ago, hour ago, hours ago, hr ago, hrs ago, this morning, last night,
    this evening, this afternoon, tonight, just now, right now, earlier today, overnight, on arrival, by ambulance,
    BIBA, minutes PTA]

voices_command_harm:
  name: Voices that command harm
  kind: symptom
  background: 0.001
  synonyms: [voices telling him to kill, voices telling her to kill, voices say must kill, voices telling to hurt,
    voice telling her to drown, voices telling me to kill, threatening to kill, threatening with a knife,
    brandishing a knife, armed with a knife, voices ordering to kill]

normal_blue_hands:
  name: Blue hands and feet of a newborn
  kind: sign
  background: 0.002
  synonyms: [acrocyanosis]

critical_result:
  name: Result that the laboratory flagged as critical
  kind: test
  background: 0.002
  synonyms: [critical laboratory result]

haemolysed_sample:
  name: Haemolysed sample
  kind: test
  background: 0.01
  synonyms: [haemolysed, sample haemolysis, spurious result, pseudohyperkalaemia]

tearing_chest_pain:
  name: Tearing chest or back pain
  kind: symptom
  background: 0.002
  parent: tearing_pain
  synonyms: [tearing chest pain, tearing back pain, ripping chest pain, ripping back pain, tearing interscapular pain]
