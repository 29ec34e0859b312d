# Model-written; not reviewed by a clinician.
name: Enteropathic arthritis
synonyms: [IBD-associated arthritis, Enteropathic spondyloarthritis]
icd10cm: M07.60
urgency: routine
department: rheumatology
implies: known_arthritis
summary: >-
  A young adult with Crohn disease or ulcerative colitis has painful swollen knees or ankles during a flare of diarrhea
  and abdominal pain, or low back pain with morning stiffness that improves with activity. Enthesitis, erythema nodosum
  and uveitis may accompany it. Inflammatory markers are raised, rheumatoid factor is negative and imaging may show
  sacroiliitis.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.5, young: 1, middle: 0.6, old: 0.2}
female_share: 0.5
course: [weeks, months]
findings:
  inflammatory_bowel_disease: 0.85
  joint_pain: 0.92
  joint_swelling: 0.6
  asymmetric_oligoarthritis: 0.45
  knee_pain: 0.45
  ankle_pain: 0.3
  low_back_pain: 0.45
  morning_stiffness: 0.55
  improves_with_activity: 0.35
  sacroiliitis: 0.35
  enthesitis: 0.25
  diarrhoea: 0.6
  bloody_diarrhoea: 0.3
  abdominal_pain: 0.45
  erythema_nodosum: 0.15
  uveitis: 0.12
  raised_crp: 0.7
  raised_faecal_calprotectin: 0.5
  hla_b27: 0.3
  rheumatoid_factor: 0.03
settled_by: [Colonoscopy with biopsy, MRI of the sacroiliac joints]
treatments: [medication, immunotherapy, physiotherapy]
