# Model-written; not reviewed by a clinician.
name: Vertebral osteomyelitis
synonyms: [Spondylodiscitis, Discitis, Pyogenic spondylitis, Spinal osteomyelitis]
icd10cm: M46.20
urgency: urgent
department: infectious_diseases
is_a: osteomyelitis
summary: >-
  An older adult with diabetes, injection drug use, dialysis or recent bacteremia or urinary infection has weeks of
  worsening focal back pain, present at rest and at night, with or without fever. One spinous process is exquisitely
  tender to percussion. Inflammatory markers are very high. MRI shows an inflamed disc with destruction of the adjacent
  endplates, and cultures usually grow Staphylococcus aureus.
per_100k: 4
age: {newborn: 0, infant: 0.05, child: 0.1, teen: 0.05, young: 0.25, middle: 0.65, old: 1}
female_share: 0.35
course: [weeks, months]
findings:
  back_pain: 0.95
  low_back_pain: 0.6
  spinal_tenderness: 0.8
  fever: 0.55
  night_pain: 0.42
  paraspinal_tenderness: 0.28
  injection_drug_use: 0.3
  diabetes: 0.3
  weight_loss: 0.2
  chills: 0.22
  raised_esr: 0.94
  raised_crp: 0.95
  leucocytosis: 0.52
  disc_space_infection: 0.88
  bone_marrow_oedema: 0.55
  positive_blood_culture: 0.58
  staph_aureus: 0.5
  leg_weakness: 0.12
settled_by: [MRI of the spine with contrast, Blood cultures, CT-guided biopsy]
treatments: [antibiotics, surgery]
