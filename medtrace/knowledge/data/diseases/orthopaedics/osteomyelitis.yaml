# Model-written; not reviewed by a clinician.
name: Osteomyelitis
synonyms: [Acute osteomyelitis, Chronic osteomyelitis, Acute hematogenous osteomyelitis, Bone infection,
  Diabetic foot osteomyelitis]
icd10cm: M86.9
urgency: urgent
department: orthopaedics
summary: >-
  A child has fever, a limp and constant pain with point tenderness, warmth and swelling over the metaphysis of the
  femur or tibia; or an adult with diabetes, sickle cell disease or an open fracture has a deep ulcer or draining sinus
  that probes to bone. Inflammatory markers are high. MRI shows marrow edema and later radiographs show periosteal
  elevation and bone destruction. Staphylococcus aureus is usual.
per_100k: 22
age: {newborn: 0.3, infant: 0.5, child: 0.7, teen: 0.5, young: 0.3, middle: 0.7, old: 1}
female_share: 0.36
course: [days, weeks, months]
findings:
  bone_pain: 0.62
  fever: 0.62
  lower_limb_pain: 0.52
  point_tenderness: 0.48
  localised_swelling: 0.55
  local_warmth: 0.48
  skin_erythema: 0.5
  limp: 0.3
  unable_to_bear_weight: 0.32
  foot_ulcer: 0.25
  probe_to_bone: 0.22
  sinus_tracts: 0.15
  purulent_skin_drainage: 0.2
  diabetes: 0.32
  sickle_cell_disease: 0.09
  skin_break: 0.22
  raised_esr: 0.9
  raised_crp: 0.9
  leucocytosis: 0.55
  bone_marrow_oedema: 0.78
  periosteal_reaction: 0.38
  lytic_bone_lesion: 0.38
  sequestrum: 0.18
  staph_aureus: 0.55
  positive_blood_culture: 0.38
  joint_effusion: 0.07
settled_by: [MRI of the bone, Bone biopsy and blood cultures, ESR and C-reactive protein]
treatments: [antibiotics, surgery]
