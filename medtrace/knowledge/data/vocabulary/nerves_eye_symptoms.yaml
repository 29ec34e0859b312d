# Model-written; not reviewed by a clinician.
thunderclap_headache:
  name: Sudden or worst-ever headache
  kind: symptom
  background: 0.003
  hpo: HP:0030907
  parent: severe_headache
  synonyms: [worst headache, sudden severe headache, sudden onset headache, explosive headache,
    sudden excruciating headache, abrupt headache, thunderclap, headache maximal at onset,
    headache peaked within seconds, thunderclap headache, worst headache of life, worst ever headache,
    maximal within seconds, peaked within seconds, maximal within a minute, peaked within a minute,
    like being hit on the head, like being hit with a bat, like a blow to the head, explosion in head,
    sudden occipital headache, head exploded, whacked on the back of the head, nought to ten in a second,
    zero to ten in seconds]

severe_headache:
  name: Severe headache
  kind: symptom
  background: 0.02
  parent: headache
  synonyms: [excruciating headache, intense headache, terrible headache, splitting headache, "10/10 headache",
    "9/10 headache", unbearable headache, blinding headache]

unilateral_headache:
  name: Unilateral headache
  kind: symptom
  background: 0.01
  parent: headache
  synonyms: [one sided headache, hemicranial, headache one side, pain one side head, hemicrania, left sided headache,
    right sided headache]

throbbing_headache:
  name: Throbbing headache
  kind: symptom
  background: 0.012
  parent: headache
  synonyms: [pulsating headache, pulsatile headache, pounding headache, throbbing head pain, pulsating head pain,
    head is pounding]

band_headache:
  name: "Pressing, band-like headache"
  kind: symptom
  background: 0.005
  parent: headache
  synonyms: [band around head, pressing headache, vice like headache, squeezing headache, pressure like headache,
    tightness around head, band like headache, bandlike headache, tight band head, band across forehead,
    nonpulsating headache, non throbbing headache, vise like headache, tightening headache]

bilateral_headache:
  name: Diffuse or dull headache
  kind: symptom
  background: 0.015
  parent: headache
  synonyms: [bifrontal headache, holocranial, generalised headache, global headache, bitemporal headache,
    headache both sides, dull headache, diffuse headache, bilateral headache, headache all over]

morning_headache:
  name: Morning or night headache
  kind: symptom
  background: 0.004
  parent: headache
  synonyms: [headache on waking, headache upon awakening, nocturnal headache, morning headache,
    headache wakes from sleep]

progressive_headache:
  name: Progressive or persistent headache
  kind: symptom
  background: 0.008
  parent: headache
  synonyms: [headache increasing frequency, persistent headache, progressive headache, headache getting worse,
    headache steadily worsening, headache gradually worsening, headache increasing severity,
    headache worsening over weeks]

daily_headache:
  name: Daily or chronic headache
  kind: symptom
  background: 0.005
  parent: headache
  synonyms: [headache every day, chronic headache, headache most days, constant headache, daily headache]

recurrent_headache:
  name: Recurrent headache
  kind: symptom
  background: 0.012
  parent: headache
  synonyms: [episodic headache, similar headaches, intermittent headache, headache attacks, frequent headaches]

occipital_headache:
  name: Occipital headache
  kind: symptom
  background: 0.005
  parent: headache
  synonyms: [occipital pain, pain back of head, suboccipital pain, posterior headache]

temporal_headache:
  name: Temporal headache
  kind: symptom
  background: 0.003
  parent: headache
  synonyms: [temple pain, pain temporal region, headache over temple]

periorbital_pain:
  name: Pain behind or around the eye
  kind: symptom
  background: 0.004
  synonyms: [retro orbital pain, retroorbital pain, periorbital pain, pain around eye, periorbital headache,
    retro orbital headache, orbital pain, headache behind eye, supraorbital pain, pain behind eye]

valsalva_headache:
  name: Headache worse with straining or lying
  kind: symptom
  background: 0.0015
  parent: headache
  synonyms: [headache worse coughing, headache worse Valsalva, headache worse bending, headache worse sneezing,
    headache worse lying, headache worse straining]

orthostatic_headache:
  name: Orthostatic headache
  kind: symptom
  background: 0.0005
  parent: headache
  synonyms: [postural headache, headache worse upright, headache worse standing, headache relieved lying,
    headache improves supine, headache worse sitting, positional headache]

clustered_attacks:
  name: Clockwork or restless attacks
  kind: symptom
  background: 0.0005
  synonyms: [paces during attacks, restless during attacks, attacks same time each day, attacks same time every night,
    headache same time every, headache same time each, pain same time every, wakes same time every night,
    attacks occur in clusters, headaches occur in clusters, paces during headache]

brief_frequent_attacks:
  name: Brief or frequent attacks
  kind: symptom
  background: 0.004
  synonyms: [attacks last seconds, pain lasts seconds, episodes last seconds, lasting few seconds,
    multiple attacks daily, many attacks a day, many episodes a day]

indomethacin_response:
  name: Response to indomethacin
  kind: symptom
  background: 0.0002
  synonyms: [relieved by indomethacin, resolves with indomethacin]

dark_room_relief:
  name: Relief with dark or sleep
  kind: symptom
  background: 0.002
  synonyms: [dark quiet room, lying dark room, headache relieved by sleep, relief in dark room, retreats to dark room,
    rests in darkened room]

visual_aura:
  name: Visual aura
  kind: symptom
  background: 0.003
  hpo: HP:0011165
  parent: visual_disturbance
  synonyms: [scintillating scotoma, zigzag lines, zig zag lines, fortification spectra, shimmering lights,
    bright spots vision, sees flickering lights, headache preceded by aura, shimmering vision, jagged lines vision]

photophobia:
  name: Photophobia
  kind: symptom
  background: 0.015
  hpo: HP:0000613
  synonyms: [light sensitivity, sensitive to light, light hurts eyes, worse with bright light, bothered by light,
    light intolerance, photophobic, cannot tolerate light, light bothers eyes]

phonophobia:
  name: Phonophobia
  kind: symptom
  background: 0.004
  hpo: HP:0002183
  synonyms: [sound sensitivity, sensitive to noise, sensitive to sound, worse with loud noise, sonophobia,
    bothered by noise, noise intolerance, cannot tolerate noise]

electric_facial_pain:
  name: Shooting or stabbing facial pain
  kind: symptom
  background: 0.0006
  parent: facial_pain
  synonyms: [shooting facial pain, stabbing facial pain, lancinating facial pain, shock like facial pain,
    shooting pain cheek, stabbing pain cheek, shooting pain jaw, stabbing pain jaw, sharp pain cheek,
    electric facial pain, electric shock cheek, electric shock jaw, electric shock face]

facial_pain_trigger:
  name: "Pain set off by touch, chewing or talking"
  kind: symptom
  background: 0.0005
  synonyms: [triggered by chewing, triggered brushing teeth, pain brushing teeth, triggered by shaving,
    pain when shaving, pain washing face, pain triggered touching face, facial pain triggered talking,
    facial trigger zone, pain triggered cold wind]

neuropathic_pain:
  name: Shooting or electric pain
  kind: symptom
  background: 0.008
  hpo: HP:6000040
  synonyms: [electric shock pain, lancinating pain, shooting pain, electric pain, lightning pains, neuralgic pain,
    shock like pain, neuropathic pain]

fluctuating_cognition:
  name: Fluctuating cognition
  kind: symptom
  background: 0.003
  synonyms: [fluctuating consciousness, fluctuating confusion, fluctuating alertness, sundowning,
    confusion worse at night, fluctuating attention, periods of lucidity, waxing waning consciousness,
    waxing waning confusion, waxing waning mental status, waxing waning alertness, confusion comes and goes,
    fluctuating mental status]

lucid_interval:
  name: Came round after losing consciousness
  kind: symptom
  background: 0.005
  synonyms: [regained consciousness, briefly lost consciousness, brief loss of consciousness, lucid interval,
    lucid period, initially alert then deteriorated]

recurrent_falls:
  name: Recurrent falls or stumbling
  kind: symptom
  background: 0.012
  synonyms: [frequent falls, multiple falls, repeated falls, falls frequently, fallen several times, stumbling,
    recurrent falls, keeps falling, keeps tripping, frequent tripping, often trips and falls, several recent falls,
    falling more often, fallen twice]

backward_falls:
  name: Backward falls
  kind: symptom
  background: 0.0004
  parent: recurrent_falls
  synonyms: [tends to topple backwards]

cognitive_decline:
  name: Cognitive decline
  kind: symptom
  background: 0.025
  hpo: HP:0001268
  synonyms: [cognitive impairment, cognitive deficits, cognitive dysfunction, mental deterioration,
    intellectual decline, cognitive slowing, mental decline]
  denials: [cognition intact]

memory_loss:
  name: Memory loss
  kind: symptom
  background: 0.018
  hpo: HP:0002354
  parent: cognitive_decline
  synonyms: [forgetful, memory impairment, memory problems, poor memory, difficulty remembering, impaired recall,
    misplaces, memory deficits, memory lapses, memory difficulties, recalls 0 of 3, recalls 1 of 3, forgetting things,
    forgets names, forgets appointments, forgets conversations, keeps forgetting, forgets recent events,
    worsening memory, memory decline, difficulty with memory]
  denials: [memory intact, memory normal, recalls 3 of 3]

amnesia:
  name: Amnesia
  kind: symptom
  background: 0.004
  synonyms: [cannot recall event, does not remember event, no recollection, amnestic, amnesic, unable to recall event,
    no memory of event, cannot remember what happened, does not remember episode, does not recall episode, memory gaps,
    does not remember accident]

anterograde_amnesia:
  name: Cannot retain new memories
  kind: symptom
  background: 0.001
  hpo: HP:0033689
  parent: memory_loss
  synonyms: [unable to form new memories, repeats same questions, repetitive questioning, asking same question,
    cannot retain new information, anterograde amnesia]

getting_lost:
  name: Getting lost or wandering
  kind: symptom
  background: 0.002
  parent: cognitive_decline
  synonyms: [found wandering, lost way home, visuospatial impairment, visuospatial deficits, lost while driving,
    getting lost, lost in familiar, wanders from home, cannot find way home]

executive_dysfunction:
  name: Trouble planning or managing affairs
  kind: symptom
  background: 0.004
  parent: cognitive_decline
  synonyms: [difficulty planning, difficulty managing finances, forgets to pay bills, impaired executive function,
    difficulty organising, abnormal clock drawing, executive dysfunction, unable to manage finances,
    difficulty multitasking, poor planning]

rapid_dementia:
  name: Rapidly progressive dementia
  kind: symptom
  background: 0.0004
  parent: cognitive_decline
  synonyms: [rapid cognitive decline, rapidly progressive cognitive, rapidly worsening memory,
    rapid mental deterioration]

stepwise_decline:
  name: Stepwise decline
  kind: symptom
  background: 0.0005
  parent: cognitive_decline
  synonyms: [stepwise deterioration, step wise decline, stepwise progression, stepwise worsening,
    worsened stepwise fashion, step wise deterioration]

hyperorality:
  name: Hyperorality or craving for sweets
  kind: symptom
  background: 0.0003
  hpo: HP:0000710
  synonyms: [craving sweets, puts objects in mouth, sweet food preference, eats only sweets, Kluver Bucy, hyperorality]

transient_deficit:
  name: Symptoms that fully resolved
  kind: symptom
  background: 0.012
  synonyms: [symptoms resolved completely, weakness resolved, resolved within minutes, resolved within hour,
    transient weakness, speech returned normal, symptoms resolved spontaneously, symptoms have since resolved,
    deficit resolved, numbness resolved, back to neurological baseline]

relapsing_deficits:
  name: Earlier neurological episode
  kind: symptom
  background: 0.001
  synonyms: [previous episode vision loss, previous episode numbness, previous episode blurry vision,
    episode numbness resolved, relapsing neurological symptoms, previous episode limb weakness]

heat_worsening:
  name: Worse with heat
  kind: symptom
  background: 0.002
  synonyms: [Uhthoff, worse after hot shower, worse hot bath, worse hot weather, worse after sauna,
    worse when overheated]

ascending_weakness:
  name: Ascending weakness or numbness
  kind: symptom
  background: 0.0005
  parent: leg_weakness
  synonyms: [ascending paralysis, weakness spread upward, weakness began in feet, weakness started in legs,
    weakness spread to arms, ascending numbness, ascending weakness, weakness now involves arms,
    weakness moving up legs]

fatigable_weakness:
  name: Fatigable weakness
  kind: symptom
  background: 0.0007
  hpo: HP:0003473
  parent: muscle_weakness
  synonyms: [weakness worse end of day, weakness improves with rest, sustained upgaze, fluctuating weakness,
    fatigable ptosis, tires when chewing, weakness repeated use, weakness worse in evening,
    weakness worsens throughout day, weakness worse as day progresses, ptosis worse in evening, ptosis worse end of day,
    diplopia worse in evening, diplopia worse end of day, double vision worse evening, drooping worse evening,
    drooping worse end of day, ptosis sustained upward gaze, muscle fatigability, chewing fatigue]

episodic_paralysis:
  name: Attacks of muscle weakness
  kind: symptom
  background: 0.0003
  hpo: HP:0003768
  parent: muscle_weakness
  synonyms: [weakness after carbohydrate meal, woke unable to move, weakness after heavy meal, episodic paralysis,
    episodes of muscle weakness, episodes of limb weakness]

muscle_cramps:
  name: Muscle cramps or spasms
  kind: symptom
  background: 0.012
  hpo: HP:0003394
  synonyms: [muscle spasms, leg cramps, painful spasms, muscle cramps, charley horse]

alcohol_responsive:
  name: Eased by alcohol
  kind: symptom
  background: 0.0003
  synonyms: [improves with alcohol, better after drinking wine, improves after drinking beer, improves glass of wine]

morning_jerks:
  name: Jerks on waking
  kind: symptom
  background: 0.0002
  parent: myoclonus
  synonyms: [morning jerks, jerking after awakening, morning myoclonus, jerking movements morning,
    drops things in morning, jerks after waking]

vertigo:
  name: Vertigo
  kind: symptom
  background: 0.012
  hpo: HP:0002321
  parent: dizziness
  synonyms: [room spinning, spinning sensation, vertiginous, world spinning, sensation of rotation, everything spins,
    head spinning, whirling sensation]

positional_vertigo:
  name: Dizziness on moving the head
  kind: symptom
  background: 0.002
  parent: vertigo
  synonyms: [dizzy turning in bed, dizziness rolling over, vertigo turning head, dizziness head movement, vertigo
    rolling over, vertigo head position, dizzy looking up, dizziness lying down, spinning turning head, positional
    vertigo, spinning rolling over, vertigo lying down, spins when I roll over, dizzy rolling over in bed, spinning on
    turning over in bed, dizzy turning over in bed]

brief_vertigo:
  name: Vertigo lasting seconds
  kind: symptom
  background: 0.0015
  parent: vertigo
  synonyms: [dizziness lasts seconds, brief vertigo, vertigo less than minute, spinning less than minute,
    dizziness less than minute, spinning lasts seconds, vertigo lasts 30 seconds]

episodic_vertigo:
  name: Recurrent vertigo
  kind: symptom
  background: 0.002
  parent: vertigo
  synonyms: [episodes of vertigo, vertigo attacks, vertigo lasting hours, episodes spinning]

continuous_vertigo:
  name: Continuous or severe vertigo
  kind: symptom
  background: 0.0015
  parent: vertigo
  synonyms: [constant vertigo, persistent vertigo, severe vertigo, continuous vertigo, constant spinning,
    vertigo at rest]

numbness:
  name: Numbness
  kind: symptom
  background: 0.03
  hpo: HP:0033748
  synonyms: [sensory loss, reduced sensation, loss of sensation, hypoaesthesia, hypesthesia, impaired sensation,
    sensory deficit, absent sensation, cannot feel touch, sensation dulled]
  denials: [sensation intact, sensation normal, sensory examination normal, intact to light touch, sensory intact, SILT]

burning_feet:
  name: Burning feet
  kind: symptom
  background: 0.002
  parent: neuropathic_pain
  synonyms: [burning pain feet, burning soles, burning sensation feet, burning toes, feet on fire]

sphincter_dysfunction:
  name: Bladder or bowel dysfunction
  kind: symptom
  background: 0.002
  synonyms: [bowel bladder incontinence, sphincter disturbance, bladder dysfunction, loss bowel control,
    loss bladder bowel control]
  denials: [bowel bladder function intact, bowel bladder function normal]

radicular_leg_pain:
  name: Pain radiating down the leg
  kind: symptom
  background: 0.008
  synonyms: [sciatica, radiates down leg, radiating to leg, shooting down leg, radiates posterior thigh,
    radiating to foot, radicular pain, radiates buttock, pain travels down leg, pain down back of leg,
    radiates below knee]

radicular_arm_pain:
  name: Radicular arm pain
  kind: symptom
  background: 0.002
  synonyms: [shooting down arm, neck pain radiating hand, brachialgia, neck pain radiating arm, positive Spurling]
  denials: [negative Spurling]

hand_numbness:
  name: Numb or tingling hand or arm
  kind: symptom
  background: 0.012
  parent: numbness
  synonyms: [tingling hand, numb fingers, tingling fingers, paraesthesia hand, numbness arm, tingling arm,
    hand numbness, pins and needles hands, pins and needles fingers, hands fall asleep]

median_numbness:
  name: "Numbness of thumb, index and middle fingers"
  kind: symptom
  background: 0.0015
  parent: hand_numbness
  synonyms: [numbness thumb index, tingling thumb index, numbness first three digits, tingling first three fingers,
    numbness median distribution, tingling median distribution, reduced sensation median distribution,
    numbness radial three digits]

ulnar_numbness:
  name: Numbness of ring and little fingers
  kind: symptom
  background: 0.0008
  parent: hand_numbness
  synonyms: [numbness little finger, numbness fifth digit, tingling little finger, numbness fourth fifth,
    tingling fourth fifth, numbness medial hand, reduced sensation fifth finger, numbness ulnar distribution,
    tingling ulnar distribution, reduced sensation ulnar distribution, numb pinky]

radial_numbness:
  name: Numbness of the back of the hand
  kind: symptom
  background: 0.0003
  parent: hand_numbness
  synonyms: [numbness dorsum hand, reduced sensation dorsal hand, reduced sensation dorsum hand,
    numbness first dorsal web, reduced sensation first dorsal web, numbness radial nerve distribution]

lateral_thigh_numbness:
  name: Lateral thigh numbness
  kind: symptom
  background: 0.0003
  parent: numbness
  synonyms: [burning lateral thigh, numbness outer thigh, tingling anterolateral thigh,
    reduced sensation anterolateral thigh, burning outer thigh, numbness anterolateral thigh]

tonic_clonic_seizure:
  name: Tonic-clonic seizure
  kind: symptom
  background: 0.006
  parent: seizure
  synonyms: [tonic clonic, generalised seizure, grand mal, jerking all extremities, rhythmic jerking,
    stiffening and jerking, generalised convulsion, shaking all limbs, jerking arms and legs, convulsing all over]
  abbreviations: [GTCS]

focal_seizure:
  name: Focal seizure
  kind: symptom
  background: 0.002
  hpo: HP:0007359
  parent: seizure
  synonyms: [partial seizure, Jacksonian march, jerking one arm, twitching one side, focal jerking,
    focal motor activity, twitching spread arm]

prolonged_seizure:
  name: Prolonged seizure
  kind: symptom
  background: 0.0008
  hpo: HP:0002133
  parent: seizure
  synonyms: [continuous seizure, seizure without regaining consciousness, still seizing, ongoing seizure,
    back to back seizures, continues to seize, refractory seizures, seizing on arrival, still fitting, still jerking,
    still convulsing, actively seizing, continuous fitting, fitting for minutes, seizing for minutes,
    seizure lasting over 5 minutes, seizure not stopping, fit has not stopped, without recovery between seizures,
    no recovery between seizures, jerking for minutes, convulsing for minutes, convulsing min]

recurrent_seizures:
  name: Previous or recurrent seizures
  kind: symptom
  background: 0.005
  hpo: HP:0033349
  parent: seizure
  synonyms: [seizure disorder, previous seizures, multiple seizures, second seizure, epileptic, unprovoked seizures,
    recurrent seizures, breakthrough seizure]

staring_spells:
  name: Staring spells or daydreaming
  kind: symptom
  background: 0.0012
  synonyms: [blank stare, staring into space, daydreaming, behavioural arrest, staring episodes, stares blankly,
    zoning out, spacing out, stops and stares, staring spells, vacant stare, vacant episodes]

epileptic_aura:
  name: Epileptic aura
  kind: symptom
  background: 0.0005
  hpo: HP:0033348
  synonyms: [deja vu, rising epigastric sensation, smell burning rubber, olfactory hallucination, strange smell before,
    jamais vu, olfactory aura, rising sensation stomach]

ictal_incontinence:
  name: Incontinence during an attack
  kind: symptom
  background: 0.0012
  synonyms: [urinated on himself, urinated on herself, soiled pants urine, incontinence during seizure,
    incontinent during the event, lost bladder control episode, wet himself during episode, wet herself during episode,
    seizure with urinary incontinence]

drop_attacks:
  name: Drop attacks or mixed seizures
  kind: symptom
  background: 0.0004
  hpo: HP:0010819
  synonyms: [atonic seizure, multiple seizure types, drop attacks, sudden head drops]

blurred_vision:
  name: Blurred vision
  kind: symptom
  background: 0.018
  hpo: HP:0000622
  parent: visual_disturbance
  synonyms: [blurry vision, hazy vision, cloudy vision, foggy vision, fuzzy vision, vision out of focus, misty vision]
  denials: [vision clear]

vision_loss:
  name: Vision loss
  kind: symptom
  background: 0.012
  hpo: HP:0000572
  parent: visual_disturbance
  synonyms: [reduced vision, reduced visual acuity, blindness, poor vision, worsening vision, light perception only,
    "20/200", "20/400", lost sight, acuity counting fingers, counts fingers at feet, acuity 20/100, vision 20/100,
    "20/100 eye", visually impaired, cannot see out of eye, no light perception, acuity hand motion, poor eyesight,
    failing eyesight, acuity 6/60]
  denials: [vision 20/20, visual acuity normal, acuity 20/20, vision intact, acuity 6/6]

sudden_vision_loss:
  name: Sudden vision loss
  kind: symptom
  background: 0.002
  parent: vision_loss
  synonyms: [acute vision loss, sudden blindness, suddenly lost vision, abrupt vision loss, woke with vision loss,
    eye went black, eye went dark, eye went blind, lost sight in one eye, vision went black one eye, suddenly can't see]

painless_vision_loss:
  name: Painless vision loss
  kind: symptom
  background: 0.002
  parent: vision_loss
  synonyms: [painless blurring, painless reduced vision]

gradual_vision_loss:
  name: Gradual vision loss
  kind: symptom
  background: 0.003
  parent: vision_loss
  synonyms: [progressive vision loss, gradually worsening vision, progressive blurring, gradual decline vision,
    progressively worsening vision]

monocular_symptoms:
  name: Vision affected in one eye
  kind: symptom
  background: 0.003
  parent: visual_disturbance
  synonyms: [monocular, unilateral vision loss, vision loss one eye]

transient_vision_loss:
  name: Transient vision loss
  kind: symptom
  background: 0.0008
  parent: visual_disturbance
  synonyms: [amaurosis fugax, transient visual obscurations, temporary vision loss, vision returned,
    transient blindness, vision goes black one eye]

curtain_over_vision:
  name: Curtain over the vision
  kind: symptom
  background: 0.0005
  parent: vision_loss
  synonyms: [shadow over vision, veil over vision, shade coming down, curtain over eye, curtain coming down,
    curtain descending, like a curtain, curtain visual field]

central_vision_loss:
  name: Central vision loss
  kind: symptom
  background: 0.0012
  parent: vision_loss
  synonyms: [central scotoma, dark spot centre vision, blind spot central, blurred central vision,
    dark patch centre vision]

peripheral_vision_loss:
  name: Peripheral vision loss
  kind: symptom
  background: 0.0012
  parent: visual_field_defect
  synonyms: [tunnel vision, constricted visual fields, arcuate scotoma, reduced peripheral vision, nasal step,
    peripheral field loss, loss of side vision]

metamorphopsia:
  name: Metamorphopsia
  kind: symptom
  background: 0.0005
  hpo: HP:0012508
  parent: visual_disturbance
  synonyms: [straight lines wavy, distorted vision, lines appear bent, micropsia, lines distorted, abnormal Amsler grid,
    distortion Amsler grid, lines appear wavy]
  denials: [normal Amsler grid]

floaters:
  name: Floaters
  kind: symptom
  background: 0.0015
  parent: visual_disturbance
  synonyms: [floating spots, cobwebs vision, black spots vision, specks in vision, dark spots floating,
    strands floating vision]

photopsia:
  name: Flashes of light
  kind: symptom
  background: 0.0015
  hpo: HP:0030786
  parent: visual_disturbance
  synonyms: [photopsia, sparks in vision, seeing sparkles, seeing stars]

halos:
  name: Halos around lights
  kind: symptom
  background: 0.0008
  parent: visual_disturbance
  synonyms: [coloured halos, rainbow around lights, rings around lights]

glare:
  name: Glare or trouble driving at night
  kind: symptom
  background: 0.0008
  parent: visual_disturbance
  synonyms: [glare headlights, difficulty driving at night, dazzled by lights, glare]

night_blindness:
  name: Night blindness
  kind: symptom
  background: 0.0006
  hpo: HP:0000662
  parent: visual_disturbance
  synonyms: [nyctalopia, poor night vision, difficulty seeing at night, difficulty seeing dim light,
    poor dark adaptation, trouble seeing in dark]

near_blur:
  name: Blurred near vision
  kind: symptom
  background: 0.001
  parent: blurred_vision
  synonyms: [difficulty reading small print, holds book arm length, trouble reading fine print,
    difficulty focusing near, holding reading material farther, difficulty seeing up close]

distance_blur:
  name: Blurred distance vision
  kind: symptom
  background: 0.001
  parent: blurred_vision
  synonyms: [difficulty seeing blackboard, difficulty seeing distant, squints to see, improves with pinhole,
    difficulty reading road signs, sits close to television, cannot see far away]

diplopia:
  name: Diplopia
  kind: symptom
  background: 0.005
  hpo: HP:0000651
  parent: visual_disturbance
  synonyms: [double vision, seeing double, sees two images, two of everything]

vertical_diplopia:
  name: Vertical diplopia
  kind: symptom
  background: 0.0003
  parent: diplopia
  synonyms: [double vision going downstairs, diplopia looking down, hypertropia, diplopia downgaze,
    images one above other]

eye_pain:
  name: Eye pain
  kind: symptom
  background: 0.008
  hpo: HP:0200026
  synonyms: [ocular pain, sore eye, eye discomfort, ophthalmalgia, painful globe]

eye_movement_pain:
  name: Pain on eye movement
  kind: symptom
  background: 0.0008
  parent: eye_pain
  synonyms: [pain extraocular movements, pain moving eye, pain ocular movement]

lacrimation:
  name: Watery eyes
  kind: symptom
  background: 0.006
  hpo: HP:0009926
  synonyms: [lacrimation, epiphora, eye tearing, watery eye discharge, ipsilateral tearing, excessive tearing, eyes
    streaming, overflow tears, eye watering]

itchy_eyes:
  name: Itchy eyes
  kind: symptom
  background: 0.003
  hpo: HP:0033841
  synonyms: [ocular itching, itching eyelids]

gritty_eye:
  name: Gritty or burning eye
  kind: symptom
  background: 0.003
  synonyms: [sand in eyes, burning eyes, eye irritation, scratchy eye, gritty eye, foreign body sensation eye, ocular
    foreign body sensation, something stuck in eye, sandy eyes, something in my eye]

dry_eyes:
  name: Dry eyes
  kind: symptom
  background: 0.004
  hpo: HP:0001097
  synonyms: [artificial tears, ocular dryness, reduced tear production, reduced tear break up, positive Schirmer,
    abnormal Schirmer, reduced Schirmer]
  denials: [normal Schirmer]

daily_living_dependence:
  name: Needs help with daily activities
  kind: symptom
  background: 0.008
  synonyms: [assistance activities daily living, needs help bathing, unable to care for self, no longer able to cook,
    difficulty daily activities, needs help dressing, assistance with ADLs, dependent for ADLs, needs help toileting]
  denials: [independent activities daily living, lives independently, independent ADLs]

hyperacusis:
  name: Hyperacusis
  kind: symptom
  background: 0.0005
  hpo: HP:0010780
  synonyms: [sounds seem louder, sounds abnormally loud]

night_hand_symptoms:
  name: Tingling or numbness at night
  kind: symptom
  background: 0.001
  parent: hand_numbness
  synonyms: [shaking hand relieves, flick sign, nocturnal paraesthesia, numbness worse at night, tingling wakes,
    tingling worse at night, hand tingling at night, hand numbness at night, wakes with numb hands]

hydrophobia:
  name: Hydrophobia
  kind: symptom
  background: 0.0002
  hpo: HP:0032505
  synonyms: [fear of water, aerophobia, spasms when drinking, pharyngeal spasms, gags sight of water,
    throat spasms swallowing water]

hiccups:
  name: Hiccups
  kind: symptom
  background: 0.002
  synonyms: [hiccough, singultus, hiccupping]

facial_pain:
  name: Facial pain
  kind: symptom
  background: 0.008
  synonyms: [pain side of face]
