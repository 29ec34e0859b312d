# Model-written; not reviewed by a clinician.
neck_stiffness:
  name: Neck stiffness
  kind: sign
  background: 0.008
  hpo: HP:0025258
  synonyms: [nuchal rigidity, stiff neck, meningismus, meningism, neck rigidity, meningeal signs, meningeal irritation,
    resistance neck flexion, neck resists flexion, cannot touch chin to chest, unable to flex neck, nuchal stiffness,
    can't bend neck, cannot bend neck, can't move neck]
  denials: [neck supple, neck full range of motion]

kernig_brudzinski:
  name: Kernig or Brudzinski sign
  kind: sign
  background: 0.0015
  parent: neck_stiffness
  synonyms: [Kernig, Brudzinski, neck flexion causes hip flexion, neck flexion knees flex, jolt accentuation]
  denials: [negative Kernig, negative Brudzinski]

reduced_consciousness:
  name: Reduced consciousness
  kind: sign
  background: 0.025
  hpo: HP:0004372
  parent: confusion
  synonyms: [drowsy, somnolent, somnolence, obtundation, depressed consciousness, decreased responsiveness,
    decreased level of consciousness, reduced level of consciousness, altered level of consciousness, less responsive,
    poorly responsive, drowsiness, excessively sleepy, now sleepy, increasingly sleepy, slumped and not answering,
    won't answer]
  denials: [awake and alert, fully conscious]

coma:
  name: Unresponsive or comatose
  kind: sign
  background: 0.008
  hpo: HP:0001259
  parent: reduced_consciousness
  synonyms: [comatose, unconscious, unarousable, unrousable, coma, became unresponsive, patient is unresponsive, he is
    unresponsive, she is unresponsive, he was unresponsive, she was unresponsive, unresponsive and apneic, unresponsive
    to stimuli, unresponsive to voice, unresponsive on arrival, unresponsive to sternal rub, not responding to painful
    stimuli, cannot be woken, cannot be aroused, found unconscious, found unresponsive, unresponsive, won't wake up,
    will not wake, does not wake, cannot wake, can't wake, not waking up, not rousable, not responding to voice, no
    response to pain, AVPU U, U on AVPU, unrousable and snoring, could not be woken, cannot be roused, won't respond to
    shouting, not responding to shouting, no response to shaking, extends to pain, not conscious, could not rouse,
    couldn't rouse, cannot rouse, can't rouse, could not wake, couldn't wake, AVPU = U, unresponsive to pain,
    unresponsive to painful stimuli, is not responding to me, he is not responding at all]
  unless_after: [pain, fever, symptoms, cough, rash, headache, proved, infection, disease]
  unless_before: [to]

posturing:
  name: Abnormal posturing
  kind: sign
  background: 0.0008
  hpo: HP:0002533
  synonyms: [decerebrate, decorticate, extensor posturing, flexor posturing, decerebrate posturing]

cushing_reflex:
  name: Irregular breathing or Cushing triad
  kind: sign
  background: 0.0015
  synonyms: [Cushing triad, Cheyne Stokes, Cushing reflex, irregular respirations, irregular breathing pattern,
    ataxic breathing]

absent_brainstem_reflexes:
  name: Absent brainstem reflexes
  kind: sign
  background: 0.0004
  synonyms: [absent oculocephalic reflex, absent doll eye, no spontaneous respirations, absent caloric response,
    positive apnoea test]

skull_base_signs:
  name: Skull base fracture signs
  kind: sign
  background: 0.0004
  synonyms: [raccoon eyes, Battle sign, mastoid ecchymosis, haemotympanum, periorbital ecchymosis, bruising behind ear,
    postauricular ecchymosis, retroauricular ecchymosis, blood behind tympanic membrane, panda eyes]

csf_leak:
  name: Cerebrospinal fluid leak
  kind: sign
  background: 0.0003
  synonyms: [CSF rhinorrhoea, CSF otorrhoea, CSF leak, beta 2 transferrin, clear fluid leaking ear,
    clear fluid draining ear, clear fluid leaking nose, salty fluid from nose]

confabulation:
  name: Confabulation
  kind: sign
  background: 0.0004
  synonyms: [confabulates, makes up stories, fabricates stories, invents stories]

frontal_release:
  name: Frontal release signs
  kind: sign
  background: 0.001
  hpo: HP:0000743
  synonyms: [snout reflex, palmomental reflex, glabellar reflex, Myerson sign, positive grasp reflex, frontal grasp]

aphasia:
  name: Aphasia
  kind: sign
  background: 0.006
  hpo: HP:0002381
  parent: focal_weakness
  synonyms: [dysphasia, aphasic, word finding difficulty, difficulty finding words, anomia, language impairment,
    unable to name objects, difficulty naming objects, cannot get words out, impaired naming,
    difficulty getting words out, suddenly unable to speak, words jumbled, jumbled speech, can't get words out,
    speaking gibberish, talking gibberish, words coming out wrong, nonsensical speech, talking rubbish suddenly]
  denials: [language intact, fluent speech intact comprehension]
  unless_before: [examination, battery, screening, test]

expressive_aphasia:
  name: Expressive aphasia
  kind: sign
  background: 0.002
  hpo: HP:0002427
  parent: aphasia
  synonyms: [nonfluent speech, non fluent aphasia, nonfluent aphasia, halting speech, telegraphic speech,
    effortful speech, Broca aphasia]

receptive_aphasia:
  name: Receptive aphasia
  kind: sign
  background: 0.001
  hpo: HP:0033848
  parent: aphasia
  synonyms: [fluent aphasia, Wernicke aphasia, impaired comprehension, paraphasic errors, paraphasia,
    fluent nonsensical speech, unable to understand speech]

dysarthria:
  name: Dysarthria
  kind: sign
  background: 0.012
  hpo: HP:0001260
  synonyms: [slurred speech, slurring words, dysarthric, garbled speech, difficulty articulating, scanning speech,
    thick speech, slurring, unclear speech]
  denials: [speech normal, speech clear]

bulbar_weakness:
  name: Bulbar weakness
  kind: sign
  background: 0.0015
  hpo: HP:0001283
  synonyms: [nasal speech, nasal voice, nasal regurgitation, bulbar palsy, palatal weakness, absent gag reflex,
    reduced gag reflex, uvula deviation away, chewing weakness, bulbar symptoms, liquids come out nose,
    poor palatal elevation]
  denials: [gag reflex intact, palate elevates symmetrically]

pseudobulbar_affect:
  name: Pseudobulbar affect
  kind: sign
  background: 0.0004
  hpo: HP:0002193
  synonyms: [inappropriate laughing crying, emotional incontinence, pathological laughing, pathological crying,
    involuntary laughing crying]

neglect:
  name: Hemispatial neglect
  kind: sign
  background: 0.001
  parent: focal_weakness
  synonyms: [hemineglect, sided neglect, ignores one side, anosognosia, sensory extinction, visual neglect,
    spatial neglect, hemi inattention, shaves only one side]

apraxia:
  name: Apraxia or agnosia
  kind: sign
  background: 0.001
  hpo: HP:0002186
  synonyms: [agnosia, alien limb, acalculia, agraphia, alexia, prosopagnosia, apraxia, apraxic, dressing apraxia]

lhermitte_sign:
  name: Lhermitte sign
  kind: sign
  background: 0.0004
  hpo: HP:0032504
  synonyms: [Lhermitte, electric sensation down spine, shock down spine, electric sensation neck flexion,
    electric shock down back]

muscle_weakness:
  name: Muscle weakness
  kind: sign
  background: 0.04
  hpo: HP:0001324
  synonyms: [reduced strength, loss of strength, motor weakness, limb weakness, weakness extremities, paresis,
    paralysis, paralysed, reduced power, strength 4/5, strength 3/5, strength 2/5, motor deficit, progressive weakness,
    strength 1/5, strength 0/5, power 4/5, power 3/5, power 2/5]
  denials: [strength 5/5, normal strength, strength intact, full strength, normal power, power 5/5, motor intact]

hemiparesis:
  name: One-sided weakness
  kind: sign
  background: 0.009
  hpo: HP:0001269
  parent: focal_weakness
  synonyms: [hemiplegia, unilateral weakness, hemiparetic, pronator drift, hemibody weakness, hemiplegic, hemiparesis,
    left sided weakness, right sided weakness, weakness one side body, left sided paralysis, right sided paralysis,
    weakness left arm and leg, weakness right arm and leg, weakness left upper lower extremities,
    weakness right upper lower extremities, cannot move left side, cannot move right side, left side weakness,
    right side weakness, L side weakness, R side weakness, Lt side weakness, Rt side weakness, L sided weakness,
    R sided weakness, weak down one side, dense weakness, FAST positive, FAST +ve, one side gone weak,
    cannot move one side, can't move left side, can't move right side, motor weakness on one side]

arm_weakness:
  name: Arm weakness
  kind: sign
  background: 0.01
  parent: muscle_weakness
  synonyms: [upper extremity weakness, upper limb weakness, unable to move arm, reduced strength upper extremity,
    arm paralysis, arm went limp, arm drift, cannot lift arm, can't lift arm, cannot raise arm, can't raise arm,
    can't move arm, cannot move arm, arm plegic, arm is limp, arm hanging limp, arm gone dead, arm flaccid, arm useless,
    no movement in arm, arm went dead, arm just drops, arm hanging, arm and leg flaccid, arm will not move,
    arm won't move]

leg_weakness:
  name: Leg weakness
  kind: sign
  background: 0.012
  hpo: HP:0007340
  parent: muscle_weakness
  synonyms: [lower extremity weakness, lower limb weakness, unable to move leg, reduced strength lower extremity,
    legs give way, drags leg, legs buckle]

hand_weakness:
  name: Weak or clumsy hand
  kind: sign
  background: 0.005
  parent: muscle_weakness
  synonyms: [weak grip, reduced grip strength, dropping objects, clumsy hands, difficulty buttoning, loss of dexterity,
    drops things, difficulty opening jars, difficulty gripping, finger flexor weakness, hand weakness]

paraparesis:
  name: Paraparesis
  kind: sign
  background: 0.003
  hpo: HP:0002385
  parent: leg_weakness
  synonyms: [paraplegia, weakness both legs, weakness both lower extremities, paralysis both legs,
    paralysis lower extremities, diplegia, bilateral leg weakness, bilateral lower extremity weakness,
    bilateral lower limb weakness, paraplegic, unable to move both legs, both legs weak, both legs giving way,
    both feet dragging, cannot move legs, can't move legs, can't feel legs, cannot feel legs]

quadriparesis:
  name: Quadriparesis
  kind: sign
  background: 0.0015
  hpo: HP:0002273
  parent: muscle_weakness
  synonyms: [quadriplegia, tetraparesis, tetraplegia, weakness all four limbs, weakness all extremities,
    paralysis all four extremities, quadriplegic, tetraplegic]

arms_weaker_than_legs:
  name: Arms weaker than legs
  kind: sign
  background: 0.0002
  parent: arm_weakness
  synonyms: [upper extremities weaker than lower, weakness greater upper extremities, weakness more pronounced arms]

proximal_weakness:
  name: Proximal weakness
  kind: sign
  background: 0.005
  parent: muscle_weakness
  synonyms: [proximal muscle weakness, difficulty rising from chair, difficulty combing hair,
    difficulty standing from seated, shoulder girdle weakness, hip girdle weakness, proximal myopathy,
    difficulty getting up chair, hip flexor weakness, difficulty brushing hair, weakness climbing stairs,
    legs weak on stairs, cannot rise from squat, deltoid weakness bilateral, difficulty raising arms overhead]

distal_weakness:
  name: Distal weakness
  kind: sign
  background: 0.002
  parent: muscle_weakness
  synonyms: [distal muscle weakness, weakness feet, ankle weakness, distal wasting]

descending_paralysis:
  name: Descending paralysis
  kind: sign
  background: 0.0002
  parent: muscle_weakness
  synonyms: [descending weakness, descending flaccid]

facilitation:
  name: Strength improves with use
  kind: sign
  background: 0.0002
  synonyms: [strength improves repeated, weakness improves with exercise, reflexes improve after exercise,
    post exercise facilitation, weakness improves with activity, strength increases repetitive]

flaccid_weakness:
  name: Flaccid paralysis
  kind: sign
  background: 0.0015
  parent: muscle_weakness
  synonyms: [flaccid weakness, flaccidity, flaccid paresis, lower motor neuron signs, flaccid paraplegia]

facial_weakness:
  name: Facial weakness
  kind: sign
  background: 0.006
  hpo: HP:0030319
  parent: focal_weakness
  synonyms: [facial droop, facial palsy, facial paralysis, facial asymmetry, drooping mouth, flattened nasolabial fold,
    asymmetric smile, facial nerve palsy, facial paresis, drooping face, facial diplegia, crooked smile, lopsided smile,
    mouth pulled one side, mouth has fallen, mouth lopsided, face lopsided, face has dropped, mouth has dropped,
    face fallen on one side, mouth twisted, face sagging, face is hanging, side of face drooping,
    smile only on one side, smile is uneven]
  denials: [face symmetric, symmetric smile, facial strength intact]

forehead_weakness:
  name: Weak forehead or eye closure
  kind: sign
  background: 0.001
  parent: facial_weakness
  synonyms: [unable to close eye, cannot close eye, unable to wrinkle forehead, unable to raise eyebrow,
    cannot raise eyebrow, loss forehead wrinkles, incomplete eye closure, lagophthalmos, peripheral facial palsy,
    difficulty closing eye, unable to shut eye, cannot wrinkle forehead]
  denials: [forehead sparing, forehead spared, able to wrinkle forehead]

facial_numbness:
  name: Facial numbness
  kind: sign
  background: 0.002
  parent: numbness
  synonyms: [reduced facial sensation, loss sensation face, absent corneal reflex, reduced corneal reflex, numb cheek,
    reduced sensation forehead]
  denials: [facial sensation intact]

cranial_nerve_palsy:
  name: Cranial nerve palsy
  kind: sign
  background: 0.003
  hpo: HP:0006824
  synonyms: [cranial neuropathy, cranial nerve deficits, cranial nerve involvement]
  denials: [cranial nerves intact, cranial nerves normal, CN II XII intact, CN 2 12 intact, CN grossly intact,
    cranial nerves unremarkable]

tongue_deviation:
  name: Tongue deviation
  kind: sign
  background: 0.0005
  parent: cranial_nerve_palsy
  synonyms: [hypoglossal palsy, tongue weakness]
  denials: [tongue midline]

crossed_signs:
  name: Crossed neurological signs
  kind: sign
  background: 0.0003
  parent: focal_weakness
  synonyms: [ipsilateral face contralateral body, crossed sensory loss, crossed hemiplegia,
    contralateral pain temperature loss]

locked_in:
  name: Only eye movements preserved
  kind: sign
  background: 0.0002
  synonyms: [communicates by blinking, only vertical eye movements, preserved vertical gaze, can only blink]

muscle_atrophy:
  name: Muscle atrophy
  kind: sign
  background: 0.006
  hpo: HP:0003202
  synonyms: [muscle wasting, wasted muscles, amyotrophy, reduced muscle bulk, quadriceps atrophy]
  denials: [normal bulk]

hand_wasting:
  name: Intrinsic hand muscle wasting
  kind: sign
  background: 0.0015
  parent: muscle_atrophy
  synonyms: [interosseous atrophy, interossei wasting, hypothenar atrophy, hand muscle atrophy, hypothenar wasting,
    atrophy hands, guttering hand, first dorsal interosseous wasting]

thenar_weakness:
  name: Thenar weakness
  kind: sign
  background: 0.001
  synonyms: [thenar atrophy, thenar wasting, weak thumb opposition, weak thumb abduction, flattened thenar eminence,
    ape hand]

fasciculations:
  name: Fasciculations
  kind: sign
  background: 0.0012
  hpo: HP:0002380
  synonyms: [muscle twitching, fasciculating, muscle flickering]

tongue_fasciculations:
  name: Tongue fasciculations
  kind: sign
  background: 0.0003
  hpo: HP:0001308
  parent: fasciculations
  synonyms: [tongue atrophy, tongue wasting, tongue twitching]

spasticity:
  name: Spasticity or increased tone
  kind: sign
  background: 0.004
  hpo: HP:0001257
  synonyms: [hypertonia, hypertonic limbs, clasp knife, scissoring, upper motor neuron signs, scissor gait, spasticity,
    spastic paresis, spastic gait, spastic paralysis, spastic weakness, spastic legs, increased muscle tone,
    increased tone extremities, increased tone limbs, increased tone legs, increased tone arm,
    tone is increased throughout]
  denials: [normal muscle tone]

hypotonia:
  name: Hypotonia
  kind: sign
  background: 0.005
  hpo: HP:0001252
  synonyms: [poor muscle tone, hypotonic infant, frog leg posture, reduced muscle tone, reduced tone extremities,
    reduced tone limbs, reduced tone throughout, floppy baby, floppy infant, is floppy, become floppy, appears floppy,
    poor tone, like a rag doll, gone floppy, went floppy, floppy and pale, floppy and lethargic, very floppy, limp baby,
    gone limp, limp and pale, going limp, limp and floppy]
  denials: [normal muscle tone, normal bulk and tone, good tone]

hyperreflexia:
  name: Hyperreflexia
  kind: sign
  background: 0.008
  hpo: HP:0001347
  synonyms: [brisk reflexes, increased reflexes, exaggerated reflexes, hyperactive reflexes, reflexes 3+, reflexes 4+,
    hyperreflexic, Hoffmann sign, Hoffman sign, DTRs 3+, DTRs 4+, brisk DTRs, brisk knee jerks]
  denials: [reflexes normal, reflexes 2+, 2+ reflexes, 2+ deep tendon reflexes, DTRs 2+, 2+ DTRs, DTRs normal]

clonus:
  name: Clonus
  kind: sign
  background: 0.002
  hpo: HP:0002169
  parent: hyperreflexia
  synonyms: [ankle clonus, sustained clonus, inducible clonus]

hyporeflexia:
  name: Hyporeflexia
  kind: sign
  background: 0.009
  hpo: HP:0001265
  synonyms: [reduced reflexes, depressed reflexes, reflexes 1+, hypoactive reflexes, hyporeflexic, reduced knee jerk,
    reduced patellar reflex, DTRs 1+, reduced DTRs, sluggish reflexes]
  denials: [reflexes intact, reflexes normal, reflexes 2+, DTRs 2+, DTRs normal]

areflexia:
  name: Areflexia
  kind: sign
  background: 0.003
  hpo: HP:0001284
  parent: hyporeflexia
  synonyms: [absent reflexes, absent deep tendon reflexes, areflexic, loss of reflexes, absent knee jerk,
    absent patellar reflex, absent DTRs, reflexes cannot be elicited]

absent_ankle_reflex:
  name: Reduced or absent ankle reflex
  kind: sign
  background: 0.003
  parent: hyporeflexia
  synonyms: [absent ankle jerk, reduced ankle jerk, absent Achilles reflex, reduced Achilles reflex,
    diminished ankle reflex, absent ankle reflex]

babinski_sign:
  name: Babinski sign
  kind: sign
  background: 0.005
  hpo: HP:0003487
  synonyms: [Babinski, extensor plantar, upgoing plantar, upgoing toes, dorsiflexion great toe stroking,
    plantar reflex extension, toes up going, plantars extensor]
  denials: [downgoing toes, flexor plantar, downgoing plantars, negative Babinski, toes down going]

foot_drop:
  name: Foot drop or weak dorsiflexion
  kind: sign
  background: 0.0018
  hpo: HP:0009027
  parent: leg_weakness
  synonyms: [footdrop, weak dorsiflexion, unable to dorsiflex, steppage gait, high stepping gait, foot slap,
    cannot walk on heels, weak great toe extension, foot drop, cannot lift foot, catches toes walking]

wrist_drop:
  name: Wrist drop
  kind: sign
  background: 0.0005
  hpo: HP:0031189
  parent: arm_weakness
  synonyms: [wristdrop, weak wrist extension, unable to extend wrist, weak finger extension]

claw_hand:
  name: Claw hand or weak interossei
  kind: sign
  background: 0.0004
  parent: hand_weakness
  synonyms: [clawing fingers, ulnar claw, Froment sign, weak finger abduction, weak finger adduction, Wartenberg sign,
    claw hand]

waiters_tip:
  name: Waiter's tip posture
  kind: sign
  background: 0.0002
  parent: arm_weakness
  synonyms: [waiter tip, arm adducted internally rotated, arm hangs limp, forearm extended pronated]

winged_scapula:
  name: Winged scapula
  kind: sign
  background: 0.0003
  hpo: HP:0003691
  synonyms: [scapular winging, scapula protrudes]

gowers_sign:
  name: Gowers sign
  kind: sign
  background: 0.0003
  hpo: HP:0003391
  parent: proximal_weakness
  synonyms: [Gower, uses hands to stand, pushes on thighs, climbs up legs, walks hands up legs,
    uses arms to rise from floor]

calf_pseudohypertrophy:
  name: Calf pseudohypertrophy
  kind: sign
  background: 0.0002
  synonyms: [calf hypertrophy, pseudohypertrophy, enlarged calf muscles, bilaterally enlarged calves,
    both calves enlarged, bulky calves]

myotonia:
  name: Myotonia
  kind: sign
  background: 0.0002
  hpo: HP:0002486
  synonyms: [delayed muscle relaxation, difficulty releasing grip, unable to release handshake, delayed grip release,
    myotonic discharges, difficulty releasing doorknob, slow relaxation grip, cannot let go handshake,
    difficulty relaxing grip]

myopathic_face:
  name: Myopathic face
  kind: sign
  background: 0.0002
  hpo: HP:0002058
  synonyms: [hatchet face, myopathic facies, temporalis atrophy, unable to whistle]

pes_cavus:
  name: Pes cavus
  kind: sign
  background: 0.0005
  hpo: HP:0001761
  synonyms: [high arched feet, high arches, cavus foot]

muscle_rigidity:
  name: Muscle rigidity or stiffness
  kind: sign
  background: 0.004
  hpo: HP:0002063
  synonyms: [lead pipe rigidity, rigid limbs, muscle stiffness, generalised rigidity, rigidity extremities,
    rigid muscles, muscle rigidity]

opisthotonus:
  name: Opisthotonus
  kind: sign
  background: 0.0003
  hpo: HP:0002179
  synonyms: [arching of back, opisthotonos, opisthotonic]

respiratory_muscle_weakness:
  name: Respiratory muscle weakness
  kind: sign
  background: 0.0008
  hpo: HP:0002747
  synonyms: [reduced negative inspiratory force, diaphragmatic weakness, falling vital capacity,
    paradoxical abdominal breathing, weak ineffective cough, cannot hold head up, weak cough and breathless,
    falling FVC, single breath count]

parkinsonism:
  name: Parkinsonism
  kind: sign
  background: 0.003
  hpo: HP:0001300
  synonyms: [parkinsonian, extrapyramidal signs, extrapyramidal symptoms]

resting_tremor:
  name: Resting tremor
  kind: sign
  background: 0.0015
  hpo: HP:0002322
  parent: tremor
  synonyms: [pill rolling, tremor improves with movement, tremor disappears with action, tremor stops with movement]

action_tremor:
  name: Action or postural tremor
  kind: sign
  background: 0.004
  hpo: HP:0002345
  parent: tremor
  synonyms: [postural tremor, tremor outstretched hands, kinetic tremor, tremor when writing, tremor holding cup,
    tremor worse with movement, spills drinks, tremor outstretched arms, fine tremor, action tremor,
    hands shake writing, hands shake holding cup]

head_tremor:
  name: Head or voice tremor
  kind: sign
  background: 0.0005
  hpo: HP:0002346
  parent: tremor
  synonyms: [voice tremor, titubation, quavering voice, head tremor]

intention_tremor:
  name: Intention tremor
  kind: sign
  background: 0.0015
  hpo: HP:0002080
  parent: tremor
  synonyms: [tremor approaching target, cerebellar tremor, tremor reaching]

bradykinesia:
  name: Bradykinesia
  kind: sign
  background: 0.002
  hpo: HP:0002067
  parent: parkinsonism
  synonyms: [difficulty initiating movement, reduced arm swing, slowed finger tapping, micrographia, small handwriting,
    slowness of movement, bradykinetic, akinesia and rigidity, handwriting smaller]

cogwheel_rigidity:
  name: Cogwheel rigidity
  kind: sign
  background: 0.0015
  hpo: HP:0002396
  parent: parkinsonism
  synonyms: [cogwheeling, ratchety resistance, increased resistance passive movement]

masked_face:
  name: Masked face or soft voice
  kind: sign
  background: 0.0012
  parent: parkinsonism
  synonyms: [hypomimia, masked facies, mask like face, reduced facial expression, expressionless face, reduced blinking,
    hypophonia, masked face]

shuffling_gait:
  name: Shuffling gait
  kind: sign
  background: 0.002
  hpo: HP:0002362
  parent: gait_disturbance
  synonyms: [festinating, short steps, freezing of gait, en bloc turning, shuffles, stooped gait, small shuffling steps,
    festination]

postural_instability:
  name: Postural instability
  kind: sign
  background: 0.0015
  hpo: HP:0002172
  synonyms: [retropulsion, impaired postural reflexes, positive pull test, abnormal pull test]
  denials: [negative pull test]

involuntary_movements:
  name: Involuntary movements
  kind: sign
  background: 0.004
  hpo: HP:0004305
  synonyms: [abnormal movements, uncontrollable movements, hyperkinetic movements, dyskinesias of limbs,
    levodopa induced dyskinesia, dyskinetic movements]

chorea:
  name: Chorea
  kind: sign
  background: 0.0008
  hpo: HP:0002072
  parent: involuntary_movements
  synonyms: [choreiform, choreoathetosis, dance like movements, writhing movements, athetosis,
    jerky purposeless movements, irregular jerky movements, milkmaid grip, fidgety movements, choreoathetoid]

hemiballismus:
  name: Flinging movements
  kind: sign
  background: 0.0002
  hpo: HP:0100248
  parent: involuntary_movements
  synonyms: [ballismus, ballistic movements, flailing arm, violent flinging, hemiballism]

dystonia:
  name: Dystonia
  kind: sign
  background: 0.0012
  hpo: HP:0001332
  parent: involuntary_movements
  synonyms: [dystonic, sustained muscle contraction, twisted posture, blepharospasm, writer cramp]

torticollis:
  name: Torticollis
  kind: sign
  background: 0.0008
  hpo: HP:0000473
  synonyms: [wry neck, sternocleidomastoid contraction, retrocollis, head tilted to one side, head stuck to one side,
    neck twisted to one side, involuntary head turning, persistent head tilt, laterocollis]

sensory_trick:
  name: Sensory trick
  kind: sign
  background: 0.0002
  synonyms: [geste antagoniste, relieved touching chin, improves touching face]

orofacial_dyskinesia:
  name: Orofacial dyskinesia
  kind: sign
  background: 0.0007
  hpo: HP:0002310
  parent: involuntary_movements
  synonyms: [tongue thrusting, tongue writhing, involuntary chewing, lip puckering, involuntary grimacing,
    involuntary tongue movements, involuntary mouth movements]

myoclonus:
  name: Myoclonus
  kind: sign
  background: 0.0015
  hpo: HP:0001336
  parent: involuntary_movements
  synonyms: [myoclonic jerks, myoclonic, muscle jerks, jerks when startled, brief jerks, sudden muscle jerks,
    shock like jerks]

gait_disturbance:
  name: Difficulty walking
  kind: sign
  background: 0.03
  hpo: HP:0001288
  synonyms: [abnormal gait, gait abnormality, gait difficulty, gait impairment, unable to walk, gait disturbance,
    cannot walk, unable to ambulate, difficulty ambulating]
  denials: [gait normal, steady gait, ambulates without difficulty, walks without difficulty, gait intact]

ataxia:
  name: Unsteadiness or incoordination
  kind: sign
  background: 0.015
  hpo: HP:0001251
  parent: gait_disturbance
  synonyms: [ataxic, unsteady gait, wide based gait, broad based gait, unsteadiness, poor balance, staggering,
    incoordination, poor coordination, impaired tandem gait, clumsiness, gait instability, balance problems, unable to
    tandem walk, ataxia, gait imbalance, sense of imbalance, off balance, unsteady on feet, difficulty with balance,
    frequently loses balance, impaired balance, walks as if drunk, uncoordinated, can't walk straight]
  denials: [coordination intact, coordination normal, normal tandem gait]

dysmetria:
  name: Limb cerebellar signs
  kind: sign
  background: 0.0025
  hpo: HP:0001310
  parent: ataxia
  synonyms: [past pointing, dysdiadochokinesia, abnormal finger to nose, impaired heel to shin, cerebellar signs,
    impaired rapid alternating movements, overshoots target, difficulty finger to nose,
    unable rapid alternating movements, dysmetria, limb ataxia, impaired finger to nose]
  denials: [finger to nose intact, finger to nose normal, heel to shin intact, heel to shin normal]

magnetic_gait:
  name: Magnetic gait
  kind: sign
  background: 0.0003
  parent: gait_disturbance
  synonyms: [feet stuck to floor, gait apraxia, feet glued to floor, barely lifts feet]

waddling_gait:
  name: Waddling gait
  kind: sign
  background: 0.0008
  hpo: HP:0002515
  parent: gait_disturbance
  synonyms: [waddles, myopathic gait]

romberg_sign:
  name: Romberg sign
  kind: sign
  background: 0.002
  parent: ataxia
  synonyms: [Romberg, sensory ataxia, sways eyes closed, loses balance eyes closed, unsteady in dark, falls eyes closed]
  denials: [negative Romberg]

dix_hallpike:
  name: Dix-Hallpike test
  kind: sign
  background: 0.001
  synonyms: [Hallpike, positional nystagmus, upbeating torsional nystagmus, nystagmus after latency,
    fatigable nystagmus]
  denials: [negative Hallpike, negative Dix Hallpike]

head_impulse:
  name: Abnormal head impulse test
  kind: sign
  background: 0.0005
  synonyms: [corrective saccade, positive head thrust, catch up saccade, positive head impulse,
    reduced caloric response]
  denials: [normal head impulse]

nystagmus:
  name: Nystagmus
  kind: sign
  background: 0.006
  hpo: HP:0000639
  synonyms: [horizontal nystagmus, jerky eye movements, oscillating eyes, oscillopsia, rotatory nystagmus]

central_nystagmus:
  name: Central-type nystagmus or skew
  kind: sign
  background: 0.001
  hpo: HP:0010544
  parent: nystagmus
  synonyms: [direction changing nystagmus, downbeat nystagmus, skew deviation, gaze evoked nystagmus,
    bidirectional nystagmus, vertical nystagmus]
  denials: [negative test of skew]

hemisensory_loss:
  name: One-sided numbness
  kind: sign
  background: 0.003
  parent: numbness
  synonyms: [hemianaesthesia, numbness face and arm, hemisensory loss, left sided numbness, right sided numbness,
    numbness one side body, left sided sensory loss, right sided sensory loss, numbness left arm and leg,
    numbness right arm and leg, hemibody numbness]

stocking_glove:
  name: Numb or tingling feet
  kind: sign
  background: 0.008
  parent: numbness
  synonyms: [stocking glove, stocking distribution, numbness feet, tingling feet, distal sensory loss, reduced sensation
    feet, numb toes, stocking glove sensory loss, reduced monofilament, absent monofilament, loss protective sensation,
    pins and needles feet, walking on cotton wool, tingling in the toes of both feet]
  denials: [monofilament intact]

proprioception_loss:
  name: Impaired vibration or position sense
  kind: sign
  background: 0.004
  parent: numbness
  synonyms: [reduced vibration, impaired proprioception, reduced proprioception, loss of proprioception,
    loss vibration sense, impaired vibration, impaired position sense, reduced vibratory sensation, absent vibration,
    reduced position sense, loss vibratory sensation, absent position sense, cannot feel tuning fork,
    loss position sense]
  denials: [proprioception intact, vibration intact, proprioception preserved, vibration preserved,
    position sense intact]

pain_temperature_loss:
  name: Impaired pain or temperature sense
  kind: sign
  background: 0.0015
  parent: numbness
  synonyms: [reduced pinprick, loss pinprick, dissociated sensory loss, absent pinprick, reduced temperature sensation,
    impaired temperature sensation, loss pain temperature sensation, loss pain temperature sense,
    reduced pain temperature sensation, reduced pain sensation, cannot tell hot from cold]
  denials: [pinprick intact]

cape_sensory_loss:
  name: Cape-like sensory loss or painless burns
  kind: sign
  background: 0.0002
  parent: pain_temperature_loss
  synonyms: [cape like, cape distribution, painless burns, shawl distribution sensory, burns without noticing,
    burned hands without feeling, cape like sensory loss]

sensory_level:
  name: Sensory level
  kind: sign
  background: 0.001
  parent: numbness
  synonyms: [sensation loss below level, numbness below umbilicus, sensation reduced below, numbness below waist,
    sensation absent below, numbness below nipples, loss sensation below]

hemicord_pattern:
  name: Hemicord pattern
  kind: sign
  background: 0.0002
  synonyms: [ipsilateral weakness contralateral pain, cord hemisection, ipsilateral proprioception loss, hemisection]

saddle_anaesthesia:
  name: Saddle anaesthesia
  kind: sign
  background: 0.0005
  parent: numbness
  synonyms: [perineal numbness, perianal numbness, saddle numbness, reduced perianal sensation,
    reduced perineal sensation, numbness buttocks, saddle distribution, numbness inner thighs, numb when wiping,
    saddle paraesthesia, numbness genitals, numb between legs, cannot feel toilet paper, can't feel toilet paper,
    numb bottom, numb around anus, numb in the saddle area, cannot feel when wiping, can't feel when wiping,
    numb down below, numb genitals, perianal sensation absent]
  denials: [perianal sensation intact, perineal sensation intact]

reduced_anal_tone:
  name: Reduced anal tone
  kind: sign
  background: 0.0008
  synonyms: [reduced rectal tone, lax anal sphincter, absent anal wink, reduced sphincter tone,
    absent bulbocavernosus reflex, poor rectal tone, absent rectal tone, patulous anus]
  denials: [normal rectal tone, normal anal tone, good rectal tone, normal sphincter tone]

dermatomal_numbness:
  name: Dermatomal sensory loss
  kind: sign
  background: 0.003
  parent: numbness
  synonyms: [numbness lateral foot, reduced sensation dermatome, reduced sensation lateral foot, numbness lateral leg,
    numbness great toe, numbness lateral forearm]

dorsal_foot_numbness:
  name: Numbness of the top of the foot
  kind: sign
  background: 0.0006
  parent: numbness
  synonyms: [numbness dorsum foot, reduced sensation dorsum foot, first web space numbness, sensory loss dorsal foot]

autonomic_dysfunction:
  name: Autonomic dysfunction
  kind: sign
  background: 0.002
  hpo: HP:0012332
  synonyms: [dysautonomia, autonomic instability, autonomic failure, autonomic symptoms, fluctuating blood pressure]

eyelid_flutter:
  name: Eyelid fluttering
  kind: sign
  background: 0.0004
  hpo: HP:0030826
  synonyms: [eye fluttering, rapid blinking episodes, eyelid myoclonia]

automatisms:
  name: Lip smacking or fumbling
  kind: sign
  background: 0.0007
  synonyms: [lip smacking, smacks lips, picking at clothes, fumbling hands, chewing movements, hand fumbling,
    automatisms]

postictal_state:
  name: Postictal confusion
  kind: sign
  background: 0.003
  synonyms: [postictal, post ictal, confused afterwards, confused after episode, sleepy after episode, Todd paralysis,
    drowsy afterwards, groggy after seizure, confused after seizure, drowsy after seizure]
  denials: [immediately resumes activity, immediate recovery]

tongue_biting:
  name: Tongue biting
  kind: sign
  background: 0.0015
  synonyms: [bit tongue, tongue laceration, bitten tongue, lateral tongue bite]

eyes_rolled_back:
  name: Eyes rolled back or frothing
  kind: sign
  background: 0.0015
  synonyms: [eyes rolling upward, uprolling eyes, foaming at mouth, eyes rolled back]

infantile_spasm:
  name: Clusters of flexor spasms
  kind: sign
  background: 0.0002
  hpo: HP:0012469
  parent: seizure
  synonyms: [salaam attacks, jackknife, spasms in clusters, flexor spasms, sudden flexion trunk arms, epileptic spasms]

nonepileptic_features:
  name: Nonepileptic features
  kind: sign
  background: 0.0004
  synonyms: [eyes closed during episode, pelvic thrusting, side to side head movements, asynchronous movements,
    resists eye opening, arrhythmic thrashing, eyes closed during seizure, forced eye closure, ictal crying]

spinal_defect:
  name: Lumbosacral defect
  kind: sign
  background: 0.0004
  synonyms: [lumbosacral sac, sacral dimple, tuft of hair back, sac protruding back, lumbosacral mass,
    exposed neural tissue, hair tuft lumbar, low lying conus]

sunset_eyes:
  name: Setting-sun eyes or split sutures
  kind: sign
  background: 0.0002
  synonyms: [setting sun sign, sunsetting, sunset eyes, split sutures, setting sun eyes]

visual_field_defect:
  name: Visual field defect
  kind: sign
  background: 0.003
  hpo: HP:0001123
  parent: visual_disturbance
  synonyms: [visual field loss, field cut, visual field deficit, enlarged blind spot, hemianopia, hemianopsia]
  denials: [visual fields full, visual fields intact, visual fields normal, full to confrontation]

homonymous_hemianopia:
  name: Homonymous or cortical field loss
  kind: sign
  background: 0.0012
  hpo: HP:0030516
  parent: visual_field_defect
  synonyms: [homonymous, quadrantanopia, macular sparing, cortical blindness, homonymous hemianopia,
    homonymous hemianopsia]

bitemporal_hemianopia:
  name: Bitemporal hemianopia
  kind: sign
  background: 0.0006
  hpo: HP:0030521
  parent: visual_field_defect
  synonyms: [bitemporal hemianopsia, loss temporal visual fields, bitemporal field defect, temporal field loss both]

altitudinal_defect:
  name: Altitudinal field defect
  kind: sign
  background: 0.0002
  parent: visual_field_defect
  synonyms: [altitudinal, loss lower half vision]

colour_vision_loss:
  name: Impaired colour vision
  kind: sign
  background: 0.0005
  parent: visual_disturbance
  synonyms: [dyschromatopsia, red desaturation, colours washed out, reduced colour vision, colours appear faded,
    reduced color perception]
  denials: [colour vision normal]

ptosis:
  name: Ptosis
  kind: sign
  background: 0.003
  hpo: HP:0000508
  synonyms: [drooping eyelid, droopy eyelid, lid droop, blepharoptosis, eyelids droop, ptotic, cannot keep eyelids up]

ophthalmoplegia:
  name: Ophthalmoplegia
  kind: sign
  background: 0.003
  hpo: HP:0000602
  synonyms: [restricted eye movements, limited extraocular movements, ophthalmoparesis, gaze palsy,
    impaired eye movements, extraocular muscle weakness, unable to move eye, restricted extraocular movements]
  denials: [extraocular movements intact, EOMI, full eye movements, extraocular movements normal]

third_nerve_signs:
  name: Third nerve signs
  kind: sign
  background: 0.0004
  parent: ophthalmoplegia
  synonyms: [oculomotor palsy, third nerve palsy, eye deviated inferolaterally, CN III palsy, eye abducted depressed,
    eye downward outward, eye down and out]

abduction_deficit:
  name: Impaired eye abduction
  kind: sign
  background: 0.0007
  parent: ophthalmoplegia
  synonyms: [abducens palsy, sixth nerve palsy, lateral rectus palsy, unable to abduct eye, CN VI palsy,
    limited abduction eye, cannot look laterally, abduction deficit eye]

ino:
  name: Impaired adduction with abducting nystagmus
  kind: sign
  background: 0.0003
  parent: ophthalmoplegia
  synonyms: [internuclear ophthalmoplegia, impaired eye adduction, eye fails to adduct, unable to adduct eye,
    abducting nystagmus]
  abbreviations: [INO]

vertical_gaze_palsy:
  name: Vertical gaze palsy
  kind: sign
  background: 0.0003
  hpo: HP:0000511
  parent: ophthalmoplegia
  synonyms: [impaired upgaze, impaired downgaze, unable to look up, unable to look down, limited upward gaze, Parinaud,
    supranuclear gaze palsy, slow vertical saccades, impaired downward gaze, restricted upward gaze, upgaze palsy,
    downgaze palsy]

gaze_deviation:
  name: Gaze deviation
  kind: sign
  background: 0.001
  synonyms: [gaze preference, conjugate deviation, both eyes deviated, eyes deviated to one side, eyes deviated]

strabismus:
  name: Strabismus
  kind: sign
  background: 0.002
  hpo: HP:0000486
  synonyms: [esotropia, exotropia, crossed eyes, eye turns inward, misaligned eyes, lazy eye,
    asymmetric corneal light reflex, eye turns outward, wandering eye, cover test refixation]

mydriasis:
  name: Dilated pupils
  kind: sign
  background: 0.005
  hpo: HP:0011499
  synonyms: [mydriasis, mydriatic, large pupils, pupillary dilation]
  denials: [PERRLA, PERRL, pupils normal size]

miosis:
  name: Constricted pupils
  kind: sign
  background: 0.003
  hpo: HP:0000616
  synonyms: [miosis, pinpoint pupils, small pupils, miotic, pupillary constriction]
  denials: [pupils normal size]

anisocoria:
  name: Anisocoria
  kind: sign
  background: 0.0015
  hpo: HP:0009916
  synonyms: [unequal pupils, blown pupil, asymmetric pupils, one pupil larger, unilateral dilated pupil,
    pupil bigger than the other, pupil much bigger, left pupil dilated, right pupil dilated, pupil larger than,
    pupil 6 mm, pupil 7 mm]
  denials: [pupils equal, PERRLA, PERRL, pupils equal reactive, isocoric]

fixed_pupil:
  name: Unreactive or sluggish pupil
  kind: sign
  background: 0.002
  synonyms: [fixed pupil, nonreactive pupil, sluggish pupil, pupil not reactive, poorly reactive pupil,
    non reactive pupil, pupil does not react, unreactive pupil, pupil and fixed, pupil unreactive and dilated]
  denials: [pupils reactive, PERRLA, PERRL, pupils equal reactive]

mid_dilated_pupil:
  name: Mid-dilated pupil
  kind: sign
  background: 0.0002
  parent: fixed_pupil
  synonyms: [middilated, semi dilated pupil, oval pupil]

rapd:
  name: Afferent pupillary defect
  kind: sign
  background: 0.0008
  synonyms: [Marcus Gunn pupil, pupil dilates with light, afferent defect, positive swinging flashlight,
    abnormal swinging flashlight, dilates swinging flashlight, dilates swinging light]
  abbreviations: [RAPD]
  denials: [normal swinging flashlight]

light_near_dissociation:
  name: Light-near dissociation
  kind: sign
  background: 0.0002
  synonyms: [Argyll Robertson, accommodate but not react, constrict accommodation not light]

irregular_pupil:
  name: Irregular pupil
  kind: sign
  background: 0.0003
  hpo: HP:0025309
  synonyms: [teardrop pupil, peaked pupil, distorted pupil]

red_eye:
  name: Red eye
  kind: sign
  background: 0.015
  hpo: HP:0025337
  synonyms: [conjunctival injection, eye redness, injected conjunctiva, bloodshot, conjunctival hyperaemia,
    conjunctival erythema, pink eye, scleral injection, conjunctival congestion, injected sclera]
  denials: [conjunctivae clear, eyes white and quiet, conjunctivae normal, conjunctivae noninjected]

ciliary_flush:
  name: Ciliary flush
  kind: sign
  background: 0.0006
  parent: red_eye
  synonyms: [perilimbal injection, circumcorneal injection, ciliary injection, limbal injection, redness around iris]

sectoral_redness:
  name: Sectoral eye redness
  kind: sign
  background: 0.0003
  parent: red_eye
  synonyms: [sectoral injection, episcleral injection, blanches with phenylephrine, episcleral vessels]

violaceous_sclera:
  name: Signs of deep scleral inflammation
  kind: sign
  background: 0.0002
  parent: red_eye
  synonyms: [deep scleral injection, scleral thinning, boring eye pain, tender globe, scleral oedema, violaceous sclera]

subconjunctival_blood:
  name: Blood under the conjunctiva
  kind: sign
  background: 0.0007
  parent: red_eye
  synonyms: [subconjunctival blood, red patch sclera, bright red patch eye]

eye_discharge:
  name: Eye discharge
  kind: sign
  background: 0.005
  synonyms: [ocular discharge, conjunctival discharge, eye drainage, sticky eye, gunky eye, goopy eye]

purulent_eye_discharge:
  name: Purulent eye discharge
  kind: sign
  background: 0.002
  hpo: HP:0034427
  parent: eye_discharge
  synonyms: [eyelids stuck together, yellow discharge eye, mucopurulent discharge eye, pus from eye, eyes matted,
    eyes glued shut, purulent conjunctivitis, green discharge eye]

chemosis:
  name: Chemosis
  kind: sign
  background: 0.001
  hpo: HP:0012375
  synonyms: [conjunctival oedema, conjunctival swelling]

conjunctival_follicles:
  name: Conjunctival follicles
  kind: sign
  background: 0.0005
  hpo: HP:0030947
  synonyms: [follicular conjunctivitis, follicles tarsal conjunctiva, bumpy conjunctiva]

conjunctival_papillae:
  name: Conjunctival papillae or stringy discharge
  kind: sign
  background: 0.0003
  hpo: HP:0030946
  synonyms: [cobblestone papillae, giant papillae, conjunctival papillae, stringy eye discharge, ropy eye discharge]

trichiasis:
  name: Inturned lashes or conjunctival scarring
  kind: sign
  background: 0.0002
  hpo: HP:0001128
  synonyms: [trichiasis, entropion, tarsal scarring, conjunctival scarring, corneal pannus, inturned eyelashes]

conjunctival_growth:
  name: Conjunctival growth
  kind: sign
  background: 0.0002
  synonyms: [triangular growth conjunctiva, fleshy growth cornea, wing shaped growth, yellow nodule conjunctiva,
    fibrovascular growth cornea, fibrovascular growth conjunctiva]

eyelid_swelling:
  name: Eyelid or periorbital swelling
  kind: sign
  background: 0.004
  synonyms: [eyelid oedema, lid oedema, lid swelling, swollen eye, eye swollen shut, periorbital edema,
    periorbital swelling, periorbital puffiness, puffy eyes, puffy eyelids, swelling around eyes, eyelid swelling]

eyelid_erythema:
  name: Eyelid erythema
  kind: sign
  background: 0.0015
  hpo: HP:0040323
  synonyms: [red eyelid, periorbital erythema, redness around eye]

eyelid_nodule:
  name: Eyelid nodule
  kind: sign
  background: 0.0007
  hpo: HP:0010732
  synonyms: [eyelid lump, eyelid bump, eyelid mass, lid nodule]

tender_eyelid_nodule:
  name: Tender eyelid nodule
  kind: sign
  background: 0.0004
  parent: eyelid_nodule
  synonyms: [painful eyelid lump, eyelid pustule, pustule lid margin, painful eyelid bump, tender eyelid swelling]

painless_eyelid_nodule:
  name: Painless eyelid nodule
  kind: sign
  background: 0.0003
  parent: eyelid_nodule
  synonyms: [nontender eyelid nodule, rubbery nodule eyelid, firm nodule eyelid, painless eyelid lump]

lid_margin_crusting:
  name: Crusting of the lid margins
  kind: sign
  background: 0.0007
  synonyms: [crusting eyelashes, scales eyelashes, collarettes, flaking eyelids, crusty eyelids, scaling lid margins,
    plugged meibomian glands]

lacrimal_sac_swelling:
  name: Inflamed inner canthus
  kind: sign
  background: 0.0002
  synonyms: [medial canthus swelling, lacrimal sac swelling, pus from punctum, tenderness medial canthus,
    discharge lacrimal punctum, swelling inner corner eye, swelling inner canthus]

proptosis:
  name: Proptosis
  kind: sign
  background: 0.0015
  hpo: HP:0000520
  synonyms: [exophthalmos, bulging eyes, protruding eye, proptotic, protrusion globe]

enophthalmos:
  name: Orbital floor signs
  kind: sign
  background: 0.0002
  hpo: HP:0000490
  synonyms: [infraorbital numbness, inferior rectus entrapment, orbital floor defect, orbital rim step off,
    orbital emphysema, teardrop sign, enophthalmos]

corneal_staining:
  name: Fluorescein uptake
  kind: sign
  background: 0.001
  synonyms: [corneal epithelial defect, fluorescein staining defect, corneal staining, linear corneal defect,
    punctate keratopathy, punctate erosions, stains with fluorescein]

dendritic_ulcer:
  name: Dendritic corneal ulcer
  kind: sign
  background: 0.0002
  parent: corneal_staining
  synonyms: [dendritic ulcer, branching corneal lesion, terminal bulbs, pseudodendrites, dendriform,
    dendritic corneal lesion, dendritic pattern fluorescein, dendritic staining, corneal dendrite]

corneal_infiltrate:
  name: Corneal infiltrate or ulcer
  kind: sign
  background: 0.0004
  synonyms: [corneal ulcer, white spot cornea, ring infiltrate, corneal infiltrate]

corneal_clouding:
  name: Cloudy cornea
  kind: sign
  background: 0.001
  hpo: HP:0007759
  synonyms: [hazy cornea, corneal oedema, corneal clouding, steamy cornea, corneal opacity, corneal haze]
  denials: [cornea clear]

corneal_foreign_body_seen:
  name: Particle on the cornea
  kind: sign
  background: 0.0002
  synonyms: [rust ring, metallic speck cornea, embedded cornea]

conical_cornea:
  name: Conical cornea
  kind: sign
  background: 0.0002
  hpo: HP:0000563
  synonyms: [corneal thinning, Munson sign, Fleischer ring iron, corneal steepening]

enlarged_cornea:
  name: Enlarged cornea
  kind: sign
  background: 0.0002
  hpo: HP:0000485
  synonyms: [buphthalmos, megalocornea, enlarged globe, Haab striae, large corneal diameter]

hypopyon:
  name: Hypopyon
  kind: sign
  background: 0.0003
  hpo: HP:0031615
  synonyms: [pus anterior chamber, layered white cells anterior]

anterior_chamber_blood:
  name: Blood in the anterior chamber
  kind: sign
  background: 0.0002
  synonyms: [layered blood iris]

globe_rupture_signs:
  name: Signs of an open globe
  kind: sign
  background: 0.0002
  synonyms: [corneal laceration, scleral laceration, iris prolapse, uveal prolapse, flat anterior chamber,
    Seidel positive, positive Seidel]
  denials: [negative Seidel]

shallow_anterior_chamber:
  name: Shallow anterior chamber
  kind: sign
  background: 0.0003
  hpo: HP:0000594
  synonyms: [closed angle gonioscopy, narrow iridocorneal angle, narrow angle gonioscopy, narrow anterior chamber angle]
  denials: [anterior chamber deep]

lens_opacity:
  name: Lens opacity
  kind: sign
  background: 0.004
  hpo: HP:0000518
  synonyms: [cloudy lens, lens opacification, nuclear sclerosis, clouding of lens, lenticular opacity]
  denials: [lens clear]

lens_dislocation:
  name: Lens dislocation
  kind: sign
  background: 0.0003
  hpo: HP:0001083
  synonyms: [ectopia lentis, lens subluxation, displaced lens, iridodonesis]

leukocoria:
  name: Leukocoria
  kind: sign
  background: 0.0003
  hpo: HP:0000555
  parent: abnormal_red_reflex
  synonyms: [white pupil, white pupillary reflex, white reflex, cat eye reflex, white glow pupil, pupil looks white,
    pupil is white, pupil glows white]

abnormal_red_reflex:
  name: Poor red reflex or fundal view
  kind: sign
  background: 0.0008
  synonyms: [reduced red reflex, loss of red reflex, dull red reflex, fundus not visible, fundus obscured,
    absent red reflex]
  denials: [red reflex present, normal red reflex]

optic_disc_cupping:
  name: Optic disc cupping
  kind: sign
  background: 0.0007
  synonyms: [increased cup to disc ratio, enlarged optic cup, neuroretinal rim thinning, increased cup disk ratio, optic
    nerve cupping, glaucomatous cupping, cupped optic disc, cupping of the optic nerve head]

optic_atrophy:
  name: Optic atrophy
  kind: sign
  background: 0.0007
  hpo: HP:0000648
  synonyms: [pale optic disc, disc pallor, optic nerve pallor, pale optic disk]

retinal_haemorrhages:
  name: Retinal haemorrhages
  kind: sign
  background: 0.002
  hpo: HP:0000573
  synonyms: [flame haemorrhages, flame shaped haemorrhages, dot blot haemorrhages, intraretinal haemorrhages,
    dot and blot]

cotton_wool_spots:
  name: Cotton wool spots
  kind: sign
  background: 0.001
  synonyms: [soft exudates, cotton wool exudates]

microaneurysms:
  name: Retinal microaneurysms or hard exudates
  kind: sign
  background: 0.0008
  hpo: HP:0032416
  synonyms: [microaneurysms fundus, hard exudates, background retinopathy, yellow retinal exudates,
    retinal microaneurysms]

retinal_neovascularisation:
  name: Retinal neovascularisation
  kind: sign
  background: 0.0005
  hpo: HP:0030666
  synonyms: [new vessels disc, neovascularisation disc, proliferative retinopathy, rubeosis iridis,
    abnormal retinal vessels]

macular_oedema:
  name: Macular oedema
  kind: sign
  background: 0.0006
  hpo: HP:0040049
  synonyms: [macular thickening]

av_nicking:
  name: Hypertensive retinal changes
  kind: sign
  background: 0.001
  synonyms: [AV nicking, copper wiring, silver wiring, retinal arteriolar narrowing, AV nipping, macular star,
    arteriovenous nicking]

cherry_red_spot:
  name: Cherry-red spot
  kind: sign
  background: 0.0004
  synonyms: [cherry red macula, cherry red fovea, red spot macula, red fovea]

pale_retina:
  name: Pale retina
  kind: sign
  background: 0.0002
  synonyms: [retinal whitening, retinal pallor, boxcarring, box car retinal, retinal opacification]

retinal_embolus:
  name: Retinal embolus
  kind: sign
  background: 0.0002
  synonyms: [Hollenhorst, refractile plaque retinal, cholesterol embolus retinal]

tortuous_retinal_veins:
  name: Dilated tortuous retinal veins
  kind: sign
  background: 0.0003
  synonyms: [blood and thunder, engorged retinal veins, tortuous retinal veins, dilated retinal veins,
    haemorrhages all four quadrants]

detached_retina:
  name: Torn or lifted retina
  kind: sign
  background: 0.0003
  hpo: HP:0000541
  synonyms: [retinal tear, detached retina, billowing retina, grey wrinkled retina, retinal break, retinal folds,
    floating retina, elevated retina, tobacco dust vitreous, Shafer sign]
  denials: [retina attached]

weiss_ring:
  name: Weiss ring
  kind: sign
  background: 0.0002
  synonyms: [detached posterior hyaloid]

vitreous_blood:
  name: Vitreous blood or red haze
  kind: sign
  background: 0.0002
  synonyms: [red haze vision, vitreous blood, red tint vision, blood in vitreous]

vitritis:
  name: Vitritis
  kind: sign
  background: 0.0003
  hpo: HP:0011531
  synonyms: [vitreous cells, vitreous haze, vitreous inflammation, vitreous opacities]

chorioretinitis:
  name: Chorioretinitis
  kind: sign
  background: 0.0006
  hpo: HP:0012424
  synonyms: [retinochoroiditis, chorioretinal scar, retinitis, white retinal lesions, headlight in fog, choroiditis]

haemorrhagic_retinitis:
  name: Necrotising or haemorrhagic retinitis
  kind: sign
  background: 0.0002
  parent: chorioretinitis
  synonyms: [perivascular retinal exudates, fluffy retinal lesions, retinal necrosis, granular retinal lesions,
    haemorrhagic retinitis, pizza pie retina, pizza pie appearance, pizza pie fundus]

drusen:
  name: Drusen or macular atrophy
  kind: sign
  background: 0.0006
  hpo: HP:0011510
  synonyms: [yellow deposits macula, geographic atrophy, yellow spots macula, subretinal deposits,
    macular pigment changes, drusen]

subretinal_fluid:
  name: Subretinal fluid or blood
  kind: sign
  background: 0.0003
  hpo: HP:0031526
  synonyms: [choroidal neovascularisation, subretinal haemorrhage, grey green macula, macular haemorrhage,
    serous macular detachment, subretinal fluid]

bone_spicule_pigment:
  name: Pigmentary retinal degeneration
  kind: sign
  background: 0.0002
  synonyms: [pigmentary retinopathy, waxy disc pallor, attenuated retinal vessels, retinal pigment clumps,
    bone spicule pigment, bone spicule retina, bone spicule pattern]

retinal_angioma:
  name: Retinal angioma
  kind: sign
  background: 0.0002
  synonyms: [retinal haemangioblastoma, retinal capillary haemangioma]

low_cognitive_score:
  name: Impaired on cognitive testing
  kind: sign
  background: 0.006
  parent: cognitive_decline
  synonyms: [low MMSE, low MoCA, abnormal Mini Cog, impaired delayed recall, unable to draw clock, recall none of three,
    unable serial sevens, cannot recall objects, low cognitive test score, abnormal MMSE, abnormal MoCA]
  denials: [normal MMSE, MMSE 30/30, MoCA 30/30]

tinel_phalen:
  name: Tinel or Phalen sign
  kind: sign
  background: 0.0015
  synonyms: [Tinel, Phalen, tapping wrist tingling, wrist flexion reproduces, percussion wrist paraesthesia,
    carpal compression test, Durkan, tapping elbow tingling]
  denials: [negative Tinel, negative Phalen]

preauricular_node:
  name: Preauricular lymphadenopathy
  kind: sign
  background: 0.0006
  parent: lymphadenopathy
  synonyms: [preauricular lymph node, preauricular adenopathy, preauricular node]

lisch_nodules:
  name: Lisch nodules
  kind: sign
  background: 0.0002
  hpo: HP:0009737
  synonyms: [iris hamartomas, pigmented iris nodules, brown spots iris]

iris_transillumination:
  name: Iris transillumination
  kind: sign
  background: 0.0002
  synonyms: [translucent irises, translucent iris, pink irises, foveal hypoplasia]
