# Model-written; not reviewed by a clinician.
name: Pressure ulcer
synonyms: [Decubitus ulcer, Pressure injury, Bedsore, Pressure sore, Decubitus]
icd10cm: L89.90
urgency: urgent
department: general_surgery
summary: >-
  A bedbound, paralyzed or frail nursing home resident, often incontinent and malnourished, has nonblanching redness or
  an open wound over the sacrum, heel, ischium or hip. The ulcer ranges from shallow skin loss to a deep crater with
  slough, black eschar and undermining that exposes fat, muscle or bone. Foul drainage and fever appear when it is
  infected.
per_100k: 200
age: {newborn: 0, infant: 0.005, child: 0.005, teen: 0.01, young: 0.04, middle: 0.15, old: 1}
female_share: 0.52
course: [days, weeks, months]
findings:
  sacral_ulcer: 0.8
  skin_ulcer: 0.95
  immobility: 0.88
  care_home_resident: 0.42
  dementia: 0.28
  urinary_incontinence: 0.35
  paraparesis: 0.18
  previous_stroke: 0.22
  skin_erythema: 0.5
  eschar: 0.22
  skin_necrosis: 0.25
  foot_ulcer: 0.2
  low_albumin: 0.4
  purulent_skin_drainage: 0.22
  non_healing_lesion: 0.3
  fever: 0.12
settled_by: [Clinical diagnosis]
treatments: [supportive, surgery]
