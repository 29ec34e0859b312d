# Model-written; not reviewed by a clinician.
name: Vertebral compression fracture
synonyms: [Compression fracture, Osteoporotic vertebral fracture, Vertebral wedge fracture, Spinal compression fracture,
  Wedge fracture]
icd10cm: M48.50XA
urgency: urgent
department: orthopaedics
summary: >-
  An elderly woman with osteoporosis, or a patient on long-term steroids, has sudden mid or low back pain after bending,
  lifting, coughing or a minor fall. It is worse on standing and moving. There is focal midline tenderness over one
  vertebra, kyphosis and loss of height, with normal strength and sensation. Radiographs show anterior wedging of a
  thoracic or lumbar vertebral body.
per_100k: 130
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.01, young: 0.03, middle: 0.2, old: 1}
female_share: 0.74
course: [hours, days, weeks]
findings:
  back_pain: 0.97
  spinal_tenderness: 0.8
  vertebral_collapse: 0.95
  sudden_onset: 0.58
  osteoporosis: 0.55
  postmenopausal: 0.48
  low_bone_density: 0.55
  fall: 0.35
  physical_strain: 0.25
  pain_on_movement: 0.58
  kyphosis: 0.35
  long_term_steroids: 0.2
  fever: 0.01
  leg_weakness: 0.03
  straight_leg_raise: 0.03
settled_by: [X-ray of the spine, MRI, Bone densitometry]
treatments: [medication, physiotherapy, interventional]
