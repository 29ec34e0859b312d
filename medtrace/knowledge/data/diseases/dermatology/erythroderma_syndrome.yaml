# Model-written; not reviewed by a clinician.
name: Exfoliative dermatitis
synonyms: [Generalized exfoliative dermatitis]
icd10cm: L26
urgency: urgent
department: dermatology
implies: erythroderma
summary: >-
  An older man with psoriasis or eczema, or who started a new drug, has redness and scaling over more than ninety
  percent of the skin, with itching, shivering and malaise. There is ankle edema, tachycardia, lymphadenopathy, and loss
  of hair and nails. Albumin is low. The mucous membranes are spared.
per_100k: 1.5
age: {newborn: 0.05, infant: 0.05, child: 0.03, teen: 0.05, young: 0.25, middle: 0.7, old: 1}
female_share: 0.3
course: [days, weeks, months]
findings:
  erythroderma: 0.95
  skin_erythema: 0.97
  generalised_rash: 0.9
  skin_scaling: 0.9
  desquamation: 0.65
  itching: 0.88
  chills: 0.45
  fever: 0.3
  malaise: 0.5
  peripheral_oedema: 0.45
  tachycardia: 0.35
  lymphadenopathy: 0.4
  dx.psoriasis: 0.28
  dx.atopic_dermatitis: 0.18
  new_medication: 0.22
  nail_changes: 0.35
  hair_loss: 0.2
  low_albumin: 0.45
  eosinophilia: 0.3
  mucosal_erosions: 0.02
  nikolsky_sign: 0.02
settled_by: [Clinical diagnosis, Skin biopsy]
treatments: [supportive, medication]
