# Model-written; not reviewed by a clinician.
non_healing_lesion:
  name: Non-healing lesion
  kind: symptom
  background: 0.003
  parent: skin_lesion
  synonyms: [sore not healed, lesion not healed, non healing ulcer, non healing wound, chronic wound, nonhealing ulcer,
    nonhealing wound, nonhealing sore, nonhealing lesion, wound not healing, ulcer not healing, sore won't heal]

nocturnal_itch:
  name: Night-time itch
  kind: symptom
  background: 0.002
  parent: itching
  synonyms: [itching worse night, nocturnal pruritus, itching at night, itch keeps awake, nighttime itching, itching
    worse in bed]

transient_lesions:
  name: Lesions that come and go
  kind: symptom
  background: 0.001
  synonyms: [lesions resolve within hours, rash comes and goes, lesions disappear reappear, lesions last hours,
    hives come and go, lesions fade within hours, welts come and go]

painful_skin_lesion:
  name: Painful skin lesion
  kind: symptom
  background: 0.01
  parent: skin_lesion
  synonyms: [painful rash, tender rash, tender plaques, tender skin, burning rash, tender papules, painful blisters,
    painful skin nodules, painful red nodules]
  denials: [painless rash]

flushing_triggers:
  name: "Flushing with heat, spice or alcohol"
  kind: symptom
  background: 0.0006
  synonyms: [worse spicy food face, flushing spicy, flushing hot drinks, flushing alcohol, flushing wine,
    face red alcohol, facial redness spicy]

photosensitivity:
  name: Photosensitivity
  kind: symptom
  background: 0.003
  hpo: HP:0000992
  synonyms: [photosensitive, rash sun exposure, sunburns easily, rash worse sun, sensitive to sun, rash after sunlight,
    burns easily sun]

changing_skin_lesion:
  name: Growing or changing skin lesion
  kind: symptom
  background: 0.003
  parent: skin_lesion
  synonyms: [changing mole, mole grown, mole enlarged, mole darker, lesion getting bigger, enlarging skin lesion,
    lesion changed colour, skin lesion grown, mole getting bigger, mole increased size, skin lesion increased size,
    mole changed shape, growing mole]

bleeding_skin_lesion:
  name: Bleeding skin lesion
  kind: symptom
  background: 0.002
  parent: skin_lesion
  synonyms: [lesion bleeds, mole bleeds, friable papule, nodule bleeds, papule bleeds, friable nodule,
    lesion bleeds easily, spot bleeds easily]

hair_loss:
  name: Hair loss
  kind: symptom
  background: 0.012
  hpo: HP:0001596
  synonyms: [alopecia, losing hair, hair falling out, thinning hair, sparse hair, going bald, baldness, hair coming out,
    balding]

diffuse_hair_shedding:
  name: Diffuse hair shedding
  kind: symptom
  background: 0.0007
  parent: hair_loss
  synonyms: [hair shedding, clumps of hair, hair pull test, diffuse hair loss, diffuse hair thinning, telogen hairs,
    handfuls of hair]

jaw_claudication:
  name: Jaw claudication
  kind: symptom
  background: 0.0005
  hpo: HP:0030164
  synonyms: [jaw pain chewing, jaw fatigue chewing, jaw tires chewing, jaw pain eating, jaw cramps chewing,
    jaw tired eating]

migratory_arthritis:
  name: Migratory arthritis
  kind: symptom
  background: 0.001
  hpo: HP:0033037
  parent: joint_pain
  synonyms: [migratory joint pain, migratory polyarthritis, migratory arthralgia, migrating joint pain,
    migratory polyarthralgia, flitting arthritis, flitting joint pain, pain moves joint to joint]

morning_stiffness:
  name: Morning stiffness
  kind: symptom
  background: 0.006
  parent: joint_stiffness
  synonyms: [stiff on waking, stiffness upon awakening, stiffness after waking, stiff when getting up]

joint_stiffness:
  name: Joint stiffness
  kind: symptom
  background: 0.016
  hpo: HP:0001387
  synonyms: [stiff knee, stiff hands, stiff shoulder, stiff hip, stiff fingers, stiff back, stiff wrists, stiff ankles,
    stiff elbow]

improves_with_activity:
  name: Eases with activity
  kind: symptom
  background: 0.004
  synonyms: [improves with exercise, better with movement, stiffness improves movement,
    stiffness improves throughout day, pain improves throughout day, stiffness improves with use,
    pain improves with use, loosens up with movement]

worse_with_activity:
  name: Pain worse with use
  kind: symptom
  background: 0.025
  hpo: HP:0025286
  synonyms: [worse weight bearing, pain worse walking, pain worse running, pain worse exercise, pain worse standing,
    pain worse activity, pain worse end day]

night_pain:
  name: Night pain
  kind: symptom
  background: 0.01
  synonyms: [nocturnal pain, pain wakes from sleep, pain worse at night, pain awakens night, pain wakes night,
    pain keeps awake, nighttime pain]

relieved_by_nsaids:
  name: Relieved by NSAIDs
  kind: symptom
  background: 0.005
  synonyms: [relieved by aspirin, relieved by ibuprofen, relieved by naproxen, resolves with ibuprofen,
    responds to NSAIDs, relieved by diclofenac]

great_toe_pain:
  name: Great toe pain or swelling
  kind: symptom
  background: 0.002
  parent: foot_pain
  synonyms: [podagra, big toe pain, swollen big toe, swollen great toe, great toe pain, first metatarsophalangeal pain,
    first metatarsophalangeal tenderness, first metatarsophalangeal swelling, first MTP pain, first MTP swelling,
    first MTP tenderness, tender great toe, hallux pain]

widespread_pain:
  name: Widespread pain
  kind: symptom
  background: 0.008
  parent: myalgia
  synonyms: [diffuse pain muscles, generalized body pain, diffuse musculoskeletal pain, widespread musculoskeletal pain,
    hurts everywhere, whole body pain]

girdle_stiffness:
  name: Shoulder or hip girdle pain
  kind: symptom
  background: 0.002
  synonyms: [shoulders hips stiffness, shoulders hips pain, shoulder girdle pain, pelvic girdle stiffness,
    bilateral shoulder pain, both shoulders stiff, both shoulders pain, hip girdle pain, shoulder girdle stiffness]

low_back_pain:
  name: Low back pain
  kind: symptom
  background: 0.035
  hpo: HP:0003419
  parent: back_pain
  synonyms: [lower back pain, lumbar pain, lumbosacral pain, low backache, lower backache]
  abbreviations: [LBP]

neck_pain:
  name: Neck pain
  kind: symptom
  background: 0.02
  hpo: HP:0030833
  synonyms: [cervical spine pain, cervicalgia, sore neck, neckache]

buttock_pain:
  name: Buttock pain
  kind: symptom
  background: 0.003
  hpo: HP:0034805
  synonyms: [gluteal pain]

relieved_by_leaning_forward_walking:
  name: Leg pain eased by stooping or sitting
  kind: symptom
  background: 0.0006
  hpo: HP:0031952
  synonyms: [pseudoclaudication, better walking uphill, relieved spinal flexion, leg pain relieved sitting,
    worse walking downhill, neurogenic claudication, leaning on shopping cart, shopping cart sign,
    leg pain relieved bending, back pain relieved bending]

pain_on_back_extension:
  name: Pain on back extension
  kind: symptom
  background: 0.0008
  parent: back_pain
  synonyms: [pain lumbar extension, pain hyperextension back, pain arching back, back pain worse extension,
    pain bending backward, pain spinal extension]

shoulder_pain:
  name: Shoulder pain
  kind: symptom
  background: 0.015
  hpo: HP:0030834
  synonyms: [shoulder tenderness, sore shoulder, shoulder discomfort]

arm_pain:
  name: Arm pain
  kind: symptom
  background: 0.014
  synonyms: [forearm pain, upper arm tenderness, upper extremity pain, forearm tenderness, upper limb pain]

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
  background: 0.012
  hpo: HP:0046505
  synonyms: [finger pain, thumb pain, hand tenderness, finger tenderness, fingertip pain]

hip_pain:
  name: Hip pain
  kind: symptom
  background: 0.01
  hpo: HP:0030838
  synonyms: [hip tenderness, hip discomfort, coxalgia]

thigh_pain:
  name: Thigh pain
  kind: symptom
  background: 0.004
  synonyms: [thigh tenderness, hamstring pain]

knee_pain:
  name: Knee pain
  kind: symptom
  background: 0.024
  hpo: HP:0030839
  parent: joint_pain
  synonyms: [knee tenderness, knee discomfort, sore knee, gonalgia]

lower_limb_pain:
  name: Leg pain
  kind: symptom
  background: 0.028
  hpo: HP:0012514
  synonyms: [lower extremity pain, lower limb pain, leg tenderness, leg discomfort]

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
  background: 0.013
  hpo: HP:0025238
  synonyms: [foot tenderness, toe pain, plantar pain]

heel_pain:
  name: Heel pain
  kind: symptom
  background: 0.002
  parent: foot_pain
  synonyms: [heel tenderness, calcaneal tenderness, calcaneal pain]

forefoot_pain:
  name: Forefoot pain
  kind: symptom
  background: 0.001
  parent: foot_pain
  synonyms: [metatarsalgia, metatarsal tenderness, metatarsal pain, pain ball of foot, forefoot tenderness]

overhead_activity:
  name: Pain with overhead activity
  kind: symptom
  background: 0.002
  synonyms: [raising arm pain, pain abduction shoulder, pain reaching overhead, worse reaching overhead,
    pain lifting overhead, pain reaching above head, worse overhead activity, pain overhead movement]

popping_sensation:
  name: Pop or snap heard or felt
  kind: symptom
  background: 0.002
  synonyms: [heard pop, felt pop, popping sound, popping sensation, audible pop, felt snap, heard snap, snapping sound]

joint_instability:
  name: Joint giving way
  kind: symptom
  background: 0.002
  synonyms: [knee gives way, knee buckles, knee instability, unstable knee, knee giving out, joint instability,
    knee gave way, knee gave out, ankle gives way, ankle instability]
  denials: [knee stable]

joint_locking:
  name: Joint locking or catching
  kind: symptom
  background: 0.0015
  synonyms: [knee locks, knee catching, knee clicking, locking catching, unable to fully extend knee, joint locking,
    knee gets stuck]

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
  synonyms: [lateral knee tenderness, outer knee pain, Noble test, lateral femoral condyle tenderness,
    lateral femoral epicondyle tenderness, lateral femoral epicondyle pain]

anterior_knee_pain:
  name: Anterior knee pain
  kind: symptom
  background: 0.002
  parent: knee_pain
  synonyms: [pain behind kneecap, peripatellar pain, retropatellar pain, pain front knee, pain around patella,
    kneecap pain, patellar pain]

pain_on_stairs:
  name: "Pain on stairs, squatting or jumping"
  kind: symptom
  background: 0.004
  synonyms: [pain climbing stairs, pain descending stairs, pain squatting, pain jumping, pain worse stairs,
    pain going upstairs, pain going downstairs]

finger_triggering:
  name: Finger catching
  kind: symptom
  background: 0.0002
  synonyms: [finger locks, finger clicks, finger stuck flexed, finger snaps, nodule A1 pulley]

first_step_pain:
  name: Plantar heel or first-step pain
  kind: symptom
  background: 0.0004
  parent: foot_pain
  synonyms: [plantar heel pain, plantar fascia tenderness, windlass, medial calcaneal tubercle tenderness, pain first
    steps morning, worse first steps morning, heel pain first steps, pain first few steps, worse first few steps, first
    steps out of bed, first steps in the morning, pain with first few steps]

increasing_hat_size:
  name: Increasing hat size
  kind: symptom
  background: 0.0003
  synonyms: [hat no longer fits, skull enlargement, hats tight, needs bigger hat]

thumb_injury:
  name: Thumb injury
  kind: symptom
  background: 0.0006
  parent: hand_pain
  synonyms: [thumb hyperabduction, thumb bent backward, jammed thumb, thumb metacarpophalangeal tenderness]

relieved_by_massage:
  name: Relieved by massage
  kind: symptom
  background: 0.001

same_site_recurrence:
  name: Lesion recurring at the same site
  kind: symptom
  background: 0.0005
  synonyms: [rash same spot, lesion same spot, rash recurs same site, patch recurs same site,
    lesion recurs same location]

focal_sweating:
  name: "Sweating of the palms, soles or armpits"
  kind: symptom
  background: 0.001
  parent: sweating
  synonyms: [excessive sweating hands, excessive sweating palms, excessive underarm sweating,
    excessive axillary sweating, excessive sweating armpits]
