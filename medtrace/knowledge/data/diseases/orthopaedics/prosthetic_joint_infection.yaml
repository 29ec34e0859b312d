# Model-written; not reviewed by a clinician.
name: Prosthetic joint infection
synonyms: [Periprosthetic joint infection, Infected joint replacement, Infected arthroplasty]
icd10cm: T84.50XA
urgency: urgent
department: orthopaedics
is_a: septic_arthritis
summary: >-
  A patient with a hip or knee replacement has persistent or new joint pain. Early infection brings fever, a red, warm,
  swollen joint and wound drainage; delayed infection brings months of aching, loosening or a sinus tract. Inflammatory
  markers are raised, radiographs show lucency around the implant, and aspirate has many neutrophils and grows
  Staphylococcus epidermidis or aureus.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.45, old: 1}
female_share: 0.5
course: [days, weeks, months]
findings:
  prosthetic_joint: 0.95
  joint_pain: 0.92
  knee_pain: 0.52
  hip_pain: 0.42
  joint_swelling: 0.6
  local_warmth: 0.45
  fever: 0.38
  recent_surgery: 0.5
  purulent_skin_drainage: 0.28
  sinus_tracts: 0.18
  reduced_range_of_motion: 0.5
  prosthesis_loosening: 0.42
  raised_crp: 0.9
  raised_esr: 0.85
  inflammatory_synovial_fluid: 0.78
  coagulase_negative_staph: 0.38
  staph_aureus: 0.32
settled_by: [Joint aspiration and culture, ESR and C-reactive protein]
treatments: [surgery, antibiotics]
