# Model-written; not reviewed by a clinician.
name: Graft-versus-host disease
synonyms: [GVHD, Acute graft-versus-host disease, Chronic graft-versus-host disease, Graft versus host reaction]
icd10cm: D89.813
urgency: urgent
department: haematology
summary: >-
  Weeks after an allogeneic stem cell or marrow transplant, a patient develops an itchy or painful maculopapular rash
  starting on the palms, soles and neck, profuse watery or bloody diarrhea with cramps, and jaundice with raised
  bilirubin and alkaline phosphatase. Biopsy shows apoptotic keratinocytes or crypt cells. Later disease brings dry eyes
  and mouth and tight, lichenoid skin.
per_100k: 1.5
age: {newborn: 0.02, infant: 0.15, child: 0.5, teen: 0.6, young: 0.8, middle: 1, old: 0.5}
female_share: 0.43
course: [days, weeks]
findings:
  stem_cell_transplant: 0.94
  rash: 0.85
  maculopapular_rash: 0.68
  palm_sole_rash: 0.42
  diarrhoea: 0.68
  bloody_diarrhoea: 0.18
  abdominal_pain: 0.5
  jaundice: 0.45
  raised_bilirubin: 0.55
  raised_alp: 0.52
  raised_transaminases: 0.5
  nausea: 0.4
  itching: 0.42
  desquamation: 0.2
  fever: 0.28
  cancer: 0.75
  necrotic_keratinocytes: 0.45
  dry_eyes: 0.15
  oral_ulcers: 0.2
  skin_thickening: 0.1
settled_by: [Skin or gut biopsy, Liver tests]
treatments: [immunotherapy, medication]
