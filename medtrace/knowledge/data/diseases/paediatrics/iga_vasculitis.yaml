# Model-written; not reviewed by a clinician.
name: IgA vasculitis
synonyms: [Henoch-Schönlein purpura, Immunoglobulin A vasculitis, Anaphylactoid purpura, HSP]
icd10cm: D69.0
urgency: urgent
department: paediatrics
implies: known_vasculitis
summary: >-
  A child of 3 to 10, a week or two after an upper respiratory infection, develops palpable, nonblanching purpura on the
  buttocks and legs, painful swollen knees and ankles, and colicky abdominal pain, sometimes with bloody stool or
  scrotal swelling. Urine may show blood and protein. Platelets and clotting times are normal. Biopsy shows
  leukocytoclastic vasculitis with IgA deposits.
per_100k: 5
age: {newborn: 0, infant: 0.06, child: 1, teen: 0.2, young: 0.03, middle: 0.02, old: 0.02}
female_share: 0.42
course: [days, weeks]
findings:
  palpable_purpura: 0.9
  petechiae: 0.65
  leg_rash: 0.9
  joint_pain: 0.75
  knee_pain: 0.38
  ankle_pain: 0.35
  joint_swelling: 0.35
  abdominal_pain: 0.65
  colicky_pain: 0.35
  vomiting: 0.28
  faecal_occult_blood: 0.28
  rectal_bleeding: 0.15
  haematuria: 0.45
  proteinuria: 0.32
  red_cell_casts: 0.15
  recent_viral_illness: 0.58
  recent_sore_throat: 0.25
  fever: 0.25
  scrotal_swelling: 0.07
  raised_iga: 0.35
  leucocytoclastic_vasculitis: 0.7
  mesangial_iga: 0.4
  thrombocytopenia: 0.01
  prolonged_pt: 0.01
  nausea: 0.28
settled_by: [Clinical diagnosis, Urinalysis and platelet count, Skin biopsy with immunofluorescence]
treatments: [supportive, medication]
