# Model-written; not reviewed by a clinician.
non_healing_lesion:
  name: Non-healing lesion
  kind: symptom
  background: 0.003
  parent: skin_lesion
  synonyms: [nonhealing, sore not healed, lesion not healed, non healing ulcer, non healing wound, chronic wound]

nocturnal_itch:
  name: Night-time itch
  kind: symptom
  background: 0.002
  parent: itching
  synonyms: [itching worse night, nocturnal pruritus, itching at night]

transient_lesions:
  name: Lesions that fade within a day
  kind: symptom
  background: 0.001
  synonyms: [lesions resolve within hours, rash comes and goes, lesions disappear reappear, lesions last hours]

painful_skin_lesion:
  name: Painful skin lesion
  kind: symptom
  background: 0.008
  parent: skin_lesion
  synonyms: [painful rash, tender rash, tender plaques, tender skin, burning rash, tender papules, painful nodules,
    tender nodules, painful blisters]

flushing_triggers:
  name: "Flushing with heat, spice or alcohol"
  kind: symptom
  background: 0.0006
  synonyms: [worse spicy food face, flushing spicy, flushing hot drinks, flushing alcohol, redness spicy, redness wine]

photosensitivity:
  name: Photosensitivity
  kind: symptom
  background: 0.003
  hpo: HP:0000992
  synonyms: [photosensitive, rash sun exposure, sunburns easily, rash worse sun, sensitive to sun, rash after sunlight]

changing_skin_lesion:
  name: Growing or changing skin lesion
  kind: symptom
  background: 0.003
  parent: skin_lesion
  synonyms: [changing mole, mole grown, mole enlarged, mole darker, lesion grown, lesion increased in size,
    lesion getting bigger, enlarging skin lesion, lesion changed colour]

bleeding_skin_lesion:
  name: Bleeding skin lesion
  kind: symptom
  background: 0.002
  parent: skin_lesion
  synonyms: [lesion bleeds, mole bleeds, friable papule, nodule bleeds, papule bleeds, friable nodule]

hair_loss:
  name: Hair loss
  kind: symptom
  background: 0.008
  hpo: HP:0001596
  synonyms: [alopecia, losing hair, hair falling out, thinning hair, balding, sparse hair]

diffuse_hair_shedding:
  name: Diffuse hair shedding
  kind: symptom
  background: 0.0007
  parent: hair_loss
  synonyms: [hair shedding, clumps of hair, hair pull test, diffuse hair loss, diffuse hair thinning, telogen hairs]

jaw_claudication:
  name: Jaw claudication
  kind: symptom
  background: 0.0005
  hpo: HP:0030164
  synonyms: [jaw pain chewing, jaw fatigue chewing, jaw tires chewing, jaw pain eating]

migratory_arthritis:
  name: Migratory arthritis
  kind: symptom
  background: 0.001
  hpo: HP:0033037
  parent: joint_pain
  synonyms: [migratory joint pain, migratory polyarthritis, migratory arthralgia, migrating joint pain,
    migratory polyarthralgia]

morning_stiffness:
  name: Morning stiffness
  kind: symptom
  background: 0.006
  parent: joint_stiffness
  synonyms: [stiff on waking, stiffness upon awakening, stiffness after waking]

joint_stiffness:
  name: Joint stiffness
  kind: symptom
  background: 0.012
  hpo: HP:0001387
  synonyms: [stiff knee, stiff hands, stiff shoulder, stiff hip, stiff fingers, stiff back]

improves_with_activity:
  name: Pain eased by activity
  kind: symptom
  background: 0.002
  synonyms: [improves with activity, improves with exercise, better with movement, improves throughout day,
    improves with use, stiffness improves movement]

worse_with_activity:
  name: Pain worse with use
  kind: symptom
  background: 0.02
  hpo: HP:0025286
  synonyms: [worse with activity, worse with use, worse end of day, worse weight bearing, pain worse walking,
    pain worse running, pain worse exercise, pain worse standing]

night_pain:
  name: Night pain
  kind: symptom
  background: 0.005
  synonyms: [nocturnal pain, pain wakes from sleep, pain worse at night, pain awakens]

relieved_by_nsaids:
  name: Pain relieved by NSAIDs
  kind: symptom
  background: 0.002
  synonyms: [relieved by aspirin, relieved by ibuprofen, relieved by naproxen, resolves with ibuprofen,
    responds to NSAIDs]

great_toe_pain:
  name: Great toe pain
  kind: symptom
  background: 0.002
  parent: foot_pain
  synonyms: [podagra, big toe pain, first metatarsophalangeal, first MTP, swollen big toe, swollen great toe]

widespread_pain:
  name: Widespread pain
  kind: symptom
  background: 0.003
  parent: myalgia
  synonyms: [diffuse pain muscles, generalized body pain, diffuse musculoskeletal pain, widespread musculoskeletal]

girdle_stiffness:
  name: Shoulder and hip girdle pain
  kind: symptom
  background: 0.001
  synonyms: [shoulders hips stiffness, shoulders hips pain, shoulder girdle pain, pelvic girdle stiffness,
    bilateral shoulder pain, both shoulders stiff, both shoulders pain]

low_back_pain:
  name: Low back pain
  kind: symptom
  background: 0.035
  hpo: HP:0003419
  parent: back_pain
  synonyms: [lower back pain, lumbar pain, lumbosacral pain]
  abbreviations: [LBP]

neck_pain:
  name: Neck pain
  kind: symptom
  background: 0.02
  hpo: HP:0030833
  synonyms: [cervical spine pain, cervicalgia, sore neck]

buttock_pain:
  name: Buttock pain
  kind: symptom
  background: 0.003
  hpo: HP:0034805
  synonyms: [gluteal pain]

relieved_by_leaning_forward_walking:
  name: Neurogenic claudication
  kind: symptom
  background: 0.0006
  hpo: HP:0031952
  synonyms: [shopping cart, relieved bending forward, pseudoclaudication, better walking uphill,
    relieved spinal flexion, leg pain relieved sitting, worse walking downhill]

pain_on_back_extension:
  name: Pain on back extension
  kind: symptom
  background: 0.0008
  parent: back_pain
  synonyms: [pain lumbar extension, pain hyperextension back, pain arching back, worse with extension]

shoulder_pain:
  name: Shoulder pain
  kind: symptom
  background: 0.015
  hpo: HP:0030834
  synonyms: [shoulder tenderness, sore shoulder, shoulder discomfort]

arm_pain:
  name: Arm pain
  kind: symptom
  background: 0.01
  synonyms: [forearm pain, upper arm tenderness, upper extremity pain, forearm tenderness]

elbow_pain:
  name: Elbow pain
  kind: symptom
  background: 0.004
  hpo: HP:0030835
  synonyms: [elbow tenderness]

wrist_pain:
  name: Wrist pain
  kind: symptom
  background: 0.006
  hpo: HP:0030836
  synonyms: [wrist tenderness]

hand_pain:
  name: Hand pain
  kind: symptom
  background: 0.009
  hpo: HP:0046505
  synonyms: [finger pain, thumb pain, hand tenderness, finger tenderness, fingertip pain]

hip_pain:
  name: Hip pain
  kind: symptom
  background: 0.01
  hpo: HP:0030838
  synonyms: [hip tenderness, hip discomfort]

thigh_pain:
  name: Thigh pain
  kind: symptom
  background: 0.004
  synonyms: [thigh tenderness, hamstring pain]

knee_pain:
  name: Knee pain
  kind: symptom
  background: 0.018
  hpo: HP:0030839
  parent: joint_pain
  synonyms: [knee tenderness, knee discomfort, sore knee]

lower_limb_pain:
  name: Leg pain
  kind: symptom
  background: 0.02
  hpo: HP:0012514
  synonyms: [lower extremity pain, lower limb pain, leg tenderness]

shin_pain:
  name: Shin pain
  kind: symptom
  background: 0.002
  parent: lower_limb_pain
  synonyms: [tibial tenderness, tenderness tibia, shin tenderness, tibial pain]

ankle_pain:
  name: Ankle pain
  kind: symptom
  background: 0.007
  hpo: HP:0030840
  synonyms: [ankle tenderness]

foot_pain:
  name: Foot pain
  kind: symptom
  background: 0.009
  hpo: HP:0025238
  synonyms: [foot tenderness, toe pain, midfoot pain]

heel_pain:
  name: Heel pain
  kind: symptom
  background: 0.002
  parent: foot_pain
  synonyms: [heel tenderness, calcaneal tenderness]

forefoot_pain:
  name: Forefoot pain
  kind: symptom
  background: 0.001
  parent: foot_pain
  synonyms: [metatarsalgia, ball of foot, metatarsal tenderness, metatarsal pain]

overhead_activity:
  name: Pain with overhead activity
  kind: symptom
  background: 0.002
  synonyms: [overhead, reaching above head, raising arm pain, lifting arm above, pain abduction shoulder]

popping_sensation:
  name: Pop at injury
  kind: symptom
  background: 0.002
  synonyms: [heard pop, felt pop, popping sound, popping sensation, audible pop, felt snap, heard snap, snapping sound]

joint_instability:
  name: Joint giving way
  kind: symptom
  background: 0.002
  synonyms: [knee gives way, knee buckles, knee instability, unstable knee, knee giving out, joint instability]

joint_locking:
  name: Joint locking
  kind: symptom
  background: 0.001
  synonyms: [knee locks, knee catching, knee clicking, locking catching, unable to fully extend knee]

medial_knee_pain:
  name: Medial knee pain
  kind: symptom
  background: 0.001
  parent: knee_pain
  synonyms: [medial knee tenderness, inner knee pain]

lateral_knee_pain:
  name: Lateral knee pain
  kind: symptom
  background: 0.0007
  parent: knee_pain
  synonyms: [lateral knee tenderness, outer knee pain, lateral femoral epicondyle, Noble test, Ober test,
    lateral femoral condyle tenderness]

anterior_knee_pain:
  name: Anterior knee pain
  kind: symptom
  background: 0.001
  parent: knee_pain
  synonyms: [pain behind kneecap, peripatellar pain, retropatellar pain, pain front knee, pain around patella]

pain_on_stairs:
  name: Pain on stairs or squatting
  kind: symptom
  background: 0.002
  synonyms: [pain climbing stairs, pain descending stairs, pain squatting, worse stairs, pain jumping]

finger_triggering:
  name: Finger catching
  kind: symptom
  background: 0.0002
  synonyms: [finger locks, finger clicks, finger stuck flexed, A1 pulley, finger snaps]

first_step_pain:
  name: First-step heel pain
  kind: symptom
  background: 0.0004
  parent: foot_pain
  synonyms: [first steps, medial calcaneal tubercle, plantar heel pain, plantar fascia tenderness, windlass, heel spur]

increasing_hat_size:
  name: Increasing hat size
  kind: symptom
  background: 0.0003
  synonyms: [hat no longer fits, skull enlargement, hats tight]
