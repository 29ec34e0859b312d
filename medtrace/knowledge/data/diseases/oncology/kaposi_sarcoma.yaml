# Model-written; not reviewed by a clinician.
name: Kaposi sarcoma
synonyms: [Kaposi's sarcoma, HHV-8 associated sarcoma, AIDS-related Kaposi sarcoma]
icd10cm: C46.9
urgency: urgent
department: oncology
summary: >-
  A man with untreated HIV and a low CD4 count, a transplant recipient or an elderly Mediterranean man has multiple
  painless, non-itchy, purple to brown macules, plaques and nodules on the legs, face, trunk and hard palate. There may
  be leg edema, gastrointestinal bleeding or dyspnea. Biopsy shows spindle cells forming slit-like vascular spaces with
  extravasated red cells and lymphocytes, positive for human herpesvirus 8.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.02, young: 1, middle: 0.9, old: 0.5}
female_share: 0.1
course: [weeks, months]
findings:
  violaceous_lesions: 0.9
  skin_plaques: 0.55
  skin_nodule: 0.52
  macules: 0.35
  papules: 0.38
  leg_rash: 0.52
  hiv_infection: 0.75
  low_cd4_count: 0.65
  sex_with_men: 0.42
  weight_loss: 0.35
  lymphadenopathy: 0.32
  peripheral_oedema: 0.22
  organ_transplant: 0.07
  oral_thrush: 0.18
  vascular_spindle_cells: 0.9
  itching: 0.05
  bartonella_test: 0.01
settled_by: [Skin biopsy with HHV-8 stain, HIV test and CD4 count]
treatments: [medication, chemotherapy, radiotherapy]
