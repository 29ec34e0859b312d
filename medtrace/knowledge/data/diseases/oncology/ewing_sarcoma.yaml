# Model-written; not reviewed by a clinician.
name: Ewing sarcoma
synonyms: [Ewing tumor]
icd10cm: C41.9
urgency: urgent
department: oncology
summary: >-
  A child or teenager has worsening pain and a warm swelling over the shaft of a long bone or the pelvis, often with
  fever and weight loss that suggest infection. Radiographs show a moth-eaten lytic lesion with onion-skin periosteum.
  Biopsy shows small round blue cells with the 11;22 translocation.
per_100k: 0.2
age: {newborn: 0, infant: 0.05, child: 0.55, teen: 1, young: 0.2, middle: 0.02, old: 0.005}
female_share: 0.4
course: [weeks, months]
findings:
  bone_pain: 0.8
  leg_pain: 0.55
  night_pain: 0.42
  localised_swelling: 0.65
  soft_tissue_mass: 0.55
  point_tenderness: 0.55
  local_warmth: 0.25
  fever: 0.3
  weight_loss: 0.22
  fatigue: 0.25
  limp: 0.35
  lytic_bone_lesion: 0.85
  periosteal_reaction: 0.75
  onion_skin_periosteum: 0.55
  small_round_blue_cells: 0.95
  ewing_translocation: 0.9
  raised_esr: 0.5
  raised_ldh: 0.4
  leucocytosis: 0.25
settled_by: [X-ray and MRI of the bone, Biopsy with molecular testing]
treatments: [chemotherapy, surgery, radiotherapy]
