# Model-written; not reviewed by a clinician.
name: Dental abscess
synonyms: [Periapical abscess, Tooth abscess, Dentoalveolar abscess, Apical abscess, Periodontal abscess, Odontogenic
  infection, Dental infection, Tooth infection]
icd10cm: K04.7
urgency: urgent
department: dentistry
summary: >-
  A patient with untreated tooth decay has days of severe, constant, throbbing toothache, worse on biting and with heat,
  spreading to the jaw and ear. The carious tooth is tender to tapping, with a red fluctuant gum swelling, a foul taste,
  cheek swelling and tender submandibular nodes. There may be fever. Dental x-ray shows a lucency around the root tip.
per_100k: 600
age: {newborn: 0, infant: 0.005, child: 0.5, teen: 0.5, young: 1, middle: 0.8, old: 0.45}
female_share: 0.48
course: [days]
findings:
  toothache: 0.96
  tooth_tenderness: 0.85
  poor_dentition: 0.78
  jaw_pain: 0.52
  mouth_pain: 0.52
  facial_swelling: 0.48
  gingival_hyperplasia: 0.45
  fluctuant_swelling: 0.35
  halitosis: 0.35
  fever: 0.3
  ear_pain: 0.2
  cervical_lymphadenopathy: 0.35
  tender_lymphadenopathy: 0.3
  trismus: 0.14
  submandibular_swelling: 0.14
  leucocytosis: 0.38
  floor_of_mouth_swelling: 0.02
  stridor: 0.003
settled_by: [Dental examination, Dental X-ray]
treatments: [surgery, antibiotics]
