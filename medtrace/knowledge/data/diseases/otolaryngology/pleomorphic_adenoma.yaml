# Model-written; not reviewed by a clinician.
name: Pleomorphic adenoma
synonyms: [Benign mixed tumor of the salivary gland, Parotid pleomorphic adenoma,
  Pleomorphic adenoma of the parotid gland, Mixed parotid tumor]
icd10cm: D11.0
urgency: routine
department: otolaryngology
summary: >-
  A middle-aged woman has a painless lump in front of the ear or at the angle of the jaw that has grown slowly over
  years. It is firm, smooth, mobile and nontender, with normal facial movement and no enlarged nodes. Imaging shows a
  well-circumscribed lobulated parotid mass. Histology shows epithelial and myoepithelial cells in a chondromyxoid
  stroma.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.12, young: 0.65, middle: 1, old: 0.75}
female_share: 0.6
course: [months, years]
findings:
  parotid_mass: 0.88
  parotid_swelling: 0.9
  chondromyxoid_histology: 0.92
  facial_swelling: 0.32
  neck_mass: 0.25
  soft_mobile_lump: 0.3
  neck_irradiation: 0.04
  facial_weakness: 0.01
  fever: 0.005
  jaw_pain: 0.04
  cervical_lymphadenopathy: 0.02
  weight_loss: 0.01
  mealtime_gland_swelling: 0.01
settled_by: [Ultrasound with fine-needle aspiration, MRI]
treatments: [surgery]
