# Model-written; not reviewed by a clinician.
thunderclap_headache:
  name: Thunderclap headache
  kind: symptom
  background: 0.002
  hpo: HP:0030907
  parent: severe_headache
  synonyms: [worst headache, sudden severe headache, sudden onset headache, explosive headache,
    sudden excruciating headache, abrupt headache]

severe_headache:
  name: Severe headache
  kind: symptom
  background: 0.02
  parent: headache
  synonyms: [excruciating headache, intense headache, terrible headache, splitting headache]

unilateral_headache:
  name: Unilateral headache
  kind: symptom
  background: 0.01
  parent: headache
  synonyms: [one sided headache, sided headache, hemicranial, headache one side, pain one side head, hemicrania]

throbbing_headache:
  name: Throbbing headache
  kind: symptom
  background: 0.012
  parent: headache
  synonyms: [pulsating headache, pulsatile headache, pounding headache, throbbing head pain, pulsating pain]

band_headache:
  name: Band-like headache
  kind: symptom
  background: 0.005
  parent: headache
  synonyms: [band around head, tight band, bandlike, pressing headache, vice like headache, squeezing headache,
    nonpulsating, non throbbing, pressure like headache, tightness around head]

bilateral_headache:
  name: Diffuse headache
  kind: symptom
  background: 0.015
  parent: headache
  synonyms: [bifrontal headache, holocranial, generalised headache, global headache, bitemporal headache,
    headache both sides, dull headache]

morning_headache:
  name: Morning headache
  kind: symptom
  background: 0.004
  parent: headache
  synonyms: [headache on waking, headache upon awakening, nocturnal headache]

progressive_headache:
  name: Progressive headache
  kind: symptom
  background: 0.008
  parent: headache
  synonyms: [worsening headache, headache increasing frequency, persistent headache]

daily_headache:
  name: Daily headache
  kind: symptom
  background: 0.003
  parent: headache
  synonyms: [headache every day, chronic headache, headache most days, constant headache]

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
  name: Pain behind the eye
  kind: symptom
  background: 0.004
  synonyms: [retro orbital pain, retroorbital pain, periorbital pain, pain around eye, periorbital headache,
    retro orbital headache, orbital pain, headache behind eye, supraorbital pain]

valsalva_headache:
  name: Headache worse with straining
  kind: symptom
  background: 0.0015
  parent: headache
  synonyms: [headache worse coughing, headache worse Valsalva, headache worse bending, headache worse sneezing,
    headache worse lying]

orthostatic_headache:
  name: Orthostatic headache
  kind: symptom
  background: 0.0005
  parent: headache
  synonyms: [postural headache, headache worse upright, headache worse standing, headache relieved lying,
    headache improves supine, headache worse sitting, positional headache]

clustered_attacks:
  name: Attacks at the same time each day
  kind: symptom
  background: 0.0005
  synonyms: [same time every night, same time every day, same time each night, occur in clusters, paces during attacks,
    restless during attacks, pacing around room]

brief_frequent_attacks:
  name: Many brief attacks a day
  kind: symptom
  background: 0.001
  synonyms: [attacks last seconds, pain lasts seconds, episodes last seconds, lasting few seconds,
    multiple attacks daily]

indomethacin_response:
  name: Response to indomethacin
  kind: symptom
  background: 0.0002
  synonyms: [relieved by indomethacin, resolves with indomethacin]

dark_room_relief:
  name: Relief in a dark room
  kind: symptom
  background: 0.002
  synonyms: [dark quiet room, lying dark room, darkened room, headache relieved by sleep]

visual_aura:
  name: Visual aura
  kind: symptom
  background: 0.003
  hpo: HP:0011165
  parent: visual_disturbance
  synonyms: [scintillating scotoma, zigzag lines, zig zag lines, fortification spectra, shimmering lights,
    flickering lights, preceded by aura, bright spots vision]

photophobia:
  name: Photophobia
  kind: symptom
  background: 0.015
  hpo: HP:0000613
  synonyms: [light sensitivity, sensitive to light, light hurts eyes, worse with bright light, bothered by light,
    light intolerance, photophobic]

phonophobia:
  name: Phonophobia
  kind: symptom
  background: 0.004
  hpo: HP:0002183
  synonyms: [sound sensitivity, sensitive to noise, sensitive to sound, worse with loud noise, sonophobia,
    bothered by noise]

electric_facial_pain:
  name: Electric facial pain
  kind: symptom
  background: 0.0006
  parent: facial_pain
  synonyms: [shooting facial pain, stabbing facial pain, lancinating facial pain, shock like facial pain,
    shooting pain cheek, stabbing pain cheek, shooting pain jaw, stabbing pain jaw, sharp pain cheek]

facial_pain_trigger:
  name: Pain triggered by touching the face
  kind: symptom
  background: 0.0005
  synonyms: [triggered by chewing, triggered brushing teeth, pain brushing teeth, triggered by shaving,
    pain when shaving, trigger zone, pain washing face, triggered by talking]

neuropathic_pain:
  name: Neuropathic pain
  kind: symptom
  background: 0.008
  hpo: HP:6000040
  synonyms: [electric shock pain, lancinating pain, shooting pain, electric pain, lightning pains, neuralgic pain,
    shock like pain]

fluctuating_cognition:
  name: Fluctuating cognition
  kind: symptom
  background: 0.003
  synonyms: [waxing and waning, fluctuating consciousness, fluctuating confusion, fluctuating alertness, sundowning,
    confusion worse at night, fluctuating attention, periods of lucidity]

lucid_interval:
  name: Lucid interval
  kind: symptom
  background: 0.0004
  synonyms: [regained consciousness, initially alert then, briefly lost consciousness, brief loss of consciousness]

recurrent_falls:
  name: Recurrent falls
  kind: symptom
  background: 0.012
  synonyms: [frequent falls, multiple falls, repeated falls, several falls, falls frequently, fallen several times,
    tripping, stumbling, falling more]

backward_falls:
  name: Backward falls
  kind: symptom
  background: 0.0004
  parent: recurrent_falls
  synonyms: [falls backwards, axial rigidity]

cognitive_decline:
  name: Cognitive decline
  kind: symptom
  background: 0.025
  hpo: HP:0001268
  synonyms: [cognitive impairment, cognitive deficits, cognitive dysfunction, mental deterioration,
    intellectual decline, cognitive slowing, mental decline]

memory_loss:
  name: Memory loss
  kind: symptom
  background: 0.018
  hpo: HP:0002354
  parent: cognitive_decline
  synonyms: [forgetful, memory impairment, memory problems, poor memory, forgetting, difficulty remembering,
    impaired recall, misplaces, memory deficits, memory lapses, memory difficulties, forgets, recalls 0 of 3,
    recalls 1 of 3]
  denials: [memory intact]

amnesia:
  name: Amnesia
  kind: symptom
  background: 0.004
  synonyms: [cannot recall event, does not remember event, no recollection, unable to recall, amnestic, amnesic]

anterograde_amnesia:
  name: Anterograde amnesia
  kind: symptom
  background: 0.001
  hpo: HP:0033689
  parent: memory_loss
  synonyms: [unable to form new memories, repeats same questions, repetitive questioning, asking same question,
    cannot retain new information]

getting_lost:
  name: Getting lost
  kind: symptom
  background: 0.002
  parent: cognitive_decline
  synonyms: [got lost, found wandering, lost way home, visuospatial impairment, visuospatial deficits,
    lost while driving]

executive_dysfunction:
  name: Executive dysfunction
  kind: symptom
  background: 0.004
  parent: cognitive_decline
  synonyms: [difficulty planning, difficulty managing finances, unpaid bills, forgets to pay bills,
    impaired executive function, left stove on, difficulty organising, abnormal clock drawing]

rapid_dementia:
  name: Rapidly progressive dementia
  kind: symptom
  background: 0.0004
  parent: cognitive_decline
  synonyms: [rapid cognitive decline, rapidly progressive cognitive, rapidly worsening memory,
    rapid mental deterioration, akinetic mutism]

stepwise_decline:
  name: Stepwise decline
  kind: symptom
  background: 0.0005
  parent: cognitive_decline
  synonyms: [stepwise, step wise, stepwise deterioration]

hyperorality:
  name: Hyperorality
  kind: symptom
  background: 0.0003
  hpo: HP:0000710
  synonyms: [craving sweets, puts objects in mouth, sweet food preference, eats only sweets, Kluver Bucy]

transient_deficit:
  name: Deficit that resolved
  kind: symptom
  background: 0.003
  synonyms: [symptoms resolved completely, weakness resolved, resolved within minutes, returned to baseline,
    resolved within hour, transient weakness, speech returned normal, symptoms resolved spontaneously,
    symptoms have since resolved]

relapsing_deficits:
  name: Earlier neurological episode
  kind: symptom
  background: 0.001
  synonyms: [relapsing remitting, previous episode vision loss, previous episode numbness, prior episode weakness,
    previous episode blurry vision, episode numbness resolved]

heat_worsening:
  name: Uhthoff phenomenon
  kind: symptom
  background: 0.0004
  synonyms: [Uhthoff, worse after hot shower, worse hot bath, worse in heat, worse hot weather, worse after sauna]

ascending_weakness:
  name: Ascending weakness
  kind: symptom
  background: 0.0005
  parent: leg_weakness
  synonyms: [ascending paralysis, weakness spread upward, weakness began in feet, weakness started in legs,
    weakness progressed to arms, weakness spread to arms, ascending numbness]

fatigable_weakness:
  name: Fatigable weakness
  kind: symptom
  background: 0.0007
  hpo: HP:0003473
  parent: muscle_weakness
  synonyms: [weakness worse end of day, worse in evening, worsens throughout day, weakness improves with rest,
    sustained upgaze, fluctuating weakness, fatigable ptosis, worse as day progresses, tires when chewing,
    weakness repeated use]

episodic_paralysis:
  name: Episodic paralysis
  kind: symptom
  background: 0.0003
  hpo: HP:0003768
  parent: muscle_weakness
  synonyms: [attacks of weakness, episodes of weakness, weakness after carbohydrate meal, woke unable to move,
    weakness after heavy meal]

muscle_cramps:
  name: Muscle cramps
  kind: symptom
  background: 0.012
  hpo: HP:0003394
  synonyms: [muscle spasms, leg cramps, painful spasms, cramping muscles]

alcohol_responsive:
  name: Tremor eased by alcohol
  kind: symptom
  background: 0.0003
  synonyms: [improves with alcohol, better after drinking wine, improves after drinking beer, improves glass of wine]

morning_jerks:
  name: Jerks on waking
  kind: symptom
  background: 0.0002
  parent: myoclonus
  synonyms: [morning jerks, jerking after awakening, morning myoclonus, jerking movements morning,
    drops things in morning]

vertigo:
  name: Vertigo
  kind: symptom
  background: 0.012
  hpo: HP:0002321
  parent: dizziness
  synonyms: [room spinning, spinning sensation, vertiginous, world spinning, sensation of rotation]

positional_vertigo:
  name: Positional vertigo
  kind: symptom
  background: 0.002
  parent: vertigo
  synonyms: [dizzy turning in bed, dizziness rolling over, vertigo turning head, dizziness head movement,
    vertigo rolling over, vertigo head position, dizzy looking up, dizziness lying down, spinning turning head]

brief_vertigo:
  name: Vertigo lasting seconds
  kind: symptom
  background: 0.0015
  parent: vertigo
  synonyms: [less than a minute, dizziness lasts seconds, brief vertigo, lasts 30 seconds]

episodic_vertigo:
  name: Recurrent vertigo
  kind: symptom
  background: 0.002
  parent: vertigo
  synonyms: [episodes of vertigo, vertigo attacks, vertigo lasting hours, episodes spinning]

continuous_vertigo:
  name: Continuous vertigo
  kind: symptom
  background: 0.0015
  parent: vertigo
  synonyms: [constant vertigo, persistent vertigo, constant dizziness, severe vertigo]

numbness:
  name: Numbness
  kind: symptom
  background: 0.03
  hpo: HP:0033748
  synonyms: [sensory loss, reduced sensation, loss of sensation, hypoaesthesia, hypesthesia, impaired sensation,
    sensory deficit, absent sensation]
  denials: [sensation intact, sensation normal, sensory examination normal]

burning_feet:
  name: Burning feet
  kind: symptom
  background: 0.002
  parent: neuropathic_pain
  synonyms: [burning pain feet, burning soles, burning sensation feet, burning toes]

sphincter_dysfunction:
  name: Bladder and bowel dysfunction
  kind: symptom
  background: 0.002
  synonyms: [bowel bladder incontinence, sphincter disturbance, bladder dysfunction, loss bowel control]

radicular_leg_pain:
  name: Pain radiating down the leg
  kind: symptom
  background: 0.008
  synonyms: [sciatica, radiates down leg, radiating to leg, shooting down leg, radiates posterior thigh,
    radiating to foot, radicular pain, radiates buttock]

radicular_arm_pain:
  name: Neck pain radiating to the arm
  kind: symptom
  background: 0.002
  synonyms: [shooting down arm, Spurling, neck pain radiating hand, brachialgia]

hand_numbness:
  name: Hand numbness
  kind: symptom
  background: 0.008
  parent: numbness
  synonyms: [tingling hand, numb fingers, tingling fingers, paraesthesia hand, numbness arm, tingling arm]

median_numbness:
  name: "Numbness of thumb, index and middle fingers"
  kind: symptom
  background: 0.0015
  parent: hand_numbness
  synonyms: [numbness thumb index, tingling thumb index, numbness first three digits, median nerve distribution,
    tingling first three fingers, radial three digits]

ulnar_numbness:
  name: Numbness of ring and little fingers
  kind: symptom
  background: 0.0008
  parent: hand_numbness
  synonyms: [numbness little finger, numbness fifth digit, tingling little finger, ulnar distribution,
    numbness fourth fifth, tingling fourth fifth, numbness medial hand, reduced sensation fifth finger]

radial_numbness:
  name: Numbness of the back of the hand
  kind: symptom
  background: 0.0003
  parent: hand_numbness
  synonyms: [numbness dorsum hand, reduced sensation dorsal hand, first dorsal web space, radial nerve distribution,
    reduced sensation dorsum hand]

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
    stiffening and jerking, whole body shaking, generalised convulsion, shaking all limbs, jerking arms and legs]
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
    back to back seizures, continues to seize, refractory seizures]

recurrent_seizures:
  name: Recurrent seizures
  kind: symptom
  background: 0.005
  hpo: HP:0033349
  parent: seizure
  synonyms: [seizure disorder, previous seizures, multiple seizures, second seizure, epileptic, unprovoked seizures]

staring_spells:
  name: Staring spells
  kind: symptom
  background: 0.0012
  synonyms: [blank stare, staring into space, daydreaming, behavioural arrest, staring episodes, stares blankly,
    zoning out, spacing out, stops and stares]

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
  synonyms: [urinated on himself, urinated on herself, incontinence during episode, soiled pants urine]

drop_attacks:
  name: Drop attacks
  kind: symptom
  background: 0.0004
  hpo: HP:0010819
  synonyms: [atonic seizure, head drops, multiple seizure types, tonic seizures]

blurred_vision:
  name: Blurred vision
  kind: symptom
  background: 0.018
  hpo: HP:0000622
  parent: visual_disturbance
  synonyms: [blurry vision, hazy vision, cloudy vision, foggy vision, fuzzy vision]

vision_loss:
  name: Vision loss
  kind: symptom
  background: 0.012
  hpo: HP:0000572
  parent: visual_disturbance
  synonyms: [reduced vision, reduced visual acuity, blindness, poor vision, impaired vision, visual impairment,
    worsening vision, counting fingers, light perception only, hand motion vision, "20/200", "20/400", "20/100",
    cannot see, lost sight]
  denials: [vision 20/20, visual acuity normal, acuity 20/20]

sudden_vision_loss:
  name: Sudden vision loss
  kind: symptom
  background: 0.002
  parent: vision_loss
  synonyms: [acute vision loss, sudden blindness, suddenly lost vision, abrupt vision loss, woke with vision loss]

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
    transient blindness, vision goes black]

curtain_over_vision:
  name: Curtain over the vision
  kind: symptom
  background: 0.0005
  parent: vision_loss
  synonyms: [curtain, shadow over vision, veil over vision, shade coming down]

central_vision_loss:
  name: Central vision loss
  kind: symptom
  background: 0.0012
  parent: vision_loss
  synonyms: [central scotoma, dark spot centre vision, blind spot central, scotoma, blurred central vision,
    difficulty recognising faces]

peripheral_vision_loss:
  name: Peripheral vision loss
  kind: symptom
  background: 0.0012
  parent: visual_field_defect
  synonyms: [tunnel vision, constricted visual fields, arcuate scotoma, reduced peripheral vision, nasal step,
    bumping into objects, peripheral field loss]

metamorphopsia:
  name: Metamorphopsia
  kind: symptom
  background: 0.0005
  hpo: HP:0012508
  parent: visual_disturbance
  synonyms: [straight lines wavy, distorted vision, Amsler grid, lines appear bent, wavy lines, micropsia,
    lines distorted]

floaters:
  name: Floaters
  kind: symptom
  background: 0.0015
  parent: visual_disturbance
  synonyms: [floating spots, cobwebs vision, black spots vision, specks in vision, dark spots floating]

photopsia:
  name: Flashes of light
  kind: symptom
  background: 0.0015
  hpo: HP:0030786
  parent: visual_disturbance
  synonyms: [photopsia, light flashes]

halos:
  name: Halos around lights
  kind: symptom
  background: 0.0008
  parent: visual_disturbance
  synonyms: [coloured halos, rainbow around lights, rings around lights]

glare:
  name: Glare
  kind: symptom
  background: 0.0008
  parent: visual_disturbance
  synonyms: [glare headlights, difficulty driving at night, dazzled by lights]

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
    difficulty focusing near, holding reading material farther]

distance_blur:
  name: Blurred distance vision
  kind: symptom
  background: 0.001
  parent: blurred_vision
  synonyms: [difficulty seeing blackboard, difficulty seeing distant, squints to see, improves with pinhole,
    difficulty reading road signs, sits close to television]

diplopia:
  name: Diplopia
  kind: symptom
  background: 0.005
  hpo: HP:0000651
  parent: visual_disturbance
  synonyms: [double vision, seeing double, sees two images]

vertical_diplopia:
  name: Vertical diplopia
  kind: symptom
  background: 0.0003
  parent: diplopia
  synonyms: [double vision going downstairs, diplopia looking down, hypertropia, double vision reading,
    diplopia downgaze]

eye_pain:
  name: Eye pain
  kind: symptom
  background: 0.008
  hpo: HP:0200026
  synonyms: [ocular pain, sore eye, eye discomfort, ophthalmalgia]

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
  synonyms: [lacrimation, epiphora, eye tearing, excessive tearing, watery eye discharge, teary eye, increased tearing,
    ipsilateral tearing]

itchy_eyes:
  name: Itchy eyes
  kind: symptom
  background: 0.003
  hpo: HP:0033841
  synonyms: [ocular itching, rubbing eyes, itching eyelids]

gritty_eye:
  name: Gritty eye
  kind: symptom
  background: 0.003
  synonyms: [foreign body sensation, sand in eyes, burning eyes, eye irritation, scratchy eye, gritty sensation]

dry_eyes:
  name: Dry eyes
  kind: symptom
  background: 0.004
  hpo: HP:0001097
  synonyms: [Schirmer, artificial tears, ocular dryness, reduced tear production, reduced tear break up]

daily_living_dependence:
  name: Needs help with daily activities
  kind: symptom
  background: 0.008
  synonyms: [assistance activities daily living, needs help bathing, unable to care for self, no longer able to cook,
    difficulty daily activities]
  denials: [independent activities daily living, lives independently]

hyperacusis:
  name: Hyperacusis
  kind: symptom
  background: 0.0005
  hpo: HP:0010780
  synonyms: [sounds seem louder, sounds abnormally loud]

night_hand_symptoms:
  name: Hand tingling at night
  kind: symptom
  background: 0.001
  parent: hand_numbness
  synonyms: [shaking hand relieves, flick sign, nocturnal paraesthesia, numbness worse at night, tingling wakes,
    tingling worse at night]

hydrophobia:
  name: Hydrophobia
  kind: symptom
  background: 0.0002
  hpo: HP:0032505
  synonyms: [fear of water, aerophobia, spasms when drinking, refuses to drink water, pharyngeal spasms,
    gags sight of water]

hiccups:
  name: Hiccups
  kind: symptom
  background: 0.002
  synonyms: [hiccough, singultus]

facial_pain:
  name: Facial pain
  kind: symptom
  background: 0.008
  synonyms: [pain side of face]
